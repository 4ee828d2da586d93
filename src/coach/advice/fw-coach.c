/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The coach's front. It hands a position or a game to the corner coach or to the engine, and adds what
 * a review has whichever that is: the player's corner at each move, the lines that are played out,
 * and the one thing to work on. */

#include "coach/advice/fw-coach.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-contrast.h"
#include "coach/advice/fw-corner-coach.h"
#include "coach/advice/fw-corner-review.h"
#include "coach/advice/fw-corner-trial.h"
#include "coach/advice/fw-engine-review.h"
#include "core/fw-error.h"

/* From this rank, 64, it matters where the highest tile is. Fewer moves show no habit. */
#define HABIT_RANK 6
#define HABIT_MOVES 10

/* 8192 */
#define HUGE_RANK 13

static const char *const names[] = { [FW_COACH_ENGINE] = "engine", [FW_COACH_CORNER] = "corner" };

gboolean
fw_coach_kind_parse (const char  *text,
                     FwCoachKind *kind,
                     GError     **error)
{
  g_return_val_if_fail (text != NULL && kind != NULL, FALSE);

  for (FwCoachKind i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (text, names[i]))
      {
        *kind = i;
        return TRUE;
      }

  return fw_fail (error, _ ("use engine or corner"));
}

FwCoachKind
fw_coach_kind_for_board (FwCoachKind    chosen,
                         const FwBoard *board)
{
  guint n_huge = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    n_huge += board->ranks[cell] >= HUGE_RANK;

  return n_huge > 1 && fw_board_get_highest_rank (board) > HUGE_RANK ? FW_COACH_ENGINE : chosen;
}

/* The corner coach's opinion, before anything is confirmed or explained. */
static gboolean
glance (const FwCoach *self,
        const FwBoard *board,
        const FwRules *rules,
        FwCorner       corner,
        FwOpinion     *opinion)
{
  *opinion = (FwOpinion){ FW_COACH_CORNER, corner,
                          .strength = fw_strength_for_board (board, self->usual_rank) };

  return fw_corner_coach_judge (self->models, board, rules, opinion, NULL);
}

gboolean
fw_coach_judge (const FwCoach  *self,
                const FwBoard  *board,
                const FwRules  *rules,
                const FwCorner *corner,
                FwOpinion      *opinion)
{
  FwCorner kept;

  g_return_val_if_fail (self != NULL && board != NULL && rules != NULL && opinion != NULL, FALSE);

  kept = corner != NULL ? *corner : fw_corner_find (board);
  if (fw_coach_get_kind (self) == FW_COACH_ENGINE)
    return fw_opinion_ask_engine (opinion, self->engine_data, board, rules, kept);

  if (!glance (self, board, rules, kept, opinion))
    return FALSE;

  fw_corner_trial_confirm (self->models, board, rules, opinion);
  fw_opinion_explain (opinion, board, rules);

  return TRUE;
}

gboolean
fw_coach_choose (const FwCoach *self,
                 const FwBoard *board,
                 const FwRules *rules,
                 FwCorner       corner,
                 FwDirection   *move)
{
  FwOpinion opinion;

  if (fw_coach_get_kind (self) == FW_COACH_CORNER
          ? !glance (self, board, rules, corner, &opinion)
          : !fw_coach_judge (self, board, rules, &corner, &opinion))
    return FALSE;

  *move = opinion.best;

  return TRUE;
}

gboolean
fw_coach_may_object (const FwCoach *self,
                     const FwBoard *board,
                     const FwRules *rules,
                     FwCorner       corner,
                     FwDirection    move)
{
  FwOpinion opinion;

  if (fw_coach_get_kind (self) == FW_COACH_ENGINE)
    return fw_opinion_engine_may_object (board, rules, move);

  return glance (self, board, rules, corner, &opinion) &&
         (opinion.moves[move].grade == FW_GRADE_BLUNDER || fw_corner_trial_is_due (&opinion, move));
}

/* Returns whether the highest tile was mostly out of the player's corner. */
static gboolean
follow_player (FwReviewJob *job)
{
  FwCornerTracker tracker = { 0 };
  guint           n_counted = 0, n_held = 0;

  for (guint i = 0; i < job->review->n_verdicts; i++)
    {
      const FwTurn *turn = &job->turns[i];
      FwVerdict    *verdict = &job->review->verdicts[i];

      verdict->played = turn->played;
      verdict->corner = fw_corner_tracker_add (&tracker, &turn->board);
      fw_corner_tracker_press (&tracker, turn->played);

      if (fw_board_get_highest_rank (&turn->board) >= HABIT_RANK)
        {
          n_counted++;
          n_held += fw_corner_is_held (verdict->corner, &turn->board);
        }
    }

  return n_counted >= HABIT_MOVES && n_held < n_counted / 2;
}

static void
count_faults (FwReviewJob *job)
{
  FwReview *review = job->review;

  for (guint i = 0; i < review->n_verdicts; i++)
    {
      const FwVerdict *verdict = &review->verdicts[i];
      const FwReason  *named = fw_review_find_reason (review, i);

      if (named != NULL)
        review->n_faults[fw_review_get_explanation (review, named)->theme]++;
      else if (verdict->grade >= FW_GRADE_MISTAKE && fw_review_job_report (job, 0))
        review->n_faults[fw_contrast_against (&job->turns[i].board, job->rules, verdict->corner,
                                              verdict->played, verdict->best)
                             .theme]++;
    }
}

/* The theme of the named mistake that was made most often, and of those the costliest. */
static FwMoveTheme
choose_focus (const FwReview *review)
{
  FwMoveTheme focus = FW_MOVE_THEME_OTHER;

  for (guint i = 0; i < review->n_worst; i++)
    {
      FwMoveTheme theme = fw_review_get_explanation (review, &review->worst[i])->theme;

      if (theme != FW_MOVE_THEME_OTHER &&
          (focus == FW_MOVE_THEME_OTHER || review->n_faults[theme] > review->n_faults[focus]))
        focus = theme;
    }

  return focus;
}

static void
play_line (const FwCoach *self,
           FwReviewJob   *job,
           FwReason      *reason)
{
  FwTurn *turn = reason->line;

  *turn = (FwTurn){ job->turns[reason->turn].board, reason->opinion.best };

  do
    {
      turn[1].board = turn->board;
      fw_board_slide (&turn[1].board, turn->played, NULL);
      fw_board_spawn (&turn[1].board, reason->turn, reason->line_length++, job->rules);
      turn++;
    }
  while (reason->line_length < FW_REVIEW_LINE_LENGTH && !job->cancelled &&
         fw_coach_choose (self, &turn->board, job->rules, reason->opinion.corner, &turn->played));
}

FwReview *
fw_coach_review (const FwCoach *self,
                 const FwTurn  *turns,
                 guint          n_turns,
                 const FwBoard *end,
                 const FwRules *rules,
                 FwProgressFunc progress,
                 gpointer       user_data)
{
  g_autoptr (FwReview) review = g_new0 (FwReview, 1);
  FwReviewJob job;
  FwCoach     fitted;
  gboolean    has_no_corner;

  g_return_val_if_fail (self != NULL && rules != NULL && n_turns <= FW_REVIEW_MAX_TURNS, NULL);

  job = (FwReviewJob){ review, self->engine_data, self->models, turns, end,
                       rules, progress, user_data };
  review->coach = fw_coach_get_kind (self);
  review->verdicts = g_new0 (FwVerdict, n_turns);
  review->n_verdicts = n_turns;
  review->is_lost = n_turns > 0 && end != NULL && fw_board_is_over (end);

  has_no_corner = follow_player (&job);
  if (n_turns > 0)
    review->strength = fw_strength_for_board (&turns[n_turns - 1].board, self->usual_rank);

  if (review->coach == FW_COACH_CORNER)
    fw_corner_review_run (&job);
  else
    fw_engine_review_run (&job);

  fitted = *self;
  fitted.usual_rank = fw_strength_get_rank (review->strength);
  for (guint i = 0; i < review->n_worst; i++)
    play_line (&fitted, &job, &review->worst[i]);

  /* For a learner, a big tile that hardly sees its corner is behind all else, though no move shows
   * it. */
  count_faults (&job);
  review->focus = has_no_corner && review->strength == FW_STRENGTH_LEARNING ? FW_MOVE_THEME_CORNER
                                                                            : choose_focus (review);

  if (end == NULL || !fw_board_is_over (end))
    review->final_health = n_turns > 0 ? review->verdicts[n_turns - 1].health : 1;

  return fw_review_job_report (&job, 1) ? g_steal_pointer (&review) : NULL;
}
