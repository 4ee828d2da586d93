/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coaching/fw-advisor.h"

#include "model/coaching/fw-weights.h"
#include "model/fw-object.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

/* All that a worker thread touches. */
typedef struct
{
  FwBoard  board;
  FwRules  rules;
  FwLevel  level;
  FwAdvice advice;
  GError  *weights_error;
} Question;

struct _FwAdvisor
{
  GObject parent_instance;

  FwSession    *session;
  GSignalGroup *game_signals;
  GCancellable *thinking;

  FwAdvice advice;
  gboolean has_advice;
  gboolean hint_is_counted;
  gboolean problem_is_told;

  gboolean autoplay;
  gboolean is_moving;
  guint    speed;
  guint    timer_id;
};

G_DEFINE_FINAL_TYPE (FwAdvisor, fw_advisor, G_TYPE_OBJECT)

enum
{
  PROP_AUTOPLAY = 1,
  PROP_SPEED,
  N_PROPS
};

enum
{
  ADVICE_CHANGED,
  PROBLEM,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint       signals[N_SIGNALS];

static void schedule_move (FwAdvisor *self);

gboolean
fw_advisor_can_hint (FwAdvisor *self)
{
  FwGame *game = fw_session_get_game (self->session);

  return game != NULL && !(fw_game_get_status (game) & FW_STATUS_OVER);
}

gboolean
fw_advisor_can_autoplay (FwAdvisor *self)
{
  return fw_advisor_can_hint (self) && FW_IS_TILES_GAME (fw_session_get_game (self->session));
}

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_error (&question->weights_error);
  g_free (question);
}

static void
think_in_thread (GTask        *task,
                 gpointer      source,
                 gpointer      data,
                 GCancellable *cancellable)
{
  /* Shared by all threads, since their tables take megabytes and only the last question counts. */
  static GMutex   mutex;
  static FwCoach *coaches[2]; /* without the network, and with it */

  Question     *question = data;
  FwNetwork    *network = fw_weights_get (question->board.size, &question->weights_error);
  FwCoach     **coach = &coaches[network != NULL];
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (g_task_return_error_if_cancelled (task))
    return;

  if (*coach == NULL)
    *coach = fw_coach_new (network);

  g_task_return_boolean (task, fw_coach_advise (*coach, &question->board, &question->rules,
                                                question->level, &question->advice));
}

static void
play_move (FwAdvisor  *self,
           FwDirection direction)
{
  gboolean moved;

  self->is_moving = TRUE;
  moved = fw_game_move (fw_session_get_game (self->session), direction, FW_PRESS_STEP);
  self->is_moving = FALSE;

  if (!moved || !fw_advisor_can_autoplay (self))
    fw_advisor_set_autoplay (self, FALSE);
  else if (self->autoplay)
    schedule_move (self);
}

static void
thought_cb (GObject      *source,
            GAsyncResult *result,
            gpointer      data)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  FwAdvisor      *self = data;

  /* Cancelled: the position is an old one, and @self may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  if (self->autoplay)
    {
      play_move (self, question->advice.best);
    }
  else
    {
      self->advice = question->advice;
      self->has_advice = TRUE;
      g_signal_emit (self, signals[ADVICE_CHANGED], 0);
    }

  if (question->weights_error != NULL && !self->problem_is_told)
    {
      self->problem_is_told = TRUE;
      g_signal_emit (self, signals[PROBLEM], 0, question->weights_error->message);
    }
}

static void
think (FwAdvisor *self,
       FwLevel    level)
{
  FwGame   *game = fw_session_get_game (self->session);
  Question *question = g_new0 (Question, 1);
  g_autoptr (GTask) task = NULL;

  question->board = *fw_tiles_game_get_board (FW_TILES_GAME (game));
  question->rules = fw_game_get_setup (game)->rules;
  question->level = level;

  fw_cancellable_renew (&self->thinking);
  task = g_task_new (NULL, self->thinking, thought_cb, self);
  g_task_set_task_data (task, question, question_free);
  /* Below drawing and input, which autoplay at top speed would starve. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, think_in_thread);
}

static void
timer_cb (gpointer data)
{
  FwAdvisor *self = data;

  self->timer_id = 0;
  think (self, FW_LEVEL_NORMAL);
}

static void
schedule_move (FwAdvisor *self)
{
  if (self->speed == FW_AUTOPLAY_TOP_SPEED)
    think (self, FW_LEVEL_NORMAL);
  else
    self->timer_id = g_timeout_add_once (1000 >> self->speed, timer_cb, self);
}

static void
stop_thinking (FwAdvisor *self)
{
  g_cancellable_cancel (self->thinking);
  g_clear_handle_id (&self->timer_id, g_source_remove);
}

static void
position_changed_cb (FwAdvisor *self)
{
  stop_thinking (self);
  self->hint_is_counted = FALSE;

  if (!self->is_moving)
    fw_advisor_set_autoplay (self, FALSE);

  if (self->has_advice)
    {
      self->has_advice = FALSE;
      g_signal_emit (self, signals[ADVICE_CHANGED], 0);
    }
}

static void
game_changed_cb (FwAdvisor *self)
{
  g_signal_group_set_target (self->game_signals, fw_session_get_game (self->session));
  /* Also in the midst of its own move: it must never go on in a game of the player's. */
  fw_advisor_set_autoplay (self, FALSE);
  position_changed_cb (self);
}

static void
fw_advisor_get_property (GObject    *object,
                         guint       prop_id,
                         GValue     *value,
                         GParamSpec *pspec)
{
  FwAdvisor *self = FW_ADVISOR (object);

  switch (prop_id)
    {
    case PROP_AUTOPLAY:
      g_value_set_boolean (value, self->autoplay);
      break;
    case PROP_SPEED:
      g_value_set_uint (value, self->speed);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_advisor_set_property (GObject      *object,
                         guint         prop_id,
                         const GValue *value,
                         GParamSpec   *pspec)
{
  FwAdvisor *self = FW_ADVISOR (object);

  switch (prop_id)
    {
    case PROP_AUTOPLAY:
      fw_advisor_set_autoplay (self, g_value_get_boolean (value));
      break;
    case PROP_SPEED:
      self->speed = g_value_get_uint (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_advisor_dispose (GObject *object)
{
  FwAdvisor *self = FW_ADVISOR (object);

  stop_thinking (self);
  g_clear_object (&self->thinking);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (fw_advisor_parent_class)->dispose (object);
}

static void
fw_advisor_class_init (FwAdvisorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags   readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fw_advisor_get_property;
  object_class->set_property = fw_advisor_set_property;
  object_class->dispose = fw_advisor_dispose;

  properties[PROP_AUTOPLAY] = g_param_spec_boolean (
      "autoplay", NULL, NULL, FALSE, readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SPEED] = g_param_spec_uint ("speed", NULL, NULL, 0, FW_AUTOPLAY_TOP_SPEED, 0,
                                              readable | G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[ADVICE_CHANGED] = fw_signal_new ("advice-changed", klass, G_TYPE_NONE);
  signals[PROBLEM] = fw_signal_new ("problem", klass, G_TYPE_STRING);
}

static void
fw_advisor_init (FwAdvisor *self)
{
  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (position_changed_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (position_changed_cb),
                                  self);
}

FwAdvisor *
fw_advisor_new (FwSession *session)
{
  FwAdvisor *self = g_object_new (FW_TYPE_ADVISOR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "notify::game", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_settings_bind (fw_session_get_settings (session), "autoplay-speed", self, "speed",
                   G_SETTINGS_BIND_GET);
  game_changed_cb (self);

  return self;
}

void
fw_advisor_hint (FwAdvisor *self)
{
  FwGame *game = fw_session_get_game (self->session);

  if (!fw_advisor_can_hint (self))
    return;

  if (FW_IS_MAZE_GAME (game))
    {
      fw_maze_game_show_hint (FW_MAZE_GAME (game));
      return;
    }

  fw_advisor_set_autoplay (self, FALSE);
  think (self, FW_LEVEL_DEEP);

  if (!self->hint_is_counted)
    fw_game_count_hint (game);
  self->hint_is_counted = TRUE;
}

const FwAdvice *
fw_advisor_get_advice (FwAdvisor *self)
{
  return self->has_advice ? &self->advice : NULL;
}

void
fw_advisor_set_autoplay (FwAdvisor *self,
                         gboolean   autoplay)
{
  FwGame *game = fw_session_get_game (self->session);

  autoplay = autoplay && fw_advisor_can_autoplay (self);
  if (self->autoplay == autoplay)
    return;

  stop_thinking (self);

  if (autoplay && fw_game_get_record (game)->origin != FW_ORIGIN_AUTOPLAY)
    {
      g_autoptr (FwGame) copy = fw_game_branch (game, FW_ORIGIN_AUTOPLAY, 0, 0);

      fw_session_adopt (self->session, copy);
    }

  self->autoplay = autoplay;
  if (autoplay)
    think (self, FW_LEVEL_NORMAL);

  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_AUTOPLAY]);
}

gboolean
fw_advisor_get_autoplay (FwAdvisor *self)
{
  return self->autoplay;
}
