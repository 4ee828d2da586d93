/* SPDX-License-Identifier: GPL-3.0-or-later */

/* FwHints is idle, shows a hint, or holds keys. A hint comes from a worker thread. A key is
 * judged on the spot instead, so that it keeps its order with Undo and everything else: a glance takes
 * a millisecond or two, and only a move that then looks like a blunder is judged in full. */

#include "model/coaching/fw-hints.h"

#include "coach/advice/fw-coach.h"
#include "model/coaching/fw-coach-task.h"
#include "model/coaching/fw-coaching.h"
#include "model/coaching/fw-weights.h"
#include "model/fw-object.h"

struct _FwHints
{
  GObject parent_instance;

  FwTilesGame *game;
  GSettings   *settings;
  FwDatabase  *database;
  FwCoachTask *coach_task;
  gboolean     has_helped; /* in this position */

  GByteArray *held; /* of FwDirection */
  FwOpinion   warning;
  gint64      last_press;
};

G_DEFINE_FINAL_TYPE (FwHints, fw_hints, G_TYPE_OBJECT)

enum
{
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static const FwRules *
get_rules (FwHints *self)
{
  return &fw_game_get_setup (FW_GAME (self->game))->rules;
}

static void
emit_changed (FwHints *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
count_help (FwHints *self)
{
  if (!self->has_helped)
    fw_game_count_hint (FW_GAME (self->game));

  self->has_helped = TRUE;
}

static void
position_changed_cb (FwHints *self)
{
  self->has_helped = FALSE;
  fw_coach_task_forget (self->coach_task);
  fw_hints_take_back (self);
}

static gboolean
deserves_warning (FwHints    *self,
                  FwDirection direction)
{
  const FwBoard *board = fw_tiles_game_get_board (self->game);
  g_autoptr (GError) error = NULL;
  FwBoard    after = *board;
  FwCoaching coaching;
  FwCoach    coach;
  FwCorner   corner;

  if (self->has_helped || !g_settings_get_boolean (self->settings, "warn-blunders") ||
      !fw_board_slide (&after, direction, NULL))
    return FALSE;

  coaching = fw_coaching_for_player (self->settings, self->database);
  corner = fw_coaching_find_corner (self->game);
  coach = fw_coaching_get_bare_coach (coaching, board, NULL);
  if (!fw_coach_may_object (&coach, board, get_rules (self), corner, direction))
    return FALSE;

  coach = fw_coaching_get_coach (coaching, board, &error);
  fw_weights_tell (error);

  return fw_coach_judge (&coach, board, get_rules (self), &corner, &self->warning) &&
         self->warning.moves[direction].grade == FW_GRADE_BLUNDER;
}

/* Plays @keys up to the first that deserves a warning, and holds the rest. */
static void
play (FwHints      *self,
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
fw_hints_finalize (GObject *object)
{
  FwHints *self = FW_HINTS (object);

  g_clear_object (&self->coach_task);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_byte_array_unref (self->held);

  G_OBJECT_CLASS (fw_hints_parent_class)->finalize (object);
}

static void
fw_hints_class_init (FwHintsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_hints_finalize;

  signals[CHANGED] = fw_signal_new ("changed", klass, G_TYPE_NONE);
}

static void
fw_hints_init (FwHints *self)
{
  self->held = g_byte_array_new ();
  self->coach_task = fw_coach_task_new ();
  g_signal_connect_object (self->coach_task, "advice-changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
}

FwHints *
fw_hints_new (FwTilesGame *game,
              GSettings   *settings,
              FwDatabase  *database)
{
  FwHints *self;

  g_return_val_if_fail (FW_IS_TILES_GAME (game) && G_IS_SETTINGS (settings), NULL);

  self = g_object_new (FW_TYPE_HINTS, NULL);
  self->game = g_object_ref (game);
  self->settings = g_object_ref (settings);
  self->database = database;
  g_signal_connect_object (game, "moved", G_CALLBACK (position_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "reset", G_CALLBACK (position_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
fw_hints_ask_hint (FwHints *self)
{
  FwCorner corner;

  g_return_if_fail (FW_IS_HINTS (self));

  if (fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER)
    return;

  fw_hints_take_back (self);
  count_help (self);
  corner = fw_coaching_find_corner (self->game);
  fw_coach_task_ask_opinion (self->coach_task, fw_tiles_game_get_board (self->game), get_rules (self),
                             fw_coaching_for_player (self->settings, self->database), &corner);
}

void
fw_hints_press (FwHints    *self,
                FwDirection direction,
                gint64      time)
{
  guint8   key = direction;
  gboolean is_ahead;

  g_return_if_fail (FW_IS_HINTS (self));

  is_ahead = time - self->last_press < FW_HINTS_READING_TIME;
  self->last_press = time;

  if (self->held->len > 0 && is_ahead)
    {
      g_byte_array_append (self->held, &key, 1);
      emit_changed (self);
    }
  else if (self->held->len > 0 && self->held->data[0] == key)
    {
      fw_hints_confirm (self);
    }
  else
    {
      fw_hints_take_back (self);
      play (self, &key, 1);
    }
}

void
fw_hints_confirm (FwHints *self)
{
  g_autoptr (GByteArray) keys = NULL;

  g_return_if_fail (FW_IS_HINTS (self));

  keys = g_steal_pointer (&self->held);
  self->held = g_byte_array_new ();
  emit_changed (self);
  play (self, keys->data, keys->len);
}

void
fw_hints_take_back (FwHints *self)
{
  g_return_if_fail (FW_IS_HINTS (self));

  if (self->held->len > 0)
    {
      g_byte_array_set_size (self->held, 0);
      emit_changed (self);
    }
}

const FwOpinion *
fw_hints_get_opinion (FwHints *self)
{
  g_return_val_if_fail (FW_IS_HINTS (self), NULL);

  return self->held->len > 0 ? &self->warning : fw_coach_task_get_opinion (self->coach_task);
}

guint
fw_hints_get_held (FwHints     *self,
                   FwDirection *blunder)
{
  g_return_val_if_fail (FW_IS_HINTS (self), 0);

  if (self->held->len > 0 && blunder != NULL)
    *blunder = self->held->data[0];

  return self->held->len;
}
