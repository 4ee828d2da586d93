/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/review/fw-analysis.h"

/* Left loses at once, whatever tile comes; right does not. */
#define TRAP "8,8,64/64,16,128/32,128,8"

static FwBoard
parse (const char *text)
{
  FwBoard board;

  g_assert_true (fw_board_parse (text, &board, NULL));

  return board;
}

static FwAnalysis *
create_analysis (const char *text,
                 gboolean    by_hand)
{
  FwRules     rules = fw_rules_default (FW_KIND_TILES);
  FwBoard     board = parse (text);
  FwAnalysis *analysis = fw_analysis_new (&board, &rules, (FwCoaching){ FW_COACH_CORNER }, NULL, 1);

  fw_analysis_set_by_hand (analysis, by_hand);

  return analysis;
}

static void
assert_board (FwAnalysis *analysis,
              const char *expected)
{
  g_autofree char *text = fw_board_to_string (fw_analysis_get_board (analysis));

  g_assert_cmpstr (text, ==, expected);
}

static void
type (FwAnalysis *analysis,
      guint       cell,
      const char *digits)
{
  for (; *digits != '\0'; digits++)
    fw_analysis_type_digit (analysis, cell, *digits - '0');
}

static void
test_position_gets_an_opinion (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis (TRAP, FALSE);

  fw_test_wait_until (fw_analysis_get_opinion (analysis) != NULL);
  g_assert_cmpint (fw_analysis_get_opinion (analysis)->best, ==, FW_DIRECTION_RIGHT);
}

static void
test_move_made_before_the_coach_answers_is_still_judged (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis (TRAP, FALSE);
  const FwOpinion *opinion;
  FwDirection      move;

  g_assert_false (fw_analysis_move (analysis, FW_DIRECTION_UP));
  g_assert_true (fw_analysis_move (analysis, FW_DIRECTION_LEFT));
  g_assert_false (fw_analysis_can_play (analysis));

  fw_test_wait_until ((opinion = fw_analysis_get_last_move (analysis, &move)) != NULL);
  g_assert_cmpint (move, ==, FW_DIRECTION_LEFT);
  g_assert_false (opinion->moves[move].is_good);
  g_assert_cmpint (opinion->moves[move].explanation.remark, ==, FW_REMARK_LOSES);
  g_assert_null (fw_analysis_get_opinion (analysis));
}

static void
test_opinion_of_a_forgotten_step_is_dropped (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis ("2,0,0/0,0,0/0,0,0", FALSE);
  FwBoard first = parse ("8,64,32/8,16,128/64,128,8"), second = parse (TRAP);

  fw_analysis_set_board (analysis, &first);
  fw_analysis_step (analysis, FALSE);
  fw_analysis_set_board (analysis, &second);

  fw_test_wait_until (fw_analysis_get_opinion (analysis) != NULL);
  g_assert_cmpint (fw_analysis_get_opinion (analysis)->best, ==, FW_DIRECTION_RIGHT);
}

static void
test_new_tile_is_placed_by_hand (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis ("0,2,2/0,0,0", TRUE);

  fw_analysis_move (analysis, FW_DIRECTION_LEFT);
  assert_board (analysis, "4,0,0/0,0,0");
  g_assert_cmpint (fw_analysis_get_mode (analysis), ==, FW_ANALYSIS_PLACING);

  g_assert_false (fw_analysis_move (analysis, FW_DIRECTION_DOWN));
  g_assert_false (fw_analysis_set_tile (analysis, 0, 1));
  g_assert_false (fw_analysis_set_tile (analysis, 5, 3));
  g_assert_true (fw_analysis_type_digit (analysis, 5, 4));
  assert_board (analysis, "4,0,0/0,0,4");
  g_assert_cmpint (fw_analysis_get_mode (analysis), ==, FW_ANALYSIS_MOVING);
  g_assert_false (fw_analysis_set_tile (analysis, 1, 1));
}

static void
test_undo_takes_back_the_tile_and_then_the_move (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis ("0,2,2/0,0,0", TRUE);

  fw_analysis_move (analysis, FW_DIRECTION_LEFT);
  fw_analysis_set_tile (analysis, 5, 1);
  fw_analysis_step (analysis, FALSE);
  g_assert_cmpint (fw_analysis_get_mode (analysis), ==, FW_ANALYSIS_PLACING);
  fw_analysis_step (analysis, FALSE);
  assert_board (analysis, "0,2,2/0,0,0");
  g_assert_false (fw_analysis_can_step (analysis, FALSE));

  fw_analysis_step (analysis, TRUE);
  fw_analysis_set_tile (analysis, 4, 1);
  assert_board (analysis, "4,0,0/0,2,0");
  g_assert_false (fw_analysis_can_step (analysis, TRUE));
}

static void
test_awaited_tile_is_drawn_when_placing_by_hand_ends (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis ("0,2,2/0,0,0", TRUE);

  fw_analysis_move (analysis, FW_DIRECTION_LEFT);
  fw_analysis_set_by_hand (analysis, FALSE);
  g_assert_cmpint (fw_analysis_get_mode (analysis), ==, FW_ANALYSIS_MOVING);
  g_assert_cmpuint (fw_board_count_empty (fw_analysis_get_board (analysis)), ==, 4);
}

static void
test_digits_add_up_to_a_tile (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis ("8,8,8,8/8,8,8,8", TRUE);

  fw_analysis_set_editing (analysis, TRUE);
  type (analysis, 0, "256");
  type (analysis, 1, "24");
  type (analysis, 2, "2");
  type (analysis, 3, "0");
  type (analysis, 4, "1024");
  type (analysis, 5, "16384");
  type (analysis, 6, "9");
  type (analysis, 7, "204864");
  assert_board (analysis, "256,4,2,0/1024,16384,8,64");
}

static void
test_empty_board_is_edited_until_it_has_a_tile (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis (TRAP, TRUE);

  fw_analysis_set_board (analysis, &(FwBoard){ .size = { 2, 2 } });
  fw_analysis_set_editing (analysis, FALSE);
  g_assert_cmpint (fw_analysis_get_mode (analysis), ==, FW_ANALYSIS_EDITING);

  g_assert_false (fw_analysis_set_tile (analysis, 0, FW_MAX_GIVEN_RANK + 1));
  g_assert_true (fw_analysis_set_tile (analysis, 0, 3));
  fw_analysis_set_editing (analysis, FALSE);
  fw_test_wait_until (fw_analysis_get_opinion (analysis) != NULL);
  g_assert_false (fw_analysis_get_opinion (analysis)->moves[FW_DIRECTION_LEFT].legal);
}

static void
test_game_goes_on_from_the_board (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis (TRAP, TRUE);
  g_autoptr (FwGame) game = fw_analysis_create_game (analysis);

  fw_test_assert_board (game, TRAP);
  g_assert_cmpuint (fw_game_get_setup (game)->rules.size.cols, ==, 3);
}

static void
test_no_game_begins_past_the_largest_given_tile (void)
{
  g_autoptr (FwAnalysis) analysis = create_analysis ("1099511627776,1099511627776/0,0", FALSE);

  g_assert_true (fw_analysis_move (analysis, FW_DIRECTION_LEFT));
  g_assert_false (fw_analysis_can_play (analysis));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/analysis/position-gets-an-opinion", test_position_gets_an_opinion);
  fw_test_add ("/analysis/move-made-before-the-coach-answers-is-still-judged",
               test_move_made_before_the_coach_answers_is_still_judged);
  fw_test_add ("/analysis/opinion-of-a-forgotten-step-is-dropped",
               test_opinion_of_a_forgotten_step_is_dropped);
  fw_test_add ("/analysis/new-tile-is-placed-by-hand", test_new_tile_is_placed_by_hand);
  fw_test_add ("/analysis/undo-takes-back-the-tile-and-then-the-move",
               test_undo_takes_back_the_tile_and_then_the_move);
  fw_test_add ("/analysis/awaited-tile-is-drawn-when-placing-by-hand-ends",
               test_awaited_tile_is_drawn_when_placing_by_hand_ends);
  fw_test_add ("/analysis/digits-add-up-to-a-tile", test_digits_add_up_to_a_tile);
  fw_test_add ("/analysis/empty-board-is-edited-until-it-has-a-tile",
               test_empty_board_is_edited_until_it_has_a_tile);
  fw_test_add ("/analysis/game-goes-on-from-the-board", test_game_goes_on_from_the_board);
  fw_test_add ("/analysis/no-game-begins-past-the-largest-given-tile",
               test_no_game_begins_past_the_largest_given_tile);

  return g_test_run ();
}
