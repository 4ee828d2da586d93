/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-daily.h"

#define DAILY(day, ...)                                   \
  {                                                       \
    .origin = FW_ORIGIN_DAILY, .seed = (day), __VA_ARGS__ \
  }

static GArray *
list (const FwSummary *games,
      guint            n_games)
{
  g_autoptr (GArray) summaries = g_array_new (FALSE, FALSE, sizeof (FwSummary));

  return fw_daily_list (g_array_append_vals (summaries, games, n_games), FW_KIND_TILES);
}

static guint
count_streak (GArray *days,
              guint   today)
{
  g_autoptr (GDateTime) date = fw_daily_get_date (today);

  return fw_daily_count_streak (days, date);
}

static void
test_first_finished_game_of_a_day_stands (void)
{
  static const FwSummary games[] = {
    DAILY (20260302, .date = 1, .result = 8),
    DAILY (20260302, .date = 2, .result = 1000, .status = FW_STATUS_OVER),
    DAILY (20260302, .date = 3, .result = 9000, .status = FW_STATUS_OVER),
    DAILY (20260301, .date = 4, .result = 16),
    DAILY (20260303, .date = 5, .result = 2400, .status = FW_STATUS_OVER, .undos = 1),
    DAILY (20260303, .date = 5, .result = 2000, .status = FW_STATUS_OVER),
    DAILY (20260304, .date = 6, .rules.kind = FW_KIND_MAZE),
    { .origin = FW_ORIGIN_PRACTICE, .seed = 20260305 },
    { .origin = FW_ORIGIN_SHARED, .seed = 20260306 },
  };
  g_autoptr (GArray) days = list (games, G_N_ELEMENTS (games));

  g_assert_cmpuint (days->len, ==, 3);
  g_assert_cmpuint (g_array_index (days, FwSummary, 0).result, ==, 16);
  g_assert_cmpuint (g_array_index (days, FwSummary, 1).result, ==, 1000);
  g_assert_cmpuint (g_array_index (days, FwSummary, 2).result, ==, 2000);
}

static void
test_streak_waits_for_today_and_ends_at_a_gap (void)
{
  static const FwSummary games[] = {
    DAILY (20271230),
    DAILY (20271231),
    DAILY (20280101),
    DAILY (20280102),
    DAILY (20280226),
    DAILY (20280228),
    DAILY (20280229),
    DAILY (20280301),
  };
  g_autoptr (GArray) days = list (games, G_N_ELEMENTS (games));

  g_assert_cmpuint (count_streak (days, 20280102), ==, 4);
  g_assert_cmpuint (count_streak (days, 20280301), ==, 3);
  g_assert_cmpuint (count_streak (days, 20280302), ==, 3);
  g_assert_cmpuint (count_streak (days, 20280303), ==, 0);
  g_assert_cmpuint (fw_daily_count_longest_streak (days), ==, 4);
}

static void
test_seed_that_is_no_date_is_no_day (void)
{
  static const FwSummary games[] = {
    DAILY (0),
    DAILY (10101),
    DAILY (20260228),
    DAILY (20260229),
    DAILY (G_MAXUINT64),
  };
  g_autoptr (GArray) days = list (games, G_N_ELEMENTS (games));

  g_assert_cmpuint (days->len, ==, 2);
  g_assert_cmpuint (fw_daily_count_longest_streak (days), ==, 1);
  g_assert_cmpuint (count_streak (days, 10101), ==, 1);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/daily/first-finished-game-of-a-day-stands",
                   test_first_finished_game_of_a_day_stands);
  g_test_add_func ("/daily/streak-waits-for-today-and-ends-at-a-gap",
                   test_streak_waits_for_today_and_ends_at_a_gap);
  g_test_add_func ("/daily/seed-that-is-no-date-is-no-day", test_seed_that_is_no_date_is_no_day);

  return g_test_run ();
}
