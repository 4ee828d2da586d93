/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/learn/fw-course.h"
#include "model/review/fw-game-review.h"

/* Left loses at once, whatever tile comes; right does not. */
#define TRAP "8,8,64/64,16,128/32,128,8"

static FwGameReview *
review (FwGame *game)
{
  FwGameReview *game_review = fw_game_review_new (game, (FwCoaching){ FW_COACH_CORNER });

  fw_test_wait_until (fw_game_review_get_curve (game_review) != NULL);

  return game_review;
}

static void
test_blunder_is_found_and_explained (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (TRAP, "L");
  g_autoptr (FwGameReview) game_review = review (game);
  FwReviewedMove move;
  guint          turn;

  g_assert_false (fw_game_review_get_move (game_review, &move));
  g_assert_false (fw_game_review_find_mistake (game_review, TRUE, NULL));
  g_assert_true (fw_game_review_find_mistake (game_review, FALSE, &turn));
  g_assert_cmpuint (turn, ==, 0);

  fw_game_review_seek (game_review, turn);
  g_assert_true (fw_game_review_get_move (game_review, &move));
  g_assert_true (move.is_fault);
  g_assert_cmpint (move.played, ==, FW_DIRECTION_LEFT);
  g_assert_cmpint (move.verdict->best, ==, FW_DIRECTION_RIGHT);
  g_assert_cmpint (move.explanation.theme, ==, FW_MOVE_THEME_RISK);
  g_assert_cmpuint (fw_game_get_move_count (game), ==, 1);
}

static void
test_lost_game_ends_at_the_bottom (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (TRAP, "L");
  g_autoptr (FwGameReview) game_review = review (game);

  g_assert_true (fw_game_review_get_curve (game_review)->review->is_lost);
  g_assert_cmpfloat (fw_curve_get_health (fw_game_review_get_curve (game_review), 1, 5), ==, 0);
}

static void
test_undone_moves_are_replayed_but_not_reviewed (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDRZ");
  g_autoptr (FwGameReview) game_review = review (game);
  FwReviewedMove move;

  g_assert_cmpuint (fw_game_review_get_length (game_review), ==, 3);
  g_assert_false (fw_game_review_get_curve (game_review)->review->is_lost);
  g_assert_true (fw_game_review_get_move (game_review, &move));
  g_assert_cmpint (move.played, ==, FW_DIRECTION_RIGHT);
  g_assert_null (move.verdict);
}

static void
test_maze_is_only_replayed (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("maze-6x6-3", "");
  g_autoptr (FwGameReview) game_review = NULL;

  fw_test_play (game, 5);
  game_review = fw_game_review_new (game, (FwCoaching){ FW_COACH_CORNER });
  g_assert_null (fw_game_review_get_reviewer (game_review));
  g_assert_null (fw_game_review_get_problem (game_review));

  fw_replay_set_playing (fw_game_review_get_replay (game_review), TRUE);
  fw_game_review_seek (game_review, 99);
  g_assert_false (fw_replay_get_playing (fw_game_review_get_replay (game_review)));
  g_assert_cmpuint (fw_game_get_move_count (fw_game_review_get_game (game_review)), ==, 5);
  fw_game_review_seek (game_review, -7);
  g_assert_cmpuint (fw_game_get_move_count (fw_game_review_get_game (game_review)), ==, 0);
}

static void
test_game_too_long_to_review_says_so (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-9x9-1", "");
  g_autoptr (FwGameReview) game_review = NULL;

  fw_test_play (game, FW_REVIEW_MAX_TURNS + 1);
  game_review = fw_game_review_new (game, (FwCoaching){ FW_COACH_CORNER });
  g_assert_null (fw_game_review_get_reviewer (game_review));
  fw_test_assert_contains (fw_game_review_get_problem (game_review)->message, "100,000");
}

static void
test_curve_has_milestones_and_mistakes (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("512,256,128,128/0,0,0,0/0,0,0,0/0,0,0,0", "LLLR");
  FwVerdict verdicts[] = {
    { .grade = FW_GRADE_INACCURACY, .health = 1 },
    { .grade = FW_GRADE_INACCURACY, .health = 0.5f },
    { .grade = FW_GRADE_BEST, .health = 0.75f },
    { .grade = FW_GRADE_MISTAKE, .health = 0.25f },
  };
  FwReview made_up = { .verdicts = verdicts, .n_verdicts = 4, .worst[0].turn = 1, .n_worst = 1 };
  g_autoptr (FwCurve) curve = fw_curve_new (&made_up, FW_TILES_GAME (game));

  g_assert_cmpmem (curve->milestones->data, curve->milestones->len * sizeof (FwMilestone),
                   (&(FwMilestone){ 3, 10 }), sizeof (FwMilestone));
  g_assert_cmpmem (curve->mistakes->data, curve->mistakes->len * sizeof (guint),
                   ((guint[]){ 1, 3 }), 2 * sizeof (guint));
  g_assert_cmpfloat (fw_curve_get_health (curve, 0, 2), ==, 1);
  g_assert_cmpfloat (fw_curve_get_health (curve, 1, 2), ==, 0.75);
}

static void
test_what_followed_and_the_better_move_are_played_out (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (TRAP, "L");
  g_autoptr (FwGameReview) game_review = review (game);
  g_autoptr (GArray) followed = NULL;
  g_autoptr (GArray) better = NULL;

  fw_game_review_seek (game_review, 0);
  followed = fw_game_review_get_line (game_review, FALSE);
  better = fw_game_review_get_line (game_review, TRUE);

  g_assert_cmpuint (followed->len, ==, 2);
  g_assert_cmpint (g_array_index (followed, FwTurn, 0).played, ==, FW_DIRECTION_LEFT);
  g_assert_true (fw_board_is_over (&g_array_index (followed, FwTurn, 1).board));
  g_assert_cmpuint (better->len, >, 2);
  g_assert_cmpint (g_array_index (better, FwTurn, 0).played, ==, FW_DIRECTION_RIGHT);
}

static void
test_mistakes_of_a_review_are_asked_with_the_answer_hidden (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwGame) game = fw_test_new_game ("0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64", "U");
  g_autoptr (FwGameReview) game_review = review (game);
  g_autoptr (GArray) mistakes =
      fw_mistakes_list (game, fw_game_review_get_curve (game_review)->review);
  g_autoptr (FwCourse) course = fw_course_new_review (database, mistakes);
  g_autofree char *praise = NULL;
  guint8           lit[FW_BOARD_MAX_CELLS];

  fw_test_assert_contains (fw_course_get_texts (course)->prompt, "You played Up here.");
  g_assert_true (fw_course_play (course, FW_DIRECTION_UP));
  g_assert_cmpint (fw_exercise_get_state (fw_course_get_exercise (course)), ==, FW_EXERCISE_MISSED);

  fw_course_retry (course);
  g_assert_true (fw_course_play (course, FW_DIRECTION_RIGHT));
  praise = fw_exercise_explain (fw_course_get_exercise (course), 0, FW_DIRECTION_RIGHT, lit);
  g_assert_cmpstr (praise, ==, "Right keeps the 1024 in its corner, while Up pulls it out.");
  g_assert_false (fw_course_advance (course));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/game-review/blunder-is-found-and-explained",
               test_blunder_is_found_and_explained);
  fw_test_add ("/game-review/lost-game-ends-at-the-bottom", test_lost_game_ends_at_the_bottom);
  fw_test_add ("/game-review/undone-moves-are-replayed-but-not-reviewed",
               test_undone_moves_are_replayed_but_not_reviewed);
  fw_test_add ("/game-review/maze-is-only-replayed", test_maze_is_only_replayed);
  fw_test_add ("/game-review/game-too-long-to-review-says-so", test_game_too_long_to_review_says_so);
  fw_test_add ("/game-review/curve-has-milestones-and-mistakes",
               test_curve_has_milestones_and_mistakes);
  fw_test_add ("/game-review/what-followed-and-the-better-move-are-played-out",
               test_what_followed_and_the_better_move_are_played_out);
  fw_test_add ("/game-review/mistakes-of-a-review-are-asked-with-the-answer-hidden",
               test_mistakes_of_a_review_are_asked_with_the_answer_hidden);

  return g_test_run ();
}
