/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ties a replay to a review. The replay works from the first moment; the curve, and all that rests
 * on it, comes when the reviewer is done. The game that was given is never touched. */

#include "model/review/fw-game-review.h"

#include "coach/advice/fw-contrast.h"
#include "core/fw-error.h"
#include "model/coaching/fw-coaching.h"
#include "model/fw-object.h"
#include "model/learn/fw-mistakes.h"

struct _FwGameReview
{
  GObject parent_instance;

  FwGame     *game;
  FwReplay   *replay;
  FwReviewer *reviewer;
  FwCoaching  coaching;
  FwCurve    *curve;
  GError     *problem;
  guint       n_reviewed; /* moves */

  FwStore *store; /* the player's, or NULL */
  gboolean is_kept;
};

G_DEFINE_FINAL_TYPE (FwGameReview, fw_game_review, G_TYPE_OBJECT)

static guint reviewed_signal;
static guint restarted_signal;

static void
done_cb (FwGameReview *self)
{
  const char *problem = fw_reviewer_get_problem (self->reviewer);

  if (problem != NULL)
    fw_fail (&self->problem, "%s", problem);

  self->curve = fw_curve_new (fw_reviewer_get_review (self->reviewer), FW_TILES_GAME (self->game));
  self->coaching.usual_rank = fw_strength_get_rank (self->curve->review->strength);
  if (self->store != NULL)
    self->is_kept |= fw_mistakes_add_review (fw_store_get_database (self->store), self->game,
                                             self->curve->review);

  g_signal_emit (self, reviewed_signal, 0);
}

static void
begin (FwGameReview *self,
       FwGame       *game,
       FwCoaching    coaching)
{
  self->coaching = coaching;
  self->reviewer = fw_reviewer_new_for_coach (game, coaching, &self->problem);
  if (self->reviewer != NULL)
    g_signal_connect_object (self->reviewer, "done", G_CALLBACK (done_cb), self, G_CONNECT_SWAPPED);
}

/* The old review lasts until those who showed it have been told. */
static void
coach_changed_cb (FwGameReview *self,
                  const char   *key,
                  GSettings    *settings)
{
  g_autoptr (FwGame) game = NULL;
  FwReviewer *old_reviewer;
  FwCurve    *old_curve;

  if (self->reviewer == NULL || fw_coaching_get_chosen (settings) == self->coaching.kind)
    return;

  old_reviewer = g_steal_pointer (&self->reviewer);
  old_curve = g_steal_pointer (&self->curve);
  g_clear_error (&self->problem);

  game = fw_game_copy (self->game);
  fw_game_seek (game, self->n_reviewed);
  begin (self, game, fw_coaching_for_player (settings, fw_store_get_database (self->store)));
  g_signal_emit (self, restarted_signal, 0);

  g_clear_pointer (&old_curve, fw_curve_free);
  g_object_unref (old_reviewer);
}

static void
fw_game_review_finalize (GObject *object)
{
  FwGameReview *self = FW_GAME_REVIEW (object);

  g_clear_pointer (&self->curve, fw_curve_free);
  g_clear_object (&self->reviewer);
  g_clear_object (&self->replay);
  g_clear_object (&self->game);
  g_clear_object (&self->store);
  g_clear_error (&self->problem);

  G_OBJECT_CLASS (fw_game_review_parent_class)->finalize (object);
}

static void
fw_game_review_class_init (FwGameReviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_game_review_finalize;

  reviewed_signal = fw_signal_new ("reviewed", klass, G_TYPE_NONE);
  restarted_signal = fw_signal_new ("restarted", klass, G_TYPE_NONE);
}

static void
fw_game_review_init (FwGameReview *self)
{
}

FwGameReview *
fw_game_review_new (FwGame    *game,
                    FwCoaching coaching)
{
  FwGameReview *self;

  g_return_val_if_fail (FW_IS_GAME (game), NULL);

  self = g_object_new (FW_TYPE_GAME_REVIEW, NULL);
  self->game = fw_game_copy (game);
  self->coaching = coaching;
  self->n_reviewed = fw_game_get_move_count (game);
  self->replay = fw_replay_new (self->game);

  if (FW_IS_TILES_GAME (game) && fw_game_get_move_count (game) > 0)
    begin (self, game, coaching);

  return self;
}

FwGameReview *
fw_game_review_new_for_player (FwSession *session,
                               FwGame    *game)
{
  FwGameReview *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  fw_session_note_review (session, game);
  self = fw_game_review_new (game, fw_coaching_for_player (fw_session_get_settings (session),
                                                           fw_session_get_database (session)));
  self->store = g_object_ref (fw_session_get_store (session));
  g_signal_connect_object (fw_session_get_settings (session), "changed::coach",
                           G_CALLBACK (coach_changed_cb), self, G_CONNECT_SWAPPED);

  return self;
}

gboolean
fw_game_review_can_keep_mistakes (FwGameReview *self)
{
  g_autoptr (GArray) mistakes = NULL;

  if (self->store == NULL || self->curve == NULL || self->is_kept)
    return FALSE;

  mistakes = fw_mistakes_list (self->game, self->curve->review);

  return mistakes->len > 0;
}

void
fw_game_review_keep_mistakes (FwGameReview *self)
{
  g_return_if_fail (fw_game_review_can_keep_mistakes (self));

  fw_mistakes_add (fw_store_get_database (self->store), self->game, self->curve->review);
  self->is_kept = TRUE;
}

FwGame *
fw_game_review_get_game (FwGameReview *self)
{
  return self->game;
}

FwReplay *
fw_game_review_get_replay (FwGameReview *self)
{
  return self->replay;
}

FwReviewer *
fw_game_review_get_reviewer (FwGameReview *self)
{
  return self->reviewer;
}

const FwCurve *
fw_game_review_get_curve (FwGameReview *self)
{
  return self->curve;
}

const GError *
fw_game_review_get_problem (FwGameReview *self)
{
  return self->problem;
}

guint
fw_game_review_get_length (FwGameReview *self)
{
  return fw_record_get_length (fw_game_get_record (self->game));
}

void
fw_game_review_seek (FwGameReview *self,
                     gint64        move_count)
{
  g_return_if_fail (FW_IS_GAME_REVIEW (self));

  fw_replay_set_playing (self->replay, FALSE);
  fw_game_seek (self->game, CLAMP (move_count, 0, fw_game_review_get_length (self)));
}

gboolean
fw_game_review_find_mistake (FwGameReview *self,
                             gboolean      forward,
                             guint        *move_count)
{
  guint cursor, n_mistakes;

  g_return_val_if_fail (FW_IS_GAME_REVIEW (self), FALSE);

  cursor = fw_game_get_move_count (self->game);
  n_mistakes = self->curve != NULL ? self->curve->mistakes->len : 0;

  for (guint i = 0; i < n_mistakes; i++)
    {
      guint turn = g_array_index (self->curve->mistakes, guint, forward ? i : n_mistakes - 1 - i);

      if (forward ? turn > cursor : turn < cursor)
        {
          if (move_count != NULL)
            *move_count = turn;
          return TRUE;
        }
    }

  return FALSE;
}

static const FwVerdict *
get_verdict (FwGameReview *self)
{
  guint cursor = fw_game_get_move_count (self->game);

  return self->curve != NULL && cursor < self->curve->review->n_verdicts
             ? &self->curve->review->verdicts[cursor]
             : NULL;
}

gboolean
fw_game_review_get_move (FwGameReview   *self,
                         FwReviewedMove *move)
{
  const FwRecord *record;

  g_return_val_if_fail (FW_IS_GAME_REVIEW (self) && move != NULL, FALSE);

  if (!fw_game_get_can_redo (self->game))
    return FALSE;

  record = fw_game_get_record (self->game);
  *move = (FwReviewedMove){ fw_record_get_move (record, record->cursor), get_verdict (self) };
  if (move->verdict == NULL || move->verdict->grade < FW_GRADE_INACCURACY)
    return TRUE;

  move->is_fault = TRUE;
  move->reason = fw_review_find_reason (self->curve->review, record->cursor);
  move->explanation =
      move->reason != NULL
          ? move->reason->opinion.moves[move->played].explanation
          : fw_contrast_against (fw_tiles_game_get_board (FW_TILES_GAME (self->game)),
                                 &record->setup.rules, move->verdict->corner, move->played,
                                 move->verdict->best);

  return TRUE;
}

FwCorner
fw_game_review_get_corner (FwGameReview *self)
{
  const FwVerdict *verdict = get_verdict (self);

  return verdict != NULL ? verdict->corner : fw_coaching_find_corner (FW_TILES_GAME (self->game));
}

FwCoaching
fw_game_review_get_coaching (FwGameReview *self)
{
  return self->coaching;
}

GArray *
fw_game_review_get_line (FwGameReview *self,
                         gboolean      is_better)
{
  g_autoptr (FwGame) copy = fw_game_copy (self->game);
  GArray *line = g_array_new (FALSE, FALSE, sizeof (FwTurn));

  if (is_better)
    {
      const FwReason *reason =
          fw_review_find_reason (self->curve->review, fw_game_get_move_count (copy));

      return g_array_append_vals (line, reason->line, reason->line_length + 1);
    }

  for (gboolean goes_on = TRUE; goes_on; fw_game_redo (copy))
    {
      FwTurn turn = { *fw_tiles_game_get_board (FW_TILES_GAME (copy)) };

      goes_on = fw_game_get_can_redo (copy) && line->len < FW_REVIEW_LINE_LENGTH;
      if (goes_on)
        turn.played = fw_record_get_move (fw_game_get_record (copy), fw_game_get_move_count (copy));

      g_array_append_val (line, turn);
    }

  return line;
}
