/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a review has whichever coach judges: the player's corner at each move, the habits, the end
 * of the graph, and the words. */

#include "coach/teacher/fw-review.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/teacher/fw-contrast.h"
#include "coach/teacher/fw-corner-review.h"
#include "coach/teacher/fw-engine-review.h"
#include "core/fw-error.h"

gboolean
fw_review_check_length (guint    n_turns,
                        GError **error)
{
  return n_turns <= FW_REVIEW_MAX_TURNS ||
         fw_fail (error, _ ("the coach reviews games of up to 100,000 moves"));
}

static void
follow_player (FwReviewJob *job)
{
  FwCornerTracker tracker = { 0 };

  for (guint i = 0; i < job->review->n_verdicts; i++)
    {
      const FwTurn *turn = &job->turns[i];
      FwVerdict    *verdict = &job->review->verdicts[i];

      verdict->played = turn->played;
      verdict->corner = fw_corner_tracker_add (&tracker, &turn->board);
      fw_corner_tracker_press (&tracker, turn->played);
      fw_habits_add_move (&job->review->habits, &turn->board, verdict->corner, turn->played);
    }
}

static void
count_faults (FwReviewJob *job)
{
  for (guint i = 0; i < job->review->n_verdicts; i++)
    {
      const FwVerdict *verdict = &job->review->verdicts[i];
      FwExplanation    explanation;

      if (verdict->grade < FW_GRADE_INACCURACY || !fw_review_job_report (job, 0))
        continue;

      explanation = fw_contrast_against (&job->turns[i].board, job->rules, verdict->corner,
                                         verdict->played, verdict->best);
      fw_habits_add_fault (&job->review->habits, explanation.theme, verdict->loss * verdict->health);
    }
}

static void
choose_focus (FwReview *review)
{
  gboolean is_named[FW_N_MOVE_THEMES] = { FALSE };

  for (guint i = 0; i < review->n_worst; i++)
    {
      const FwReason *reason = &review->worst[i];

      is_named[reason->opinion.moves[review->verdicts[reason->turn].played].explanation.theme] = TRUE;
    }

  fw_habits_choose_focus (&review->habits, is_named);
}

FwReview *
fw_review_new (const FwTeacher *teacher,
               const FwTurn    *turns,
               guint            n_turns,
               const FwBoard   *end,
               const FwRules   *rules,
               FwProgressFunc   progress,
               gpointer         user_data)
{
  g_autoptr (FwReview) review = g_new0 (FwReview, 1);
  FwReviewJob job = { review, teacher, turns, rules, progress, user_data };

  g_return_val_if_fail (teacher != NULL && rules != NULL && n_turns <= FW_REVIEW_MAX_TURNS, NULL);

  review->coach = fw_teacher_get_kind (teacher);
  review->verdicts = g_new0 (FwVerdict, n_turns);
  review->n_verdicts = n_turns;

  follow_player (&job);
  if (review->coach == FW_COACH_CORNER)
    fw_corner_review_run (&job);
  else
    fw_engine_review_run (&job);

  count_faults (&job);
  choose_focus (review);

  if (end == NULL || !fw_board_is_over (end))
    review->final_health = n_turns > 0 ? review->verdicts[n_turns - 1].health : 1;

  return fw_review_job_report (&job, 1) ? g_steal_pointer (&review) : NULL;
}

void
fw_review_free (FwReview *self)
{
  g_free (self->verdicts);
  g_free (self);
}

double
fw_review_get_health (const FwReview *self,
                      guint           n_moves)
{
  g_return_val_if_fail (self != NULL && n_moves <= self->n_verdicts, 0);

  return n_moves < self->n_verdicts ? self->verdicts[n_moves].health : self->final_health;
}

const char *
fw_review_get_legend (const FwReview *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->coach == FW_COACH_CORNER ? _ ("A corner player’s chance of lasting 200 more moves")
                                        : _ ("How safe the position was");
}

/* Rounding must not turn a chance into a certainty. */
static char *
format_chance (double chance)
{
  int percent = lround (100 * chance);

  return g_strdup_printf (_ ("%d%%"), chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent);
}

char *
fw_reason_to_text (const FwReason *reason)
{
  g_autofree char *played = format_chance (reason->played_chance);
  g_autofree char *best = format_chance (reason->best_chance);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, reason->tile);

  switch (reason->kind)
    {
    case FW_REASON_CERTAIN_LOSS:
      return g_strdup_printf (
          _ ("After this the game was sure to be lost. With the better move the risk was %s."), best);
    case FW_REASON_RISK:
      return g_strdup_printf (ngettext ("The risk of losing within %u move rose from %s to %s.",
                                        "The risk of losing within %u moves rose from %s to %s.",
                                        reason->n_moves),
                              reason->n_moves, best, played);
    case FW_REASON_NEXT_TILE:
      return g_strdup_printf (_ ("The chance of reaching %s fell from %s to %s."), tile, best,
                              played);
    case FW_REASON_SURVIVAL:
      return g_strdup_printf (
          ngettext ("For a player like you, the chance of lasting %u more move fell from %s to %s.",
                    "For a player like you, the chance of lasting %u more moves fell from %s to %s.",
                    reason->n_moves),
          reason->n_moves, best, played);
    case FW_REASON_POSITION:
    default:
      return g_strdup_printf (_ ("The chance of lasting in the long run fell from %s to %s."),
                              best, played);
    }
}
