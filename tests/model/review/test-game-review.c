/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/review/fw-game-review.h"

/* Left loses at once, whatever tile comes; right does not. */
#define TRAP "8,8,64/64,16,128/32,128,8"

static FwGameReview *
review (FwGame *game)
{
  FwGameReview *game_review = fw_game_review_new (game, FW_COACH_CORNER);

  fw_test_wait_until (fw_game_review_get_curve (game_review) != NULL);

  return game_review;
}

static void
test_blunder_is_found_explained_and_drilled (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (TRAP, "L");
  g_autoptr (FwGameReview) game_review = review (game);
  g_autoptr (FwDrill) drill = fw_game_review_create_drill (game_review);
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

  g_assert_cmpuint (fw_drill_get_length (drill), ==, 1);
  fw_drill_answer (drill, FW_DIRECTION_LEFT);
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_WRONG);
  fw_drill_answer (drill, FW_DIRECTION_RIGHT);
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_RIGHT);
}

static void
test_answer_is_set_against_the_move_played (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("4,4,0,0/4,0,0,0/2,4,8,0/2,64,256,1024", "U");
  g_autoptr (FwGameReview) game_review = fw_game_review_new (game, FW_COACH_CORNER);
  g_autoptr (FwDrill) drill = NULL;
  const FwOpinion *opinion;

  fw_test_wait_until (fw_game_review_get_curve (game_review) != NULL);
  drill = fw_game_review_create_drill (game_review);
  opinion = &fw_drill_get_question (drill)->opinion;
  g_assert_cmpint (opinion->moves[opinion->best].explanation.remark, ==, FW_REMARK_KEEPS_CORNER);
  g_assert_cmpint (opinion->moves[opinion->best].explanation.other, ==, FW_DIRECTION_UP);
}

static void
test_lost_game_ends_at_the_bottom (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (TRAP, "L");
  g_autoptr (FwGameReview) game_review = review (game);

  g_assert_true (fw_game_review_get_curve (game_review)->has_turned);
  g_assert_cmpfloat (fw_curve_get_health (fw_game_review_get_curve (game_review), 1, 5), ==, 0);
}

static void
test_undone_moves_are_replayed_but_not_reviewed (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDRZ");
  g_autoptr (FwGameReview) game_review = review (game);
  FwReviewedMove move;

  g_assert_cmpuint (fw_game_review_get_length (game_review), ==, 3);
  g_assert_false (fw_game_review_get_curve (game_review)->has_turned);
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
  game_review = fw_game_review_new (game, FW_COACH_CORNER);
  g_assert_null (fw_game_review_get_reviewer (game_review));
  g_assert_null (fw_game_review_get_problem (game_review));
  g_assert_null (fw_game_review_create_drill (game_review));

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
  game_review = fw_game_review_new (game, FW_COACH_CORNER);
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
test_game_turns_at_its_last_fall_or_at_the_mistake_before_it (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "");
  FwReview made_up = { 0 };
  guint    fall;

  fw_test_play (game, G_MAXUINT);
  made_up.n_verdicts = fw_game_get_move_count (game);
  made_up.verdicts = g_newa0 (FwVerdict, made_up.n_verdicts);
  fall = made_up.n_verdicts - 10;

  /* A dip from which the game comes back is no turn. */
  for (guint i = 0; i < made_up.n_verdicts; i++)
    made_up.verdicts[i].health = i > fall || i == 5 ? 0.2f : 0.9f;

  for (guint lead = 15; lead <= 16; lead++)
    {
      g_autoptr (FwCurve) curve = NULL;

      made_up.worst[0].turn = fall - lead;
      made_up.n_worst = 1;
      curve = fw_curve_new (&made_up, FW_TILES_GAME (game));
      g_assert_cmpuint (curve->turning, ==, lead == 15 ? fall - 15 : fall);
    }
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/game-review/blunder-is-found-explained-and-drilled",
               test_blunder_is_found_explained_and_drilled);
  fw_test_add ("/game-review/answer-is-set-against-the-move-played",
               test_answer_is_set_against_the_move_played);
  fw_test_add ("/game-review/lost-game-ends-at-the-bottom", test_lost_game_ends_at_the_bottom);
  fw_test_add ("/game-review/undone-moves-are-replayed-but-not-reviewed",
               test_undone_moves_are_replayed_but_not_reviewed);
  fw_test_add ("/game-review/maze-is-only-replayed", test_maze_is_only_replayed);
  fw_test_add ("/game-review/game-too-long-to-review-says-so", test_game_too_long_to_review_says_so);
  fw_test_add ("/game-review/curve-has-milestones-and-mistakes",
               test_curve_has_milestones_and_mistakes);
  fw_test_add ("/game-review/game-turns-at-its-last-fall-or-at-the-mistake-before-it",
               test_game_turns_at_its_last_fall_or_at_the_mistake_before_it);

  return g_test_run ();
}
