/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-statistics.h"

#define SOLVED (FW_STATUS_WON | FW_STATUS_OVER)

static GArray *
collect (const FwSummary *games,
         guint            n_games)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (FwSummary));

  return fw_statistics_collect (g_array_append_vals (summaries, games, n_games));
}

static void
test_2048_counts_the_players_own_results (void)
{
  static const FwSummary games[] = {
    { .rules.size = { 4, 4 }, .is_ranked = TRUE, .result = 1000 },
    { .rules.size = { 4, 4 }, .is_ranked = TRUE, .result = 21000, .status = FW_STATUS_WON },
    { .rules.size = { 4, 4 }, .origin = FW_ORIGIN_SCORE, .result = 5002 },
    { .rules.size = { 4, 4 }, .origin = FW_ORIGIN_AUTOPLAY, .result = 300000, .status = SOLVED },
    { .rules.size = { 4, 4 }, .result = 99999 },
  };
  static const double results[] = { 1000, 21000, 5002 };
  g_autoptr (GArray) all = collect (games, G_N_ELEMENTS (games));
  const FwStatistics *statistics = &g_array_index (all, FwStatistics, 0);

  g_assert_cmpuint (all->len, ==, 1);
  g_assert_cmpuint (statistics->n_played, ==, 4);
  g_assert_cmpuint (statistics->n_known, ==, 3);
  g_assert_cmpuint (statistics->n_won, ==, 1);
  g_assert_cmpuint (statistics->best, ==, 21000);
  g_assert_cmpuint (statistics->mean, ==, 9001);
  g_assert_cmpmem (statistics->results->data, statistics->results->len * sizeof (double), results,
                   sizeof results);
}

static void
test_maze_has_a_time_only_when_solved_unaided (void)
{
  static const FwSummary games[] = {
    { .rules.kind = FW_KIND_MAZE, .is_ranked = TRUE, .result = 9000, .status = SOLVED },
    { .rules.kind = FW_KIND_MAZE, .is_ranked = TRUE, .result = 5000, .status = SOLVED },
    { .rules.kind = FW_KIND_MAZE, .is_ranked = TRUE, .result = 100 },
    { .rules.kind = FW_KIND_MAZE, .result = 200, .status = SOLVED },
  };
  g_autoptr (GArray) all = collect (games, G_N_ELEMENTS (games));
  const FwStatistics *statistics = &g_array_index (all, FwStatistics, 0);

  g_assert_cmpuint (statistics->n_played, ==, 4);
  g_assert_cmpuint (statistics->n_won, ==, 3);
  g_assert_cmpuint (statistics->best, ==, 5000);
  g_assert_cmpuint (statistics->mean, ==, 7000);
}

static void
test_sizes_are_kept_apart_and_in_order (void)
{
  static const FwSummary games[] = {
    { .rules.kind = FW_KIND_MAZE, .rules.size = { 4, 4 } },
    { .rules.size = { 5, 3 } },
    { .rules.size = { 4, 5 } },
    { .rules.size = { 4, 4 } },
    { .rules.size = { 5, 3 } },
  };
  g_autoptr (GArray) all = collect (games, G_N_ELEMENTS (games));
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    {
      const FwStatistics *each = &g_array_index (all, FwStatistics, i);

      g_string_append_printf (found, "%s-%ux%u:%u ", fw_kind_to_string (each->rules.kind),
                              each->rules.size.cols, each->rules.size.rows, each->n_played);
      g_assert_true (each->best == 0 && each->mean == 0);
    }

  g_assert_cmpstr (found->str, ==, "2048-4x4:1 2048-4x5:1 2048-5x3:2 maze-4x4:1 ");
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics/2048-counts-the-players-own-results",
                   test_2048_counts_the_players_own_results);
  g_test_add_func ("/statistics/maze-has-a-time-only-when-solved-unaided",
                   test_maze_has_a_time_only_when_solved_unaided);
  g_test_add_func ("/statistics/sizes-are-kept-apart-and-in-order",
                   test_sizes_are_kept_apart_and_in_order);

  return g_test_run ();
}
