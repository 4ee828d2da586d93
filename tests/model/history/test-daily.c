/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-daily.h"

#include "fw-model-fixture.h"
#include "model/fw-today.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-puzzle-progress.h"

#define DAILY(day, ...)                                   \
  {                                                       \
    .origin = FW_ORIGIN_DAILY, .seed = (day), __VA_ARGS__ \
  }

static void
note (FwDatabase *database,
      FwSummary   game,
      gboolean    is_witnessed)
{
  game.rules = fw_rules_default (game.rules.kind);
  game.is_listed = TRUE;
  fw_daily_note (database, &game, is_witnessed);
}

/* As if @games were found in files, the latest first. */
static GArray *
list (const FwSummary *games,
      guint            n_games)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();

  while (n_games-- > 0)
    note (database, games[n_games], FALSE);

  return fw_daily_list (database, FW_KIND_TILES);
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
test_witnessed_result_stands_when_the_clock_is_set_back (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (GArray) days = NULL;

  note (database,
        (FwSummary) DAILY (20260302, .date = 7200, .result = 1000, .status = FW_STATUS_OVER), TRUE);
  note (database,
        (FwSummary) DAILY (20260302, .date = 3600, .result = 9000, .status = FW_STATUS_OVER), TRUE);
  note (database,
        (FwSummary) DAILY (20260302, .date = 3600, .result = 9000, .status = FW_STATUS_OVER), FALSE);

  days = fw_daily_list (database, FW_KIND_TILES);
  g_assert_cmpuint (g_array_index (days, FwSummary, 0).result, ==, 1000);
}

/* A letter a day, up to today: 2048, the maze, the puzzle, or a dot for nothing. */
static guint
count_one_streak (const char *days)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();

  fw_test_set_today (2028, 2, 20);
  for (const char *day = days; *day != '\0'; day++)
    {
      g_autoptr (GDateTime) now = NULL;

      fw_test_pass_days (1);
      now = g_date_time_new_now_local ();
      if (*day == 'p')
        fw_puzzle_progress_finish_daily (database, fw_today_get_number ());
      else if (*day != '.')
        note (database, (FwSummary) DAILY (fw_setup_daily (0, now).seed, .rules.kind = *day == 'm'), TRUE);
    }

  return fw_streak_count (database, fw_today_get_number ());
}

static void
test_one_streak_counts_any_game_and_forgives_a_day_in_seven (void)
{
  g_assert_cmpuint (count_one_streak ("tmptmptmptmp"), ==, 12);
  g_assert_cmpuint (count_one_streak ("tmp."), ==, 3);
  g_assert_cmpuint (count_one_streak ("tmp.."), ==, 3);
  g_assert_cmpuint (count_one_streak ("tmp..."), ==, 0);
  g_assert_cmpuint (count_one_streak ("tt.tt"), ==, 4);
  g_assert_cmpuint (count_one_streak ("tt..tt"), ==, 2);
  g_assert_cmpuint (count_one_streak ("t.ttttt.tt"), ==, 2);
  g_assert_cmpuint (count_one_streak ("t.tttttt.tt"), ==, 9);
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
  g_assert_cmpuint (count_streak (days, 10101), ==, 1);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/daily/first-finished-game-of-a-day-stands",
               test_first_finished_game_of_a_day_stands);
  fw_test_add ("/daily/witnessed-result-stands-when-the-clock-is-set-back",
               test_witnessed_result_stands_when_the_clock_is_set_back);
  fw_test_add ("/daily/one-streak-counts-any-game-and-forgives-a-day-in-seven",
               test_one_streak_counts_any_game_and_forgives_a_day_in_seven);
  fw_test_add ("/daily/streak-waits-for-today-and-ends-at-a-gap",
               test_streak_waits_for_today_and_ends_at_a_gap);
  fw_test_add ("/daily/seed-that-is-no-date-is-no-day", test_seed_that_is_no_date_is_no_day);

  return g_test_run ();
}
