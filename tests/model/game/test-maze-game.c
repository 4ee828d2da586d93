/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

/* test-maze.c draws it. The one fork is cell 17, and the goal 19. */
#define SMALL "maze-5x4-7"
#define SOLUTION "RRDDDRUUURDDD"

static void
test_bumps_are_no_moves (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "ULD");

  g_assert_cmpuint (fw_game_get_move_count (game), ==, 0);

  fw_test_log_signals (game, "blocked finished", log);
  fw_test_press (game, SOLUTION "U");
  fw_test_assert_log (log, "finished blocked");
  fw_test_assert_game (game, SMALL, SOLUTION);
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_WON | FW_STATUS_OVER);
}

static void
count_steps_cb (FwGame       *game,
                const FwMove *move,
                guint        *n_steps)
{
  *n_steps = move->n_steps;
}

static void
test_run_goes_round_bends_and_is_one_press (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");
  guint n_steps = 0;

  g_signal_connect (game, "moved", G_CALLBACK (count_steps_cb), &n_steps);

  fw_game_move (game, FW_DIRECTION_RIGHT, FW_PRESS_RUN);
  fw_test_assert_game (game, SMALL, "RRDDD");
  g_assert_cmpuint (n_steps, ==, 5);

  fw_game_move (game, FW_DIRECTION_LEFT, FW_PRESS_RUN);
  fw_test_assert_game (game, SMALL, "RRDDDLLURUL");

  fw_test_press (game, "ZZY");
  fw_test_assert_game (game, SMALL, "RRDDD");
  g_assert_cmpuint (n_steps, ==, 5);

  fw_game_move (game, FW_DIRECTION_RIGHT, FW_PRESS_RUN);
  fw_test_assert_game (game, SMALL, SOLUTION);
}

static void
test_held_key_is_one_press (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");

  fw_game_move (game, FW_DIRECTION_RIGHT, FW_PRESS_HOLD);
  fw_game_move (game, FW_DIRECTION_RIGHT, FW_PRESS_HOLD);
  for (guint i = 0; i < 5; i++)
    fw_game_move (game, FW_DIRECTION_DOWN, FW_PRESS_HOLD);
  fw_test_assert_game (game, SMALL, "RRDDD");

  fw_game_undo (game);
  fw_test_assert_game (game, SMALL, "RR");
  fw_game_undo (game);
  fw_test_assert_game (game, SMALL, "");
}

static void
assert_known_cells (FwGame     *game,
                    const char *expected)
{
  const FwWalk *walk = fw_maze_game_get_walk (FW_MAZE_GAME (game));
  guint         move_count = fw_game_get_move_count (game);
  char          found[21] = "";

  for (guint cell = 0; cell < 20; cell++)
    found[cell] = fw_walk_was_visited (walk, cell, move_count) ? 'v'
                  : fw_walk_was_seen (walk, cell, move_count)  ? 's'
                                                               : '.';

  g_assert_cmpstr (found, ==, expected);
}

static void
test_trail_and_sight_follow_the_cursor (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");
  g_autoptr (FwGame) copy = NULL;

  assert_known_cells (game, "vss.................");
  fw_test_press (game, "RR");
  assert_known_cells (game, "vvv....s....s....s..");
  fw_test_press (game, "DDDLL");
  assert_known_cells (game, "vvv....v..s.v..vvvs.");
  fw_test_press (game, "ZZ");
  assert_known_cells (game, "vvv....v....v..ssvs.");

  copy = fw_game_copy (game);
  fw_test_press (game, "RU");
  assert_known_cells (game, "vvvs...vs...vv.ssvv.");
  fw_test_press (copy, "YY");
  assert_known_cells (copy, "vvv....v..s.v..vvvs.");
}

static void
test_hint_shows_until_it_is_walked (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game ("maze-20x20-42", "");
  FwMazeGame *maze = FW_MAZE_GAME (game);
  guint       end;

  g_assert_false (fw_maze_game_get_guide (maze, &end));

  fw_test_log_signals (game, "guide-changed", log);
  fw_maze_game_show_hint (maze);
  fw_test_assert_log (log, "guide-changed");

  do
    {
      g_assert_true (fw_maze_game_get_guide (maze, &end));
      fw_test_play (game, 1);
    }
  while (fw_maze_get_distance (fw_maze_game_get_maze (maze), fw_maze_game_get_place (maze)) != end);

  g_assert_false (fw_maze_game_get_guide (maze, &end));
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_PLAYING);
  g_assert_cmpuint (fw_game_get_record (game)->hints, ==, 1);
}

static void
test_solution_outlasts_a_wrong_turn (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");
  FwMazeGame *maze = FW_MAZE_GAME (game);
  guint       end;

  fw_maze_game_show_solution (maze);
  fw_test_press (game, "RRDDDLL");
  g_assert_true (fw_maze_game_get_guide (maze, &end));
  g_assert_cmpuint (end, ==, 0);

  fw_test_play (game, 100);
  fw_maze_game_show_solution (maze);
  g_assert_false (fw_maze_game_get_guide (maze, &end));
  g_assert_cmpuint (fw_game_get_record (game)->hints, ==, 1);
}

static void
test_clock_stands_while_paused_or_solved (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");
  guint64  elapsed;
  gboolean paused;

  fw_test_pass_time (5000);
  g_object_set (game, "paused", FALSE, NULL);
  fw_test_pass_time (1500);
  g_object_get (game, "elapsed", &elapsed, "paused", &paused, NULL);
  g_assert_cmpuint (elapsed, ==, 1500);
  g_assert_false (paused);

  fw_game_set_paused (game, TRUE);
  fw_test_pass_time (5000);
  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (250);
  fw_test_press (game, SOLUTION);
  fw_test_pass_time (5000);
  g_assert_cmpuint (fw_game_get_elapsed (game), ==, 1750);

  fw_game_undo (game);
  fw_test_pass_time (250);
  g_assert_cmpuint (fw_game_get_record (game)->elapsed, ==, 2000);
}

/* The milliseconds for which the main loop could sleep, or -1 for ever. */
static int
get_timeout (void)
{
  GPollFD fds[8];
  int     priority;
  int     timeout;

  g_main_context_acquire (NULL);
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), priority, &timeout, fds, G_N_ELEMENTS (fds));
  g_main_context_release (NULL);

  return timeout;
}

static void
test_only_a_running_maze_wakes_for_its_clock (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game (SMALL, "");
  g_autoptr (FwGame) tiles = fw_test_new_game ("2048-4x4-42", "");

  fw_game_set_paused (tiles, FALSE);
  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (990);
  fw_game_set_paused (game, TRUE);
  g_assert_cmpint (get_timeout (), ==, -1);

  fw_test_log_signals (game, "notify::elapsed", log);
  fw_game_set_paused (game, FALSE);
  g_assert_true (get_timeout () >= 0 && get_timeout () <= 10);
  fw_test_pass_time (10);
  fw_test_wait_until (log->len > 0);
  fw_test_assert_log (log, "elapsed");

  fw_test_press (game, SOLUTION);
  g_assert_cmpint (get_timeout (), ==, -1);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/maze-game/bumps-are-no-moves", test_bumps_are_no_moves);
  fw_test_add ("/maze-game/run-goes-round-bends-and-is-one-press",
               test_run_goes_round_bends_and_is_one_press);
  fw_test_add ("/maze-game/held-key-is-one-press", test_held_key_is_one_press);
  fw_test_add ("/maze-game/trail-and-sight-follow-the-cursor",
               test_trail_and_sight_follow_the_cursor);
  fw_test_add ("/maze-game/hint-shows-until-it-is-walked", test_hint_shows_until_it_is_walked);
  fw_test_add ("/maze-game/solution-outlasts-a-wrong-turn", test_solution_outlasts_a_wrong_turn);
  fw_test_add ("/maze-game/clock-stands-while-paused-or-solved",
               test_clock_stands_while_paused_or_solved);
  fw_test_add ("/maze-game/only-a-running-maze-wakes-for-its-clock",
               test_only_a_running_maze_wakes_for_its_clock);

  return g_test_run ();
}
