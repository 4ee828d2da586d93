/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "fw-model-fixture.h"
#include "model/store/fw-index-scan.h"
#include "model/store/fw-player-db.h"

#define HEAD "fourways 1\ngame 2048\nsize 4x4\nseed 42\n"
#define FIRST "fourways/games/1111111111111111.fourways"
#define SECOND "fourways/games/2222222222222222.fourways"

static void
write_at (const char *path,
          const char *contents,
          time_t      date)
{
  g_autofree char *file = fw_test_get_path (path);

  fw_test_write (path, contents);
  g_assert_no_errno (g_utime (file, &(struct utimbuf){ date, date }));
}

/* Scans, and returns the number of games whose entry had to be changed. */
static guint
scan (void)
{
  g_autofree char *uri = fw_player_db_get_uri ();
  g_autoptr (FwDatabase) database = fw_database_open (uri);
  FwIndexScan *steps = fw_index_scan_new ();
  guint        n_changed = 0;

  while (!fw_index_scan_is_done (steps))
    n_changed += fw_index_scan_step (steps, database);

  g_assert_true (fw_database_check (database, NULL));
  fw_index_scan_free (steps);

  return n_changed;
}

static void
test_summary_tells_the_game (void)
{
  g_autoptr (GArray) summaries = NULL;
  g_autofree char *board = NULL;
  const FwSummary *summary;

  fw_test_copy_fixture ("format-1/2048.fourways", FIRST);
  fw_test_assert_history ("98");
  summaries = fw_test_scan ();
  summary = &g_array_index (summaries, FwSummary, 0);
  board = fw_board_to_string (&summary->board);

  g_assert_cmpstr (summary->id.text, ==, "1111111111111111");
  g_assert_cmpstr (board, ==, "0,0,2,0/8,4,128,2/16,32,8,0/2,2,2,16");
  g_assert_cmpuint (summary->result, ==, 984);
  g_assert_cmpuint (summary->date, ==, 1700000000);
  g_assert_true (summary->undos == 2 && summary->hints == 1 && summary->is_ranked);
}

static void
test_long_name_is_cut_between_characters (void)
{
  g_autoptr (GArray) summaries = NULL;

  fw_test_write (FIRST,
                 HEAD "origin score\nplayer 一二三四五六七八九十一二三四五六七\nmoves 0\nend");
  summaries = fw_test_scan ();

  g_assert_cmpstr (g_array_index (summaries, FwSummary, 0).player, ==,
                   "一二三四五六七八九十一二三四五");
}

static void
test_index_follows_the_files_and_reads_each_once (void)
{
  write_at (FIRST, HEAD "cursor 2\nmoves 3\nLDR\nend", 1000);
  fw_test_assert_history ("2");
  write_at (SECOND, HEAD "moves 1\nL\nend", 1000);
  g_assert_cmpuint (scan (), ==, 1);
  fw_test_assert_history ("1 2");
  g_assert_cmpuint (scan (), ==, 0);

  write_at (FIRST, HEAD "cursor 3\nmoves 3\nLDR\nend", 1001);
  fw_test_remove (SECOND);
  g_assert_cmpuint (scan (), ==, 2);
  fw_test_assert_history ("3");
}

static void
test_saved_game_needs_no_reading (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_store_flush_and_scan (fw_session_get_store (session));
  fw_test_press_in (session, "LDR");
  fw_session_flush (session);
  g_assert_cmpuint (scan (), ==, 0);
}

static void
test_folder_without_its_settings_shows_the_best_of_its_games (void)
{
  g_autoptr (FwSession) session = NULL;
  g_autoptr (GVariant) bests = NULL;
  guint64 best = 0;

  fw_test_write (FIRST, HEAD "cursor 1\nmoves 5\nLDRUL\nend");
  session = fw_test_new_session ("--seed=1");
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_SCORE), ==, 16);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TILE), ==, 8);

  fw_session_flush (session);
  bests = g_settings_get_value (fw_session_get_settings (session), "best-scores");
  g_assert_true (g_variant_lookup (bests, "4x4", "t", &best));
  g_assert_cmpuint (best, ==, 16);
}

static void
test_maze_whose_record_was_not_stored_sets_it_at_the_next_start (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=maze-5x4-8");

  fw_session_flush (session);
  fw_test_write (
      FIRST,
      "fourways 2\ngame maze\nsize 5x4\nseed 7\nelapsed 4321\nundos 1\nmoves 13\nRRDDDRUUURDDD\nend");
  fw_test_restart (&session, "");
  fw_test_wait_until (fw_test_get_best (session, FW_BEST_TIME) == 4321);

  /* Nobody knows how many moves the undo took back. */
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_EXTRA_MOVES), ==, FW_TEST_NO_BEST);
}

static void
test_long_statement_stops_when_cancelled (void)
{
  const char *count = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers"
                      " LIMIT 20000) SELECT max (n) FROM numbers";
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (FwDatabase) database = fw_database_open (":memory:");

  fw_database_stop_on (database, cancellable);
  g_assert_cmpint (fw_database_get_number (database, count, NULL), ==, 20000);

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (fw_database_get_number (database, count, NULL), ==, 0);
  g_assert_false (fw_database_check (database, NULL));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/index/summary-tells-the-game", test_summary_tells_the_game);
  fw_test_add ("/index/long-name-is-cut-between-characters",
               test_long_name_is_cut_between_characters);
  fw_test_add ("/index/index-follows-the-files-and-reads-each-once",
               test_index_follows_the_files_and_reads_each_once);
  fw_test_add ("/index/long-statement-stops-when-cancelled", test_long_statement_stops_when_cancelled);
  fw_test_add ("/index/saved-game-needs-no-reading", test_saved_game_needs_no_reading);
  fw_test_add ("/index/folder-without-its-settings-shows-the-best-of-its-games",
               test_folder_without_its_settings_shows_the_best_of_its_games);
  fw_test_add ("/index/maze-whose-record-was-not-stored-sets-it-at-the-next-start",
               test_maze_whose_record_was_not_stored_sets_it_at_the_next_start);

  return g_test_run ();
}
