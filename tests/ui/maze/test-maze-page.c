/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze's page, between launches and beside the other game. */

#include "fw-test-player.h"
#include "model/game/fw-maze-game.h"
#include "model/maze/fw-journey.h"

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

static FwGame *
get_game (void)
{
  return fw_window_get_game (fw_player_get_window ());
}

static void
solve (void)
{
  FwDirection best;

  while (fw_maze_game_find_best_move (FW_MAZE_GAME (get_game ()), &best))
    fw_player_activate ("move", fw_direction_to_string (best));
}

static void
begin_as_a_newcomer (void)
{
  fw_player_launch ("");
  fw_player_click ("Maze");
  fw_player_wait_for_text ("^Level 1$");
}

static void
test_newcomer_begins_at_level_1_and_new_game_repeats_it (void)
{
  FwDirection best;

  begin_as_a_newcomer ();
  g_assert_true (fw_player_shows ("^Lead the blue dot"));
  fw_maze_game_find_best_move (FW_MAZE_GAME (get_game ()), &best);
  fw_player_activate ("move", fw_direction_to_string (best));
  fw_player_wait_for_figure ("Moves", "1");

  fw_player_activate ("new-game", NULL);
  fw_player_wait_for_figure ("Moves", "0");
  g_assert_true (fw_player_shows ("^Level 1$"));

  fw_player_click ("Free Play");
  fw_player_click ("Play");
  fw_player_wait_for_text ("^Shortest: ");
  g_assert_cmpuint (fw_game_get_setup (get_game ())->rules.size.cols, ==, 10);
}

static void
test_levels_keep_to_the_journey (void)
{
  begin_as_a_newcomer ();
  solve ();
  g_assert_nonnull (fw_player_get_window ()->confetti);
  fw_player_click ("Journey");
  fw_player_wait_for_text ("^First Steps\n3 of 36 stars$");
  fw_player_click ("Continue at Level 2");
  fw_player_wait_for_text ("^Level 2$");

  fw_player_activate ("history", NULL);
  fw_player_wait_for_text ("^No Games Yet$");
  fw_player_activate ("statistics", NULL);
  fw_player_wait_for_text ("^No Statistics Yet$");
}

static void
test_level_tells_the_cost_of_a_hint_first (void)
{
  begin_as_a_newcomer ();
  fw_player_activate ("hint", NULL);
  fw_player_wait_for_text ("earns one star");
  g_assert_cmpuint (fw_game_get_record (get_game ())->hints, ==, 0);

  fw_player_activate ("hint", NULL);
  g_assert_cmpuint (fw_game_get_record (get_game ())->hints, ==, 1);
}

static void
test_three_stars_under_fog_come_with_no_reproach (void)
{
  FwDirection best;

  fw_player_launch ("");
  fw_session_play_level (fw_player_get_window ()->session, 12);
  fw_player_wait_for_text ("^The fog hides");
  fw_maze_game_find_best_move (FW_MAZE_GAME (get_game ()), &best);
  fw_player_activate ("move", fw_direction_to_string (best));
  fw_player_activate ("undo", NULL);
  solve ();

  g_assert_cmpuint (fw_journey_rate (FW_MAZE_GAME (get_game ())), ==, 3);
  fw_player_wait_for_text ("^A short way through the fog!$");
}

static void
test_race_needs_a_ghost_and_is_counted_down (void)
{
  GActionGroup *actions;

  fw_player_launch (SMALL);
  actions = G_ACTION_GROUP (fw_page_get_actions (fw_player_get_window ()->page));
  g_assert_false (g_action_group_get_action_enabled (actions, "race"));

  solve ();
  fw_player_click ("Race Ghost");
  g_assert_true (fw_player_shows ("^3$"));
  g_assert_true (fw_game_get_paused (get_game ()));
  fw_player_find (GTK_TYPE_BUTTON, "Resume");
  fw_player_wait_until (!fw_session_get_paused (fw_player_get_window ()->session));
  fw_player_find (GTK_TYPE_BUTTON, "Pause");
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
  fw_player_add_test ("/maze-page/newcomer-begins-at-level-1-and-new-game-repeats-it",
                      test_newcomer_begins_at_level_1_and_new_game_repeats_it);
  fw_player_add_test ("/maze-page/levels-keep-to-the-journey",
                      test_levels_keep_to_the_journey);
  fw_player_add_test ("/maze-page/level-tells-the-cost-of-a-hint-first",
                      test_level_tells_the_cost_of_a_hint_first);
  fw_player_add_test ("/maze-page/three-stars-under-fog-come-with-no-reproach",
                      test_three_stars_under_fog_come_with_no_reproach);
  fw_player_add_test ("/maze-page/race-needs-a-ghost-and-is-counted-down",
                      test_race_needs_a_ghost_and_is_counted_down);

  return g_test_run ();
}
