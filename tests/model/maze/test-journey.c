/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/maze/fw-journey.h"

#define FIRST "maze-3x3-1014-branching"

static FwJourney
add_stars (FwDatabase *database,
           guint       level,
           guint       stars)
{
  FwSetup setup = fw_level_get_setup (level);

  fw_journey_add_stars (database, &setup, stars);

  return fw_journey_load (database);
}

static void
test_best_stars_are_kept (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  FwJourney journey = fw_journey_load (database);

  g_assert_cmpuint (fw_journey_get_next (&journey), ==, 0);
  g_assert_true (fw_journey_is_open (&journey, 2));
  g_assert_false (fw_journey_is_open (&journey, 3));

  add_stars (database, 0, 2);
  g_assert_cmpuint (add_stars (database, 0, 1).stars[0], ==, 2);

  journey = add_stars (database, 2, 3);
  g_assert_cmpuint (fw_journey_count_stars (&journey), ==, 5);
  g_assert_cmpuint (fw_journey_get_next (&journey), ==, 3);
  g_assert_true (fw_journey_is_open (&journey, 5));
  g_assert_false (fw_journey_is_open (&journey, 6));

  journey = add_stars (database, FW_N_LEVELS - 1, 1);
  g_assert_cmpuint (fw_journey_get_next (&journey), ==, 0);
}

static void
test_undone_moves_and_hints_cost_stars (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (FIRST, "");
  g_autoptr (FwGame) shared = NULL;
  FwMazeGame *level = FW_MAZE_GAME (game);

  fw_test_play (game, 100);
  g_assert_cmpuint (fw_journey_rate (level), ==, 3);
  shared = fw_game_copy_as (game, FW_ORIGIN_SHARED);
  g_assert_cmpuint (fw_journey_rate (FW_MAZE_GAME (shared)), ==, 0);

  fw_game_undo (game);
  fw_test_play (game, 100);
  g_assert_cmpuint (fw_journey_rate (level), ==, 2);

  fw_game_count_hint (game);
  g_assert_cmpuint (fw_journey_rate (level), ==, 1);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/journey/best-stars-are-kept", test_best_stars_are_kept);
  fw_test_add ("/journey/undone-moves-and-hints-cost-stars", test_undone_moves_and_hints_cost_stars);

  return g_test_run ();
}
