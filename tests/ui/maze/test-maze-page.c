/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze's page, between launches and beside the other game. */

#include "fw-test-player.h"

/* test-maze.c draws it. */
#define SMALL "--code=maze-5x4-7"

static void
test_launch_that_replaces_a_maze_says_so (void)
{
  fw_player_launch (SMALL);
  fw_player_play ("RR");
  fw_player_wait_for_figure ("Moves", "2");

  /* The notice comes before the window has a size. */
  fw_player_restart ("--code=maze-5x4-1-ice");
  fw_player_wait_for_text ("^Previous game kept$");
}

static void
test_each_game_waits_behind_the_other (void)
{
  g_autofree char *board = NULL;

  fw_player_launch (SMALL);
  fw_player_play ("RRD");
  fw_player_click ("2048");
  fw_player_wait_for_figure ("Score", "0");
  board = fw_player_read_board ();
  g_assert_cmpstr (board, !=, "");

  fw_player_click ("Maze");
  fw_player_wait_for_figure ("Moves", "3");
  fw_player_click ("2048");
  fw_player_wait_for_board (board);
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);
  fw_player_add_test ("/maze-page/launch-that-replaces-a-maze-says-so",
                      test_launch_that_replaces_a_maze_says_so);
  fw_player_add_test ("/maze-page/each-game-waits-behind-the-other",
                      test_each_game_waits_behind_the_other);

  return g_test_run ();
}
