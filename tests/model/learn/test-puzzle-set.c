/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/learn/fw-puzzle-progress.h"
#include "model/learn/fw-puzzle-set.h"

#define FIRST_DAY_OF_2027 20819

static void
test_ids_are_unique_and_ratings_rise (void)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);

  for (guint i = 0; i < n_puzzles; i++)
    {
      g_assert_true (g_hash_table_add (ids, (gpointer) puzzles[i].id));
      g_assert_true (i == 0 || puzzles[i - 1].rating <= puzzles[i].rating);
    }
}

/* The digest is of the ids that release 2 sets in one whole round of 687 days. */
static void
test_each_date_keeps_its_daily_puzzle (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (guint day = FIRST_DAY_OF_2027 - 687; day < FIRST_DAY_OF_2027; day++)
    {
      const FwPuzzle *puzzle = fw_puzzle_set_get_daily (day);

      g_assert_true (g_hash_table_add (seen, (gpointer) puzzle));
      g_checksum_update (checksum, (const guchar *) puzzle->id, FW_PUZZLE_ID_LENGTH);
    }

  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   "2e2a40582e3f14254ea7a8b7202b714ce9c11ab217846abeabcf8f5676e2f164");
  g_assert_cmpstr (fw_puzzle_set_get_daily (FIRST_DAY_OF_2027)->id, ==, "6685cf");
}

static void
test_puzzles_with_one_key_for_the_corner_are_retired (void)
{
  const guint     expected[FW_N_PUZZLE_THEMES] = { [FW_PUZZLE_THEME_HOLD] = 116, [FW_PUZZLE_THEME_COMEBACK] = 33 };
  guint           n_retired[FW_N_PUZZLE_THEMES] = { 0 };
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);

  for (guint i = 0; i < n_puzzles; i++)
    n_retired[puzzles[i].theme] += !fw_puzzle_has_choice (&puzzles[i]);

  g_assert_cmpmem (n_retired, sizeof n_retired, expected, sizeof expected);
}

static void
test_result_in_a_retired_puzzle_stays (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  guint           n_puzzles, n_before, n_after;
  const FwPuzzle *puzzle = fw_puzzle_set_get (&n_puzzles);

  while (puzzle->theme != FW_PUZZLE_THEME_COMEBACK || fw_puzzle_has_choice (puzzle))
    puzzle++;

  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, puzzle->theme, &n_before), ==, 0);
  fw_puzzle_progress_rate (database, puzzle, TRUE);
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, puzzle->theme, &n_after), ==, 1);
  g_assert_cmpuint (n_after, ==, n_before + 1);
}

static void
test_every_error_has_puzzles_up_to_16384 (void)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);

  for (FwMoveTheme error = 0; error < FW_N_MOVE_THEMES; error++)
    {
      guint tiles = 0;

      for (const FwPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++)
        if (fw_puzzle_theme_teaches (puzzle->theme, error) && fw_puzzle_has_choice (puzzle))
          tiles |= fw_rank_to_value (fw_board_get_highest_rank (&puzzle->board));

      g_assert_cmphex (tiles & ~511U, ==, 512 | 1024 | 2048 | 4096 | 8192 | 16384);
    }
}

static void
test_practice_sets_fresh_puzzles_on_each_error (void)
{
  for (FwMoveTheme error = 0; error < FW_N_MOVE_THEMES; error++)
    {
      g_autoptr (FwDatabase) database = fw_test_new_database ();
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

      for (guint i = 0; i < 20; i++)
        {
          const FwPuzzle *puzzle = fw_puzzle_progress_pick_against (database, error);

          g_assert_nonnull (puzzle);
          g_assert_true (fw_puzzle_has_choice (puzzle));
          g_assert_true (g_hash_table_add (seen, (gpointer) puzzle));
          g_assert_cmpint (puzzle->theme == FW_PUZZLE_THEME_TRAPPED && error != FW_MOVE_THEME_OTHER, ==, error == FW_MOVE_THEME_TRAPPED);
          fw_puzzle_progress_rate (database, puzzle, i % 2 == 0);
        }
    }
}

int
main (int   argc,
      char *argv[])
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/puzzle-set/ids-are-unique-and-ratings-rise", test_ids_are_unique_and_ratings_rise);
  fw_test_add ("/puzzle-set/each-date-keeps-its-daily-puzzle", test_each_date_keeps_its_daily_puzzle);
  fw_test_add ("/puzzle-set/puzzles-with-one-key-for-the-corner-are-retired",
               test_puzzles_with_one_key_for_the_corner_are_retired);
  fw_test_add ("/puzzle-set/result-in-a-retired-puzzle-stays", test_result_in_a_retired_puzzle_stays);
  fw_test_add ("/puzzle-set/every-error-has-puzzles-up-to-16384", test_every_error_has_puzzles_up_to_16384);
  fw_test_add ("/puzzle-set/practice-sets-fresh-puzzles-on-each-error",
               test_practice_sets_fresh_puzzles_on_each_error);

  return g_test_run ();
}
