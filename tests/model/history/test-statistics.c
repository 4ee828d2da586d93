/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-statistics.h"
#include "model/history/fw-theme-tally.h"

#define SOLVED (FW_STATUS_WON | FW_STATUS_OVER)

static GArray *
collect (const FwSummary *games,
         guint            n_games)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (FwSummary));

  g_array_append_vals (summaries, games, n_games);
  for (guint i = 0; i < n_games; i++)
    g_array_index (summaries, FwSummary, i).is_listed = TRUE;

  return fw_statistics_collect (summaries);
}

static void
test_2048_counts_the_players_own_results (void)
{
  static const FwSummary games[] = {
    { .rules.size = { 4, 4 }, .is_ranked = TRUE, .result = 1000, .status = FW_STATUS_OVER },
    { .rules.size = { 4, 4 }, .is_ranked = TRUE, .result = 700 },
    { .rules.size = { 4, 4 }, .is_ranked = TRUE, .result = 800, .is_waiting = TRUE },
    { .rules.size = { 4, 4 }, .is_ranked = TRUE, .result = 21000, .status = FW_STATUS_WON },
    { .rules.size = { 4, 4 }, .origin = FW_ORIGIN_SCORE, .result = 5002 },
    { .rules.size = { 4, 4 }, .origin = FW_ORIGIN_AUTOPLAY, .result = 300000, .status = SOLVED },
    { .rules.size = { 4, 4 }, .result = 99999, .status = FW_STATUS_OVER },
  };
  static const double results[] = { 1000, 700, 21000, 5002 };
  g_autoptr (GArray) all = collect (games, G_N_ELEMENTS (games));
  const FwStatistics *statistics = &g_array_index (all, FwStatistics, 0);

  g_assert_cmpuint (all->len, ==, 1);
  g_assert_cmpuint (statistics->n_played, ==, 5);
  g_assert_cmpuint (statistics->n_known, ==, 4);
  g_assert_cmpuint (statistics->n_won, ==, 1);
  g_assert_cmpuint (statistics->n_unfinished, ==, 1);
  g_assert_cmpuint (statistics->mean, ==, 6926);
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
  g_assert_cmpuint (statistics->n_unfinished, ==, 1);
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
      g_assert_true (each->n_unfinished == each->n_played && each->mean == 0);
    }

  g_assert_cmpstr (found->str, ==, "2048-4x4:1 2048-4x5:1 2048-5x3:2 maze-4x4:1 ");
}

static void
test_tiles_reached_count_the_lines_of_a_game_as_one (void)
{
  static const FwSummary games[] = {
    { .result = 3000, .board = { { 4, 4 }, { 8 } }, .status = FW_STATUS_OVER },
    { .result = 6000, .board = { { 4, 4 }, { 9 } }, .status = FW_STATUS_OVER },
    { .result = 19000,
      .board = { { 4, 4 }, { 10 } },
      .status = FW_STATUS_OVER,
      .id = { "a" },
      .family = { "a" } },
    { .result = 24000,
      .board = { { 4, 4 }, { 11 } },
      .status = FW_STATUS_WON,
      .id = { "b" },
      .family = { "a" } },
    { .origin = FW_ORIGIN_AUTOPLAY,
      .result = 99000,
      .board = { { 4, 4 }, { 13 } },
      .status = SOLVED },
  };
  g_autoptr (GArray) all = collect (games, G_N_ELEMENTS (games));
  const FwStatistics *statistics = &g_array_index (all, FwStatistics, 0);

  g_assert_cmpuint (statistics->n_played, ==, 3);
  g_assert_cmpuint (statistics->n_won, ==, 1);
  g_assert_cmpuint (statistics->highest_rank, ==, 11);
  g_assert_cmpuint (statistics->n_reached[9], ==, 2);
  g_assert_cmpuint (statistics->n_reached[10], ==, 1);
  g_assert_cmpuint (statistics->n_reached[11], ==, 1);
  g_assert_cmpuint (statistics->n_reached[12], ==, 0);
}

static void
test_won_game_that_waits_is_not_played_for_a_line_left_behind (void)
{
  FwSummary games[] = {
    { .id = { "a" }, .family = { "a" } },
    { .status = FW_STATUS_WON, .is_waiting = TRUE, .id = { "b" }, .family = { "a" } },
  };
  g_autoptr (GArray) all = collect (games, G_N_ELEMENTS (games));

  g_assert_cmpuint (g_array_index (all, FwStatistics, 0).n_played, ==, 0);
}

/* Of the results 100, 200 and so on. */
static gboolean
get_trend (guint    n_games,
           FwTrend *trend)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (double));

  for (guint i = 1; i <= n_games; i++)
    g_array_append_vals (results, &(double){ 100 * i }, 1);

  return fw_statistics_get_trend (&(FwStatistics){ .results = results }, trend);
}

static void
test_trend_sets_up_to_ten_games_against_the_rest (void)
{
  FwTrend trend;

  g_assert_false (get_trend (0, &trend));
  g_assert_false (get_trend (5, &trend));

  g_assert_true (get_trend (7, &trend));
  g_assert_true (trend.n_recent == 3 && trend.recent_mean == 600 && trend.earlier_mean == 250);

  g_assert_true (get_trend (40, &trend));
  g_assert_true (trend.n_recent == 10 && trend.recent_mean == 3550 && trend.earlier_mean == 1550);
}

static void
test_difference_within_the_noise_is_no_trend (void)
{
  static const double scores[] = { 7200, 16100, 12000, 14900, 11400,
                                   15800, 6900, 16500, 12300, 14800 };
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (double));
  FwTrend trend;

  g_array_append_vals (results, scores, G_N_ELEMENTS (scores));
  g_assert_false (fw_statistics_get_trend (&(FwStatistics){ .results = results }, &trend));
}

static void
test_themes_of_the_latest_reviews_are_ranked (void)
{
  static const FwReviewed old = { .n_faults[FW_MOVE_THEME_RISK] = 99 };
  static const FwReviewed late = {
    .n_faults = { [FW_MOVE_THEME_OTHER] = 9, [FW_MOVE_THEME_CORNER] = 1, [FW_MOVE_THEME_MERGE] = 2 }
  };
  static const FwThemeTally expected[] = {
    { FW_MOVE_THEME_MERGE, 40 },
    { FW_MOVE_THEME_CORNER, 20 },
    { FW_MOVE_THEME_OTHER, 180 },
  };
  g_autoptr (GArray) reviews = g_array_new (FALSE, FALSE, sizeof (FwReviewed));
  g_autoptr (GArray) tallies = NULL;

  g_array_append_val (reviews, old);
  for (guint i = 0; i < 20; i++)
    g_array_append_val (reviews, late);

  tallies = fw_theme_tally_list (reviews);
  g_assert_cmpmem (tallies->data, tallies->len * sizeof (FwThemeTally), expected, sizeof expected);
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
  g_test_add_func ("/statistics/tiles-reached-count-the-lines-of-a-game-as-one",
                   test_tiles_reached_count_the_lines_of_a_game_as_one);
  g_test_add_func ("/statistics/trend-sets-up-to-ten-games-against-the-rest",
                   test_trend_sets_up_to_ten_games_against_the_rest);
  g_test_add_func ("/statistics/difference-within-the-noise-is-no-trend",
                   test_difference_within_the_noise_is_no_trend);
  g_test_add_func ("/statistics/themes-of-the-latest-reviews-are-ranked",
                   test_themes_of_the_latest_reviews_are_ranked);
  g_test_add_func ("/statistics/won-game-that-waits-is-not-played-for-a-line-left-behind",
                   test_won_game_that_waits_is_not_played_for_a_line_left_behind);

  return g_test_run ();
}
