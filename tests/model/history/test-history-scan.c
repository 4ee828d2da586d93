/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "fw-model-fixture.h"
#include "model/history/fw-history-scan.h"
#include "model/history/fw-summary-cache.h"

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

/* The number of files that a scan would have to read. */
static guint
count_unknown (void)
{
  FwScanReport scan;

  g_array_unref (fw_history_scan (0, &scan, NULL));

  return scan.n_skipped;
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
test_cache_follows_the_files (void)
{
  g_autofree char *second = fw_test_get_path (SECOND);

  write_at (FIRST, HEAD "cursor 2\nmoves 3\nLDR\nend", 1000);
  write_at (SECOND, HEAD "moves 1\nL\nend", 1000);
  g_assert_cmpuint (count_unknown (), ==, 2);
  fw_test_assert_history ("1 2");
  g_assert_cmpuint (count_unknown (), ==, 0);

  write_at (FIRST, HEAD "cursor 3\nmoves 3\nLDR\nend", 1001);
  g_assert_cmpuint (count_unknown (), ==, 1);
  g_assert_no_errno (g_unlink (second));
  fw_test_assert_history ("3");
  g_assert_cmpuint (count_unknown (), ==, 0);
}

static void
test_limit_takes_the_newest (void)
{
  g_autoptr (GArray) summaries = NULL;
  FwScanReport scan;

  write_at (FIRST, HEAD "moves 1\nL\nend", 1000);
  write_at (SECOND, HEAD "moves 2\nLD\nend", 2000);
  summaries = fw_history_scan (1, &scan, NULL);

  g_assert_cmpuint (summaries->len, ==, 1);
  g_assert_cmpuint (g_array_index (summaries, FwSummary, 0).moves, ==, 2);
  g_assert_cmpuint (scan.n_skipped, ==, 1);
}

static void
test_history_needs_no_cache (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_cache_dir (), "fourways", NULL);
  g_autofree char *cache = g_build_filename (folder, "history", NULL);

  fw_test_write (FIRST, HEAD "moves 2\nLD\nend");
  fw_test_assert_history ("2");

  g_assert_no_errno (truncate (cache, 100));
  g_assert_cmpuint (count_unknown (), ==, 1);
  fw_test_assert_history ("2");

  g_assert_no_errno (g_unlink (cache));
  g_assert_no_errno (g_mkdir (cache, 0700));
  fw_test_assert_history ("2");
}

static guint
count_cards (const guint8 *data,
             gsize         size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  guint n_cards;

  fw_summary_cache_read (bytes, &n_cards);

  return n_cards;
}

static void
test_cache_with_any_damage_is_dropped (void)
{
  FwCachedSummary    card = { .summary = { .id = { "0123456789abcdef" }, .rules.size = { 4, 4 } } };
  gsize              size;
  g_autofree guint8 *data = g_bytes_unref_to_data (fw_summary_cache_write (&card, 1), &size);
  g_autofree guint8 *unsound = NULL;

  g_assert_cmpuint (count_cards (data, size), ==, 1);

  for (gsize i = 0; i < size; i++)
    {
      g_assert_cmpuint (count_cards (data, i), ==, 0);
      data[i] ^= 1;
      g_assert_cmpuint (count_cards (data, size), ==, 0);
      data[i] ^= 1;
    }

  card.summary.board.size = (FwSize){ 10, 10 };
  unsound = g_bytes_unref_to_data (fw_summary_cache_write (&card, 1), &size);
  g_assert_cmpuint (count_cards (unsound, size), ==, 0);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/history-scan/summary-tells-the-game", test_summary_tells_the_game);
  fw_test_add ("/history-scan/long-name-is-cut-between-characters",
               test_long_name_is_cut_between_characters);
  fw_test_add ("/history-scan/cache-follows-the-files", test_cache_follows_the_files);
  fw_test_add ("/history-scan/limit-takes-the-newest", test_limit_takes_the_newest);
  fw_test_add ("/history-scan/history-needs-no-cache", test_history_needs_no_cache);
  fw_test_add ("/history-scan/cache-with-any-damage-is-dropped",
               test_cache_with_any_damage_is_dropped);

  return g_test_run ();
}
