/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"
#include "model/coaching/fw-reviewer.h"

static const FwReview *
await_review (FwReviewer *reviewer)
{
  fw_test_wait_until (fw_reviewer_get_review (reviewer) != NULL);

  return fw_reviewer_get_review (reviewer);
}

static double
get_progress (FwReviewer *reviewer)
{
  double progress;

  g_object_get (reviewer, "progress", &progress, NULL);

  return progress;
}

static void
test_blunder_can_be_retried (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game (FW_FIXTURE_TRAP, "L");
  g_autoptr (FwReviewer) reviewer = fw_reviewer_new (game);
  g_autofree char *board = NULL;
  const FwReview  *review;

  fw_test_log_signals (reviewer, "done", log);
  review = await_review (reviewer);
  fw_test_assert_log (log, "done");
  g_assert_cmpfloat (get_progress (reviewer), ==, 1);
  g_assert_null (fw_reviewer_get_problem (reviewer));
  g_assert_cmpuint (review->n_worst, ==, 1);
  g_assert_cmpint (review->verdicts[0].grade, ==, FW_GRADE_BLUNDER);

  board = fw_board_to_string (fw_reviewer_get_board (reviewer, 0));
  g_assert_cmpstr (board, ==, FW_FIXTURE_TRAP);
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_OVER);
}

static void
test_review_ends_at_the_cursor_and_ignores_later_play (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDRUZ");
  g_autoptr (FwReviewer) reviewer = fw_reviewer_new (game);
  g_autoptr (FwReviewer) of_nothing = NULL;

  fw_test_press (game, "ZZZ");
  of_nothing = fw_reviewer_new (game);
  fw_test_press (game, "R");

  g_assert_cmpuint (await_review (reviewer)->n_verdicts, ==, 3);
  g_assert_cmpint (await_review (reviewer)->verdicts[0].played, ==, FW_DIRECTION_LEFT);
  g_assert_cmpuint (await_review (of_nothing)->n_verdicts, ==, 0);
}

/* The worker's return is the only event that can still come. Had it not given up, it would have
 * left the progress at 1. */
static void
test_disposing_of_it_cancels_the_work (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game ("2048-9x9-1", "");
  FwReviewer *reviewer;

  fw_test_play (game, 20000);
  reviewer = fw_reviewer_new_for_coach (game, (FwCoaching){ FW_COACH_ENGINE }, NULL);
  fw_test_log_signals (reviewer, "done", log);
  fw_test_wait_until (get_progress (reviewer) > 0);
  g_object_run_dispose (G_OBJECT (reviewer));

  fw_test_wait_until (g_main_context_pending (NULL));
  g_assert_true (g_main_context_iteration (NULL, FALSE));
  g_assert_cmpfloat (get_progress (reviewer), <, 1);
  g_assert_null (fw_reviewer_get_review (reviewer));
  fw_test_assert_log (log, "");
  g_assert_finalize_object (reviewer);
}

static void
test_game_past_the_limit_is_refused (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-9x9-1", "");
  g_autoptr (GError) error = NULL;

  fw_test_play (game, 100001);
  fw_game_seek (game, 100001);
  g_assert_null (fw_reviewer_new_for_coach (game, (FwCoaching){ FW_COACH_CORNER }, &error));
  g_assert_cmpstr (error->message, ==, "the coach reviews games of up to 100,000 moves");
  g_assert_true (fw_review_check_length (100000, NULL));
}

static void
test_missing_weights_are_told (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (FW_FIXTURE_TRAP, "L");
  g_autoptr (FwReviewer) reviewer = NULL;

  if (!fw_test_run_without_weights ())
    return;

  reviewer = fw_reviewer_new (game);
  g_assert_cmpuint (await_review (reviewer)->n_verdicts, ==, 1);
  fw_test_assert_contains (fw_reviewer_get_problem (reviewer), "missing.weights");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/reviewer/blunder-can-be-retried", test_blunder_can_be_retried);
  fw_test_add ("/reviewer/review-ends-at-the-cursor-and-ignores-later-play",
               test_review_ends_at_the_cursor_and_ignores_later_play);
  fw_test_add ("/reviewer/disposing-of-it-cancels-the-work", test_disposing_of_it_cancels_the_work);
  fw_test_add ("/reviewer/game-past-the-limit-is-refused", test_game_past_the_limit_is_refused);
  fw_test_add ("/reviewer/missing-weights-are-told", test_missing_weights_are_told);

  return g_test_run ();
}
