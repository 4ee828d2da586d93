/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/maze/fw-journey.h"

#define FILE_NAME "fourways/journey"
#define FIRST "maze-3x3-1014-branching"

static FwJourney
load (void)
{
  g_autoptr (GError) error = NULL;
  FwJourney journey;

  fw_journey_load (&journey, &error);
  g_assert_no_error (error);

  return journey;
}

static void
test_best_stars_are_kept (void)
{
  g_autofree char *text = NULL;
  FwJourney        journey = load ();

  g_assert_cmpuint (fw_journey_get_next (&journey), ==, 0);
  g_assert_true (fw_journey_is_open (&journey, 2));
  g_assert_false (fw_journey_is_open (&journey, 3));

  g_assert_true (fw_journey_save_stars (0, 2, NULL));
  g_assert_true (fw_journey_save_stars (0, 1, NULL));
  text = fw_test_read (FILE_NAME);
  g_assert_cmpstr (text, ==, "fourways-journey 1\n" FIRST " 2\nend");

  g_assert_true (fw_journey_save_stars (2, 3, NULL));
  journey = load ();
  g_assert_cmpuint (fw_journey_count_stars (&journey), ==, 5);
  g_assert_cmpuint (fw_journey_get_next (&journey), ==, 3);
  g_assert_true (fw_journey_is_open (&journey, 5));
  g_assert_false (fw_journey_is_open (&journey, 6));

  g_assert_true (fw_journey_save_stars (FW_N_LEVELS - 1, 1, NULL));
  journey = load ();
  g_assert_cmpuint (fw_journey_get_next (&journey), ==, 0);
}

static void
test_edited_file_is_read (void)
{
  fw_test_write (FILE_NAME,
                 "\ufeffFourways-Journey 1\r\n\r\n  " FIRST "\t3 \r\nmaze-9x9-1 2\r\nEND\r\n");
  g_assert_cmpuint (load ().stars[0], ==, 3);
}

static void
test_damaged_file_is_set_aside (void)
{
  static const char *const cases[][2] = {
    { "", "set aside" },
    { "fourways-journey 1\n" FIRST " 3\n", "cut short" },
    { "fourways-journey 1\n" FIRST " 4\nend", "line 2" },
    { "fourways-journey 2\nend", "newer Fourways" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      fw_test_write (FILE_NAME, cases[i][0]);
      g_assert_false (fw_journey_save_stars (1, 2, &error));
      fw_test_assert_contains (error->message, cases[i][1]);
      g_assert_cmpuint (fw_test_count_files ("fourways/set-aside"), ==, i + 1);
      g_assert_cmpuint (load ().stars[1], ==, 2);
    }
}

static void
test_failed_save_keeps_the_old_file (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (fw_journey_save_stars (0, 3, NULL));
  fw_test_limit_files (10);
  g_assert_false (fw_journey_save_stars (1, 3, &error));
  fw_test_limit_files (0);

  fw_test_assert_contains (error->message, "could not be saved");
  g_assert_cmpuint (load ().stars[0], ==, 3);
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
  fw_test_add ("/journey/edited-file-is-read", test_edited_file_is_read);
  fw_test_add ("/journey/damaged-file-is-set-aside", test_damaged_file_is_set_aside);
  fw_test_add ("/journey/failed-save-keeps-the-old-file", test_failed_save_keeps_the_old_file);
  fw_test_add ("/journey/undone-moves-and-hints-cost-stars", test_undone_moves_and_hints_cost_stars);

  return g_test_run ();
}
