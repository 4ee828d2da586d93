/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tutor is idle, shows a hint, or holds keys. A hint comes from a worker thread. A key is
 * judged on the spot instead, so that it keeps its order with Undo and everything else: that takes
 * the corner coach a millisecond or two, and the engine is asked only about a move with a real
 * risk. */

#include "model/coaching/fw-tutor.h"

#include "coach/teacher/fw-assess.h"
#include "model/coaching/fw-advisor.h"
#include "model/coaching/fw-coaching.h"
#include "model/fw-object.h"

struct _FwTutor
{
  GObject parent_instance;

  FwTilesGame *game;
  GSettings   *settings;
  FwAdvisor   *advisor;
  gboolean     has_helped; /* in this position */
  gboolean     has_told_problem;

  GByteArray *held; /* of FwDirection */
  FwOpinion   warning;
  gint64      last_press;
};

G_DEFINE_FINAL_TYPE (FwTutor, fw_tutor, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const FwRules *
get_rules (FwTutor *self)
{
  return &fw_game_get_setup (FW_GAME (self->game))->rules;
}

static void
emit_changed (FwTutor *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
tell_problem (FwTutor    *self,
              const char *message)
{
  if (!self->has_told_problem)
    g_signal_emit (self, signals[PROBLEM], 0, message);

  self->has_told_problem = TRUE;
}

static void
count_help (FwTutor *self)
{
  if (!self->has_helped)
    fw_game_count_hint (FW_GAME (self->game));

  self->has_helped = TRUE;
}

static void
position_changed_cb (FwTutor *self)
{
  self->has_helped = FALSE;
  fw_advisor_forget (self->advisor);
  fw_tutor_take_back (self);
}

static gboolean
deserves_warning (FwTutor    *self,
                  FwDirection direction)
{
  const FwBoard *board = fw_tiles_game_get_board (self->game);
  g_autoptr (GError) error = NULL;
  FwCoachKind kind = fw_coaching_get_chosen (self->settings);
  FwBoard     after = *board;
  FwTeacher   teacher;
  FwCorner    corner;

  if (self->has_helped || !g_settings_get_boolean (self->settings, "warn-blunders") ||
      !fw_board_slide (&after, direction, NULL))
    return FALSE;

  if ((kind == FW_COACH_ENGINE || fw_coaching_get_corner_value (board->size, NULL) == NULL) &&
      !fw_opinion_engine_may_object (board, get_rules (self), direction))
    return FALSE;

  teacher = fw_coaching_get_teacher (kind, board->size, &error);
  if (error != NULL)
    tell_problem (self, error->message);

  corner = fw_coaching_find_corner (self->game);

  return fw_assess_position (&self->warning, &teacher, board, get_rules (self), &corner) &&
         self->warning.moves[direction].grade == FW_GRADE_BLUNDER;
}

/* Plays @keys up to the first that deserves a warning, and holds the rest. */
static void
play (FwTutor      *self,
      const guint8 *keys,
      guint         n_keys)
{
  for (guint i = 0; i < n_keys; i++)
    {
      if (deserves_warning (self, keys[i]))
        {
          g_byte_array_append (self->held, keys + i, n_keys - i);
          count_help (self);
          emit_changed (self);
          return;
        }

      fw_game_move (FW_GAME (self->game), keys[i], FW_PRESS_STEP);
    }
}

static void
fw_tutor_finalize (GObject *object)
{
  FwTutor *self = FW_TUTOR (object);

  g_clear_object (&self->advisor);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_byte_array_unref (self->held);

  G_OBJECT_CLASS (fw_tutor_parent_class)->finalize (object);
}

static void
fw_tutor_class_init (FwTutorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_tutor_finalize;

  signals[CHANGED] = fw_signal_new ("changed", klass, G_TYPE_NONE);
  signals[PROBLEM] = fw_signal_new ("problem", klass, G_TYPE_STRING);
}

static void
fw_tutor_init (FwTutor *self)
{
  self->held = g_byte_array_new ();
  self->advisor = fw_advisor_new ();
  g_signal_connect_object (self->advisor, "advice-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->advisor, "problem", G_CALLBACK (tell_problem), self,
                           G_CONNECT_SWAPPED);
}

FwTutor *
fw_tutor_new (FwTilesGame *game,
              GSettings   *settings)
{
  FwTutor *self;

  g_return_val_if_fail (FW_IS_TILES_GAME (game) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (FW_TYPE_TUTOR, NULL);
  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (game, "moved", G_CALLBACK (position_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "reset", G_CALLBACK (position_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
fw_tutor_ask_hint (FwTutor *self)
{
  FwCorner corner;

  g_return_if_fail (FW_IS_TUTOR (self));

  if (fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER)
    return;

  fw_tutor_take_back (self);
  count_help (self);
  corner = fw_coaching_find_corner (self->game);
  fw_advisor_ask_opinion (self->advisor, fw_tiles_game_get_board (self->game), get_rules (self),
                          fw_coaching_get_chosen (self->settings), &corner);
}

void
fw_tutor_press (FwTutor    *self,
                FwDirection direction,
                gint64      time)
{
  guint8   key = direction;
  gboolean is_ahead;

  g_return_if_fail (FW_IS_TUTOR (self));

  is_ahead = time - self->last_press < FW_TUTOR_READING_TIME;
  self->last_press = time;

  if (self->held->len > 0 && is_ahead)
    {
      g_byte_array_append (self->held, &key, 1);
      emit_changed (self);
    }
  else if (self->held->len > 0 && self->held->data[0] == key)
    {
      fw_tutor_confirm (self);
    }
  else
    {
      fw_tutor_take_back (self);
      play (self, &key, 1);
    }
}

void
fw_tutor_confirm (FwTutor *self)
{
  g_autoptr (GByteArray) keys = NULL;

  g_return_if_fail (FW_IS_TUTOR (self));

  keys = g_steal_pointer (&self->held);
  self->held = g_byte_array_new ();
  emit_changed (self);
  play (self, keys->data, keys->len);
}

void
fw_tutor_take_back (FwTutor *self)
{
  g_return_if_fail (FW_IS_TUTOR (self));

  if (self->held->len > 0)
    {
      g_byte_array_set_size (self->held, 0);
      emit_changed (self);
    }
}

const FwOpinion *
fw_tutor_get_opinion (FwTutor *self)
{
  g_return_val_if_fail (FW_IS_TUTOR (self), NULL);

  return self->held->len > 0 ? &self->warning : fw_advisor_get_opinion (self->advisor);
}

guint
fw_tutor_get_held (FwTutor     *self,
                   FwDirection *blunder)
{
  g_return_val_if_fail (FW_IS_TUTOR (self), 0);

  if (self->held->len > 0 && blunder != NULL)
    *blunder = self->held->data[0];

  return self->held->len;
}
