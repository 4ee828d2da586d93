/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze/fw-difficulty.h"
#include "core/maze/fw-levels.h"

static double
measure (guint level)
{
  FwSetup setup = fw_level_get_setup (level);
  g_autoptr (FwMaze) maze = fw_maze_new (setup.rules.size, setup.rules.style, setup.seed);

  return fw_maze_measure_difficulty (maze, setup.rules.fog);
}

/* The way has one fork, and the branch there has six cells. */
static void
test_difficulty_weighs_each_lure (void)
{
  g_autoptr (FwMaze) maze = fw_maze_new ((FwSize){ 5, 4 }, FW_STYLE_CLASSIC, 7);

  g_assert_cmpfloat_with_epsilon (fw_maze_measure_difficulty (maze, FALSE), 2.807, 0.001);
  g_assert_cmpfloat_with_epsilon (fw_maze_measure_difficulty (maze, TRUE), 4.211, 0.001);
}

static void
test_levels_rise_steadily (void)
{
  double previous = 0;

  for (guint level = 0; level < FW_N_LEVELS; level++)
    {
      double difficulty = measure (level);

      g_assert_cmpfloat (difficulty, >, previous);
      g_assert_cmpfloat (difficulty, <, previous * 1.1 + 2.5);
      previous = difficulty;
    }

  g_assert_cmpfloat (previous, >, 100 * measure (0));
}

/* Players' stars are stored by these codes. */
static void
test_levels_are_fixed (void)
{
  g_autoptr (GString) codes = g_string_new (NULL);
  g_autofree char *digest = NULL;
  FwSetup          other = fw_level_get_setup (0);
  guint            found;

  for (guint level = 0; level < FW_N_LEVELS; level++)
    {
      FwSetup          setup = fw_level_get_setup (level);
      g_autofree char *code = fw_setup_to_code (&setup);

      g_assert_true (fw_level_find (&setup, &found));
      g_assert_cmpuint (found, ==, level);
      g_string_append_printf (codes, "%s\n", code);
    }

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, codes->str, -1);
  g_assert_cmpstr (digest, ==, "b1f20d0f3f5b7a422c72387fbda2bcbc832f22c4");

  other.rules.fog = TRUE;
  g_assert_false (fw_level_find (&other, &found));
}

static void
test_stars_go_by_par (void)
{
  const guint clear = 0, foggy = 12;

  g_assert_cmpuint (fw_level_rate (clear, 11, 11, FALSE), ==, 3);
  g_assert_cmpuint (fw_level_rate (clear, 11, 12, FALSE), ==, 2);
  g_assert_cmpuint (fw_level_rate (clear, 11, 17, FALSE), ==, 2);
  g_assert_cmpuint (fw_level_rate (clear, 11, 18, FALSE), ==, 1);
  g_assert_cmpuint (fw_level_rate (clear, 11, 11, TRUE), ==, 1);

  g_assert_cmpuint (fw_level_rate (foggy, 10, 15, FALSE), ==, 3);
  g_assert_cmpuint (fw_level_rate (foggy, 10, 25, FALSE), ==, 2);
  g_assert_cmpuint (fw_level_rate (foggy, 10, 26, FALSE), ==, 1);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/levels/difficulty-weighs-each-lure", test_difficulty_weighs_each_lure);
  g_test_add_func ("/levels/rise-steadily", test_levels_rise_steadily);
  g_test_add_func ("/levels/are-fixed", test_levels_are_fixed);
  g_test_add_func ("/levels/stars-go-by-par", test_stars_go_by_par);

  return g_test_run ();
}
