/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coaching/fw-autoplay.h"

#include "model/coaching/fw-coach-task.h"
#include "model/game/fw-tiles-game.h"

struct _FwAutoplay
{
  GObject parent_instance;

  FwSession    *session;
  FwCoachTask  *coach_task;
  GSignalGroup *game_signals;

  gboolean playing;
  gboolean is_moving; /* the change that is being signalled is its own */
  guint    timer_id;
};

G_DEFINE_FINAL_TYPE (FwAutoplay, fw_autoplay, G_TYPE_OBJECT)

enum
{
  PROP_PLAYING = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
think (gpointer data)
{
  FwAutoplay *self = data;
  FwGame     *game = fw_session_get_game (self->session);

  self->timer_id = 0;
  fw_coach_task_ask (self->coach_task, fw_tiles_game_get_board (FW_TILES_GAME (game)),
                     &fw_game_get_setup (game)->rules, FW_EFFORT_NORMAL);
}

static void
schedule_move (FwAutoplay *self)
{
  guint speed = g_settings_get_uint (fw_session_get_settings (self->session), "autoplay-speed");

  if (speed == FW_AUTOPLAY_TOP_SPEED)
    think (self);
  else
    self->timer_id = g_timeout_add_once (1000 >> speed, think, self);
}

static void
advice_changed_cb (FwAutoplay *self)
{
  const FwAdvice *advice = fw_coach_task_get_advice (self->coach_task);
  gboolean        moved;

  if (advice == NULL)
    return;

  self->is_moving = TRUE;
  moved = fw_game_move (fw_session_get_game (self->session), advice->best, FW_PRESS_STEP);
  self->is_moving = FALSE;

  if (!moved || !fw_autoplay_can_play (self))
    fw_autoplay_set_playing (self, FALSE);
  else if (self->playing)
    schedule_move (self);
}

static void
position_changed_cb (FwAutoplay *self)
{
  if (!self->is_moving)
    fw_autoplay_set_playing (self, FALSE);
}

/* Also in the midst of its own move: it must never go on in a game of the player's. */
static void
game_changed_cb (FwAutoplay *self)
{
  g_signal_group_set_target (self->game_signals, fw_session_get_game (self->session));
  fw_autoplay_set_playing (self, FALSE);
}

static void
fw_autoplay_get_property (GObject    *object,
                          guint       prop_id,
                          GValue     *value,
                          GParamSpec *pspec)
{
  if (prop_id == PROP_PLAYING)
    g_value_set_boolean (value, FW_AUTOPLAY (object)->playing);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_autoplay_dispose (GObject *object)
{
  FwAutoplay *self = FW_AUTOPLAY (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_object (&self->coach_task);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (fw_autoplay_parent_class)->dispose (object);
}

static void
fw_autoplay_class_init (FwAutoplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fw_autoplay_get_property;
  object_class->dispose = fw_autoplay_dispose;

  properties[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                                                   G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fw_autoplay_init (FwAutoplay *self)
{
  self->coach_task = fw_coach_task_new ();
  g_signal_connect_swapped (self->coach_task, "advice-changed", G_CALLBACK (advice_changed_cb), self);

  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (position_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (position_changed_cb),
                                  self);
}

FwAutoplay *
fw_autoplay_new (FwSession *session)
{
  FwAutoplay *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_AUTOPLAY, NULL);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "notify::loading", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  game_changed_cb (self);

  return self;
}

gboolean
fw_autoplay_can_play (FwAutoplay *self)
{
  FwGame *game = fw_session_get_game (self->session);

  return FW_IS_TILES_GAME (game) && !fw_session_get_loading (self->session) &&
         !(fw_game_get_status (game) & FW_STATUS_OVER);
}

void
fw_autoplay_set_playing (FwAutoplay *self,
                         gboolean    playing)
{
  g_return_if_fail (FW_IS_AUTOPLAY (self));

  playing = playing && fw_autoplay_can_play (self);
  if (self->playing == playing)
    return;

  g_clear_handle_id (&self->timer_id, g_source_remove);
  fw_coach_task_forget (self->coach_task);

  if (playing)
    {
      fw_session_lend_to_coach (self->session);
      think (self);
    }

  self->playing = playing;
  fw_session_set_coach_playing (self->session, playing);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

gboolean
fw_autoplay_get_playing (FwAutoplay *self)
{
  g_return_val_if_fail (FW_IS_AUTOPLAY (self), FALSE);

  return self->playing;
}
