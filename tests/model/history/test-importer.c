/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <utime.h>

#include "fw-model-fixture.h"
#include "model/history/fw-importer.h"
#include "model/store/fw-game-file.h"

static void
assert_imports (const char *path,
                guint       n_found,
                guint       n_added,
                const char *problem)
{
  g_autoptr (GFile) folder =
      path != NULL ? g_file_new_build_filename (g_get_user_data_dir (), path, NULL) : NULL;
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwImport import;

  fw_import_async (store, folder, fw_test_keep_result, &result);
  fw_test_wait_until (result != NULL);

  g_assert_cmpint (fw_import_finish (result, &import, &error), ==, problem == NULL);
  if (problem != NULL)
    fw_test_assert_contains (error->message, problem);
  g_assert_cmpuint (import.n_found, ==, n_found);
  g_assert_cmpuint (import.n_added, ==, n_added);
}

static void
set_date (const char *path,
          time_t      date)
{
  g_autofree char *file = fw_test_get_path (path);

  g_assert_no_errno (g_utime (file, &(struct utimbuf){ date, date }));
}

static int
compare_results (gconstpointer a,
                 gconstpointer b)
{
  return fw_summary_compare_results (a, b);
}

static void
test_game_and_scores_are_listed_as_imported (void)
{
  g_autoptr (GString) found = g_string_new (NULL);
  g_autoptr (GArray) summaries = NULL;

  fw_test_copy_fixture ("gnome-2048", "gnome-2048");
  set_date ("gnome-2048/saved", 1650000000);
  assert_imports (NULL, 5, 5, NULL);

  summaries = fw_test_scan ();
  g_array_sort (summaries, compare_results);
  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *each = &g_array_index (summaries, FwSummary, i);

      g_assert_cmpint (each->origin, ==, each->result == 556 ? FW_ORIGIN_IMPORT : FW_ORIGIN_SCORE);
      g_string_append_printf (found, "%ux%u %u %u %s\n", each->rules.size.cols, each->rules.size.rows,
                              (guint) each->result, (guint) each->date, each->player);
    }

  g_assert_cmpstr (found->str, ==,
                   "5x5 61480 1600002000 <b>bo</b> & co\n"
                   "4x4 20312 1600001000 ana\n"
                   "3x3 2204 1600000500 \n"
                   "3x3 1380 1600000000 José 李\n"
                   "4x4 556 1650000000 \n");
}

static void
test_importing_twice_adds_only_what_is_new (void)
{
  fw_test_copy_fixture ("gnome-2048", "gnome-2048");
  assert_imports (NULL, 5, 5, NULL);

  set_date ("gnome-2048/saved", 1650000000);
  assert_imports (NULL, 5, 0, NULL);

  fw_test_write ("gnome-2048/scores/grid4",
                 "\ufeff20312 1600001000 ana \r\n\r\n88 1600009000 ana\r\n");
  assert_imports (NULL, 6, 1, NULL);
}

static void
test_its_files_are_never_changed (void)
{
  g_autofree char *saved = fw_test_get_path ("gnome-2048/saved");
  g_autofree char *contents = NULL;
  GStatBuf         info;

  fw_test_copy_fixture ("gnome-2048", "gnome-2048");
  fw_test_write ("gnome-2048/scores/grid4", "damaged\n");
  set_date ("gnome-2048/saved", 1650000000);
  assert_imports (NULL, 4, 4, "scores/grid4: line 1: “damaged” is not a whole number");

  contents = fw_test_read ("gnome-2048/scores/grid4");
  g_assert_cmpstr (contents, ==, "damaged\n");
  g_assert_no_errno (g_stat (saved, &info));
  g_assert_cmpint (info.st_mtime, ==, 1650000000);
  g_assert_cmpuint (fw_test_count_files ("gnome-2048"), ==, 2);
  g_assert_cmpuint (fw_test_count_files ("gnome-2048/scores"), ==, 3);
}

static void
test_flatpak_and_chosen_folders_are_read (void)
{
  g_autofree char *flatpak = g_build_filename (
      g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048", NULL);

  assert_imports (NULL, 0, 0, NULL);

  fw_test_copy_fixture ("gnome-2048/saved", "backup/saved");
  assert_imports ("backup", 1, 1, NULL);

  fw_test_copy_fixture ("gnome-2048", flatpak);
  assert_imports (NULL, 5, 4, NULL);
}

static void
test_bad_file_does_not_stop_the_others (void)
{
  fw_test_copy_fixture ("gnome-2048", "gnome-2048");
  fw_test_write ("gnome-2048/saved", "4 4\n2 0 0 4\n");
  fw_test_write ("gnome-2048/scores/grid3", "1380 16000");
  fw_test_write ("gnome-2048/scores/grid5", "\xff\n");

  assert_imports (NULL, 1, 1, "gnome-2048/saved: line 2: the file is cut short");
}

static void
test_bad_line_is_named_and_the_sound_ones_are_kept (void)
{
  fw_test_write ("gnome-2048/scores/grid4", "88 1600009000 ana\nlots 1600009001\n96 1600009002\n104 16000");
  assert_imports (NULL, 2, 2, "scores/grid4: line 2: “lots” is not a whole number");
}

static void
test_what_an_earlier_release_imported_is_not_added_again (void)
{
  fw_test_copy_fixture ("release-1/data/fourways", "fourways");
  fw_test_copy_fixture ("gnome-2048", "gnome-2048");
  assert_imports (NULL, 5, 0, NULL);
}

static void
test_failed_write_is_reported (void)
{
  fw_test_copy_fixture ("gnome-2048", "gnome-2048");
  fw_test_write ("fourways", "a file in the way");

  assert_imports (NULL, 0, 0, "Not a directory");
}

static void
test_saved_file_opens_as_a_game_that_sets_no_best (void)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures/gnome-2048/saved", NULL));
  g_autoptr (FwGame) game = fw_game_file_load (file, NULL, NULL);

  fw_test_assert_board (game, "2,0,0,4/0,8,0,0/16,16,0,2/64,32,4,0");
  fw_test_press (game, "L");
  g_assert_cmpuint (fw_tiles_game_get_score (FW_TILES_GAME (game)), ==, 588);
  g_assert_false (fw_record_is_ranked (fw_game_get_record (game)));
  g_assert_cmpuint (fw_game_get_setup (game)->rules.fours, ==, 0);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/importer/game-and-scores-are-listed-as-imported",
               test_game_and_scores_are_listed_as_imported);
  fw_test_add ("/importer/importing-twice-adds-only-what-is-new",
               test_importing_twice_adds_only_what_is_new);
  fw_test_add ("/importer/its-files-are-never-changed", test_its_files_are_never_changed);
  fw_test_add ("/importer/flatpak-and-chosen-folders-are-read",
               test_flatpak_and_chosen_folders_are_read);
  fw_test_add ("/importer/bad-file-does-not-stop-the-others", test_bad_file_does_not_stop_the_others);
  fw_test_add ("/importer/bad-line-is-named-and-the-sound-ones-are-kept",
               test_bad_line_is_named_and_the_sound_ones_are_kept);
  fw_test_add ("/importer/what-an-earlier-release-imported-is-not-added-again",
               test_what_an_earlier_release_imported_is_not_added_again);
  fw_test_add ("/importer/failed-write-is-reported", test_failed_write_is_reported);
  fw_test_add ("/importer/saved-file-opens-as-a-game-that-sets-no-best",
               test_saved_file_opens_as_a_game_that_sets_no_best);

  return g_test_run ();
}
