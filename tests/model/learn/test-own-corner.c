/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/advice/tools/fw-simulated-player.h"
#include "core/fw-random.h"
#include "fw-model-fixture.h"
#include "model/coaching/fw-coaching.h"
#include "model/learn/fw-course.h"

#define RIGHT_COLUMN ((FwCorner){ FW_DIRECTION_RIGHT, FW_DIRECTION_UP })

static FwBoard
parse (const char *text)
{
  FwBoard board;

  g_assert_true (fw_board_parse (text, &board, NULL));

  return board;
}

static void
test_turned_move_does_the_same_on_the_turned_board (void)
{
  FwBoard          board = parse ("0,0,2,0/4,0,0,0/8,8,0,2/256,128,64,0");
  FwBoard          column = fw_corner_turn_board (FW_CORNER_DEFAULT, RIGHT_COLUMN, &board);
  g_autofree char *text = fw_board_to_string (&column);

  g_assert_cmpstr (text, ==, "0,4,8,256/0,0,8,128/2,0,0,64/0,0,2,0");

  for (guint i = 0; i < FW_N_CORNERS * FW_N_CORNERS * FW_N_DIRECTIONS; i++)
    {
      FwCorner    from = fw_corner_from_number (i % FW_N_CORNERS);
      FwCorner    to = fw_corner_from_number (i / FW_N_CORNERS % FW_N_CORNERS);
      FwDirection move = i / (FW_N_CORNERS * FW_N_CORNERS);
      FwBoard     slid = board, turned = fw_corner_turn_board (from, to, &board);

      fw_board_slide (&slid, move, NULL);
      fw_board_slide (&turned, fw_corner_turn_direction (from, to, move), NULL);
      slid = fw_corner_turn_board (from, to, &slid);
      g_assert_true (fw_board_equal (&slid, &turned));
    }
}

static void
assert_usual_corner (FwSession *session,
                     FwCorner   expected)
{
  FwCorner corner = fw_coaching_get_usual_corner (fw_session_get_database (session));

  g_assert_cmpint (corner.base, ==, expected.base);
  g_assert_cmpint (corner.side, ==, expected.side);
}

static void
assert_puzzles_are_set_in (FwSession *session,
                           FwCorner   corner)
{
  for (FwPuzzleTheme theme = FW_PUZZLE_THEME_HOLD; theme < FW_N_PUZZLE_THEMES; theme++)
    {
      g_autoptr (FwCourse) course = fw_course_new_rated (fw_session_get_database (session), theme);
      const FwTask *task = fw_exercise_get_last_task (fw_course_get_exercise (course));
      FwCorner      found = fw_puzzle_find_corner (&(FwPuzzle){ .board = task->board, .goal = task->goal });

      g_assert_cmpint (found.base, ==, corner.base);
      g_assert_cmpint (found.side, ==, corner.side);
    }
}

static void
test_sentences_follow_a_turned_puzzle (void)
{
  const FwPuzzle puzzle = { .board = parse ("0,0,0,0/8,4,0,0/256,64,16,4/2,0,0,0"), .goal = { FW_GOAL_CORNER, 2, 12 } };
  FwPuzzle       turned = fw_puzzle_turn (&puzzle, RIGHT_COLUMN);
  g_autoptr (FwExercise) exercise = fw_exercise_new (&turned.board, &turned.goal, NULL);
  guint8           lit[FW_BOARD_MAX_CELLS];
  g_autofree char *reason = fw_exercise_explain (exercise, 0, fw_exercise_get_last_task (exercise)->best, lit);

  g_assert_cmpuint (turned.goal.corner, ==, 3);
  g_assert_cmpstr (reason, ==, "Down prepares Right, which wins the corner back after 89% of new tiles.");
}

static void
test_corner_is_that_of_recent_games (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=1");
  FwSimulatedPlayer player = { FW_SKILL_EXPERT, RIGHT_COLUMN };

  assert_usual_corner (session, FW_CORNER_DEFAULT);
  assert_puzzles_are_set_in (session, FW_CORNER_DEFAULT);

  for (guint i = 0; i < 3; i++)
    {
      FwGame     *game = fw_session_get_game (session);
      FwDirection move;

      while (fw_simulated_player_choose (&player, fw_tiles_game_get_board (FW_TILES_GAME (game)),
                                         fw_random_bits (i, fw_game_get_move_count (game)), &move))
        fw_game_move (game, move, FW_PRESS_STEP);

      fw_test_restart (&session, (const char *[]){ "--seed=2", "--seed=3", "--seed=4" }[i]);
    }

  assert_usual_corner (session, RIGHT_COLUMN);
  assert_puzzles_are_set_in (session, RIGHT_COLUMN);
}

int
main (int   argc,
      char *argv[])
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/own-corner/turned-move-does-the-same-on-the-turned-board",
               test_turned_move_does_the_same_on_the_turned_board);
  fw_test_add ("/own-corner/sentences-follow-a-turned-puzzle", test_sentences_follow_a_turned_puzzle);
  fw_test_add ("/own-corner/corner-is-that-of-recent-games", test_corner_is_that_of_recent_games);

  return g_test_run ();
}
