/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/fw-replay.h"

#define DEFAULT_SPEED 4
#define MAX_SPEED 1000

struct _FwReplay
{
  GObject parent_instance;

  FwGame *game;
  guint   speed;
  guint   timer_id;
};

G_DEFINE_FINAL_TYPE (FwReplay, fw_replay, G_TYPE_OBJECT)

enum
{
  PROP_PLAYING = 1,
  PROP_SPEED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
timer_cb (gpointer data)
{
  FwReplay *self = data;

  fw_game_redo (self->game);
  if (!fw_game_get_can_redo (self->game))
    fw_replay_set_playing (self, FALSE);

  return G_SOURCE_CONTINUE;
}

/* Below drawing in priority, so that a high speed cannot starve it. */
static void
restart_timer (FwReplay *self,
               gboolean  running)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (running)
    self->timer_id =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, 1000 / self->speed, timer_cb, self, NULL);
}

static void
fw_replay_get_property (GObject    *object,
                        guint       prop_id,
                        GValue     *value,
                        GParamSpec *pspec)
{
  FwReplay *self = FW_REPLAY (object);

  switch (prop_id)
    {
    case PROP_PLAYING:
      g_value_set_boolean (value, fw_replay_get_playing (self));
      break;
    case PROP_SPEED:
      g_value_set_uint (value, self->speed);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_replay_set_property (GObject      *object,
                        guint         prop_id,
                        const GValue *value,
                        GParamSpec   *pspec)
{
  FwReplay *self = FW_REPLAY (object);

  switch (prop_id)
    {
    case PROP_PLAYING:
      fw_replay_set_playing (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED:
      self->speed = g_value_get_uint (value);
      restart_timer (self, fw_replay_get_playing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_replay_finalize (GObject *object)
{
  restart_timer (FW_REPLAY (object), FALSE);
  g_clear_object (&FW_REPLAY (object)->game);

  G_OBJECT_CLASS (fw_replay_parent_class)->finalize (object);
}

static void
fw_replay_class_init (FwReplayClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags   flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fw_replay_get_property;
  object_class->set_property = fw_replay_set_property;
  object_class->finalize = fw_replay_finalize;

  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, flags | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPEED] =
      g_param_spec_uint ("speed", NULL, NULL, 1, MAX_SPEED, DEFAULT_SPEED, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fw_replay_init (FwReplay *self)
{
  self->speed = DEFAULT_SPEED;
}

FwReplay *
fw_replay_new (FwGame *game)
{
  FwReplay *self = g_object_new (FW_TYPE_REPLAY, NULL);

  self->game = g_object_ref (game);

  return self;
}

FwGame *
fw_replay_get_game (FwReplay *self)
{
  return self->game;
}

void
fw_replay_set_playing (FwReplay *self,
                       gboolean  playing)
{
  g_return_if_fail (FW_IS_REPLAY (self));

  if (fw_replay_get_playing (self) == !!playing)
    return;

  if (playing && !fw_game_get_can_redo (self->game))
    fw_game_seek (self->game, 0);

  restart_timer (self, playing);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

gboolean
fw_replay_get_playing (FwReplay *self)
{
  return self->timer_id != 0;
}

void
fw_replay_step (FwReplay *self,
                gboolean  forward)
{
  fw_replay_set_playing (self, FALSE);

  if (forward)
    fw_game_redo (self->game);
  else
    fw_game_seek (self->game, fw_record_get_previous_press (fw_game_get_record (self->game)));
}
