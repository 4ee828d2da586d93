/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Walking to a cell, tracing, wrong turns, flags and races. */

#include "fw-model-fixture.h"
#include "model/maze/fw-finger.h"
#include "model/maze/fw-race.h"
#include "model/maze/fw-wrong-turns.h"

/* test-maze.c draws it. The one fork is cell 17, and the goal 19. */
#define SMALL "maze-5x4-7"

static const char *const styled[] = { "maze-9x7-1-branching", "maze-9x7-1-ice", "maze-9x7-1-gems" };

static void
test_walk_to_a_cell_in_sight_is_one_press (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "RR");

  g_assert_false (fw_maze_game_walk_to (FW_MAZE_GAME (game), 3));
  g_assert_false (fw_maze_game_walk_to (FW_MAZE_GAME (game), 2));
  g_assert_true (fw_maze_game_walk_to (FW_MAZE_GAME (game), 12));
  fw_test_assert_game (game, SMALL, "RRDD");

  fw_game_undo (game);
  fw_test_assert_game (game, SMALL, "RR");
  fw_game_move (game, FW_DIRECTION_DOWN, FW_PRESS_RUN);
  fw_test_assert_game (game, SMALL, "RRDDD");
}

static void
test_finger_may_cut_corners_but_not_walls (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");
  FwMazeGame *maze = FW_MAZE_GAME (game);

  fw_follow_finger (maze, 0, 5);
  fw_test_assert_game (game, SMALL, "");
  fw_follow_finger (maze, 5, 7);
  fw_test_assert_game (game, SMALL, "RRD");
  fw_follow_finger (maze, 7, 12);
  fw_follow_finger (maze, 12, 13);
  fw_test_assert_game (game, SMALL, "RRDD");
  fw_follow_finger (maze, 13, 18);
  fw_test_assert_game (game, SMALL, "RRDDDR");
}

static void
test_finger_that_catches_up_on_ice_calls_nobody_back (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("maze-12x12-7-ice", "");
  FwMazeGame *maze = FW_MAZE_GAME (game);

  g_assert_cmpuint (fw_maze_game_get_player (maze), ==, 141);
  for (guint cell = 141; cell > 9; cell -= 12)
    fw_follow_finger (maze, cell, cell - 12);

  g_assert_cmpuint (fw_maze_game_get_player (maze), ==, 9);
  g_assert_cmpuint (fw_game_get_move_count (game), ==, 1);

  /* Only the ends of the slide were looked round from. */
  g_assert_true (fw_walk_was_seen (fw_maze_game_get_walk (maze), 69, 1));
  g_assert_false (fw_walk_was_seen (fw_maze_game_get_walk (maze), 68, 1));
  g_assert_true (fw_walk_was_seen (fw_maze_game_get_walk (maze), 8, 1));
}

static GArray *
find_turns (FwGame *game)
{
  return fw_find_wrong_turns (fw_maze_game_get_maze (FW_MAZE_GAME (game)),
                              fw_maze_game_get_walk (FW_MAZE_GAME (game)),
                              fw_game_get_move_count (game));
}

static void
test_wrong_turns_have_a_place_and_a_cost (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "RLRRDDDLLRRLRRUUURDDD");
  g_autoptr (GArray) turns = find_turns (game);
  const FwWrongTurn expected[] = { { 17, FW_DIRECTION_LEFT, 6 }, { 1, FW_DIRECTION_LEFT, 2 } };

  g_assert_cmpmem (turns->data, turns->len * sizeof (FwWrongTurn), expected, sizeof expected);
}

static void
test_wrong_turns_add_up_to_the_moves_over_par (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (14);

  for (guint i = 0; i < 30; i++)
    {
      g_autoptr (FwGame) game = fw_test_new_game (styled[i % 3], "");
      g_autoptr (GArray) turns = NULL;
      guint cost = 0;

      while (!(fw_game_get_status (game) & FW_STATUS_OVER))
        {
          if (g_rand_int_range (rand, 0, 9) == 0)
            fw_game_undo (game);
          fw_game_move (game, g_rand_int_range (rand, 0, 4), FW_PRESS_STEP);
          fw_test_play (game, 2);
        }

      turns = find_turns (game);
      for (guint turn = 0; turn < turns->len; turn++)
        cost += g_array_index (turns, FwWrongTurn, turn).cost;
      g_assert_cmpuint (cost + fw_maze_get_shortest (fw_maze_game_get_maze (FW_MAZE_GAME (game))),
                        ==, fw_game_get_move_count (game));
    }
}

static void
test_undo_puts_a_gem_back (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("maze-9x7-1-gems", "");
  FwMazeGame *maze = FW_MAZE_GAME (game);
  guint       distance;

  /* A hint leads as far as the next gem. */
  fw_maze_game_show_hint (maze);
  while (fw_maze_game_get_guide (maze, &distance))
    {
      g_assert_cmpuint (fw_maze_game_get_place (maze).gems, ==, 0xf);
      fw_test_play (game, 1);
    }

  g_assert_cmpint (__builtin_popcount (fw_maze_game_get_place (maze).gems), ==, 3);
  fw_game_undo (game);
  g_assert_cmpuint (fw_maze_game_get_place (maze).gems, ==, 0xf);
}

static void
test_flags_come_back_with_their_maze (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" SMALL);
  FwMazeGame *game = FW_MAZE_GAME (fw_session_get_game (session));

  fw_test_press_in (session, "R");
  g_assert_true (fw_maze_game_toggle_flag (game, 17));
  g_assert_true (fw_maze_game_toggle_flag (game, 3));
  g_assert_false (fw_maze_game_toggle_flag (game, 17));

  fw_test_launch (session, "--code=maze-5x4-7-fog");
  game = FW_MAZE_GAME (fw_session_get_game (session));
  g_assert_false (fw_maze_game_has_flag (game, 3));
  fw_maze_game_toggle_flag (game, 8);

  fw_test_restart (&session, "");
  fw_session_restore (session);
  game = FW_MAZE_GAME (fw_session_get_game (session));
  g_assert_true (fw_maze_game_has_flag (game, 3));
  g_assert_false (fw_maze_game_has_flag (game, 17));
}

static void
test_ghost_arrives_at_its_time_and_sets_no_record (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=1");
  g_autoptr (FwGame) rival = fw_test_new_game (SMALL, "RRDDD");
  FwGame *game;

  g_assert_false (fw_race_check_rival (fw_session_get_game (session), NULL));
  g_assert_false (fw_race_check_rival (rival, NULL));
  fw_game_set_paused (rival, FALSE);
  fw_test_pass_time (13000);
  fw_test_play (rival, 100);
  g_assert_true (fw_race_check_rival (rival, NULL));

  fw_race_begin (session, FW_MAZE_GAME (rival));
  game = fw_session_get_game (session);
  fw_test_assert_game (game, SMALL, "");
  g_assert_false (fw_record_is_ranked (fw_game_get_record (game)));

  fw_game_set_clock (game, fw_test_clock);
  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (4500);
  g_assert_cmpfloat_with_epsilon (fw_race_get_progress (FW_MAZE_GAME (game)), 4.5, 1e-9);
  g_assert_true (fw_race_is_on (FW_MAZE_GAME (game)));

  fw_test_pass_time (9500);
  g_assert_cmpfloat (fw_race_get_progress (FW_MAZE_GAME (game)), ==, 13);
  g_assert_cmpint (fw_race_get_lead (FW_MAZE_GAME (game)), ==, -1000);
  g_assert_false (fw_race_is_on (FW_MAZE_GAME (game)));
}

/* Solves the maze of @code in @milliseconds, with a move undone if @errs. */
static FwGame *
solve (FwScores   *scores,
       const char *code,
       guint       milliseconds,
       gboolean    errs)
{
  FwGame *game = fw_test_new_game (code, "");

  fw_scores_set_game (scores, game);
  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (milliseconds);
  fw_test_play (game, errs);
  fw_game_undo (game);
  fw_test_play (game, 1000);

  return game;
}

static void
test_records_go_by_par (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwStore) store = fw_test_new_store ();
  g_autoptr (FwScores) scores = fw_scores_new (store, settings);
  g_autoptr (FwGame) first = solve (scores, "maze-12x12-7-ice", 15000, TRUE);
  g_autoptr (FwGame) second = NULL;
  FwId      id = fw_id_new_random ();
  FwSummary summary;
  guint64   best;

  /* Par is 15, and one move over it is 67 thousandths. */
  g_assert_true (fw_scores_get_best (scores, FW_BEST_EXTRA_SHARE, &best));
  g_assert_cmpuint (best, ==, 67);
  fw_summary_init (&summary, &id, fw_game_get_record (first), first);
  g_assert_cmpuint (summary.result, ==, 1000);

  /* Par is 16, so the longer time is the better pace. */
  second = solve (scores, "maze-12x12-2-ice", 15200, FALSE);
  g_assert_cmpuint (fw_game_get_move_count (second), ==, 16);
  g_assert_true (fw_scores_is_new (scores, FW_BEST_PACE));
  g_assert_false (fw_scores_is_new (scores, FW_BEST_TIME));
  g_assert_true (fw_scores_get_best (scores, FW_BEST_PACE, &best));
  g_assert_cmpuint (best, ==, 950);
  g_assert_true (fw_scores_is_new (scores, FW_BEST_EXTRA_SHARE));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/maze-play/walk-to-a-cell-in-sight-is-one-press",
               test_walk_to_a_cell_in_sight_is_one_press);
  fw_test_add ("/maze-play/finger-may-cut-corners-but-not-walls",
               test_finger_may_cut_corners_but_not_walls);
  fw_test_add ("/maze-play/finger-that-catches-up-on-ice-calls-nobody-back",
               test_finger_that_catches_up_on_ice_calls_nobody_back);
  fw_test_add ("/maze-play/wrong-turns-have-a-place-and-a-cost",
               test_wrong_turns_have_a_place_and_a_cost);
  fw_test_add ("/maze-play/wrong-turns-add-up-to-the-moves-over-par",
               test_wrong_turns_add_up_to_the_moves_over_par);
  fw_test_add ("/maze-play/undo-puts-a-gem-back",
               test_undo_puts_a_gem_back);
  fw_test_add ("/maze-play/flags-come-back-with-their-maze",
               test_flags_come_back_with_their_maze);
  fw_test_add ("/maze-play/ghost-arrives-at-its-time-and-sets-no-record",
               test_ghost_arrives_at_its_time_and_sets_no_record);
  fw_test_add ("/maze-play/records-go-by-par", test_records_go_by_par);

  return g_test_run ();
}
