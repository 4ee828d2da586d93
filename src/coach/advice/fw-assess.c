/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Hands a position or a game to the coach that is asked for, and adds what a review has whichever
 * that is: the player's corner at each move, the habits, and the end of the graph. */

#include "coach/advice/fw-assess.h"

#include "coach/advice/fw-contrast.h"
#include "coach/advice/fw-corner-coach.h"
#include "coach/advice/fw-corner-review.h"
#include "coach/advice/fw-engine-review.h"

gboolean
fw_assess_position (FwOpinion      *opinion,
                    const FwCoach  *teacher,
                    const FwBoard  *board,
                    const FwRules  *rules,
                    const FwCorner *corner)
{
  g_return_val_if_fail (opinion != NULL && teacher != NULL && board != NULL && rules != NULL, FALSE);

  *opinion = (FwOpinion){ fw_coach_get_kind (teacher),
                          corner != NULL ? *corner : fw_corner_find (board) };

  if (opinion->coach == FW_COACH_ENGINE)
    return fw_opinion_ask_engine (opinion, teacher->engine_data, board, rules, opinion->corner);

  if (!fw_corner_coach_judge (teacher->value, board, rules, opinion, NULL))
    return FALSE;

  fw_opinion_explain (opinion, board, rules);

  return TRUE;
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
fw_assess_game (const FwCoach *teacher,
                const FwTurn  *turns,
                guint          n_turns,
                const FwBoard *end,
                const FwRules *rules,
                FwProgressFunc progress,
                gpointer       user_data)
{
  g_autoptr (FwReview) review = g_new0 (FwReview, 1);
  FwReviewJob job = { review, teacher, turns, rules, progress, user_data };

  g_return_val_if_fail (teacher != NULL && rules != NULL && n_turns <= FW_REVIEW_MAX_TURNS, NULL);

  review->coach = fw_coach_get_kind (teacher);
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
