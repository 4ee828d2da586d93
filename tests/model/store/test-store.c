/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one policy for all that is stored: failed writes, two windows, damage and newer releases. */

#include <glib/gstdio.h>
#include <utime.h>

#include "fw-model-fixture.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-puzzle-progress.h"
#include "model/learn/fw-puzzle-set.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-player-db.h"

#define DATABASE "fourways/player.db"

static guint
count_stars (FwSession *session)
{
  FwJourney journey = fw_journey_load (fw_session_get_database (session));

  return fw_journey_count_stars (&journey);
}

static void
solve_level (FwSession *session,
             guint      level)
{
  fw_session_play_level (session, level);
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
}

static void
pass_step (FwSession *session,
           guint      step)
{
  fw_lesson_progress_pass_step (fw_session_get_database (session), &fw_lessons[1], step);
}

static guint
get_step (FwSession *session)
{
  return fw_lesson_progress_get_step (fw_session_get_database (session), &fw_lessons[1]);
}

/* Leaves a game in progress, three stars and a step of a lesson. */
static void
play_and_quit (void)
{
  FwSession *session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LDR");
  solve_level (session, 0);
  pass_step (session, 0);
  fw_session_restore (session);
  g_assert_finalize_object (session);
}

static void
assert_is_all_there (FwSession *session)
{
  fw_test_assert_shown (session, "2048-4x4-42", "LDR");
  g_assert_cmpuint (count_stars (session), ==, 3);
  g_assert_cmpuint (get_step (session), ==, 1);
}

static GBytes *
read_database (void)
{
  g_autofree char *path = fw_test_get_path (DATABASE);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
edit_database (const char *script)
{
  g_autofree char *uri = fw_player_db_get_uri ();
  g_autoptr (FwDatabase) database = fw_database_open (uri);

  fw_database_execute (database, script);
  g_assert_true (fw_database_check (database, NULL));
}

static void
test_looking_writes_nothing (void)
{
  FwStore *store = fw_test_new_store ();

  g_assert_cmpuint (fw_puzzle_progress_get_rating (fw_store_get_database (store)), ==, 800);
  g_assert_finalize_object (store);
  g_assert_cmpuint (fw_test_count_files ("."), ==, 0);
}

static void
test_change_saves_itself (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");

  pass_step (session, 0);
  g_assert_true (fw_store_has_unsaved_progress (fw_session_get_store (session)));
  fw_test_wait_until (!fw_store_has_unsaved_progress (fw_session_get_store (session)));

  g_assert_cmpint (fw_database_get_number (fw_session_get_database (session),
                                           "SELECT step FROM stored.lessons", NULL),
                   ==, 1);
}

static void
test_what_is_earned_on_a_full_disk_is_saved_later_and_once (void)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);

  for (guint limit = 1; limit < 200000; limit *= 7)
    {
      g_autoptr (FwSession) session = fw_test_new_session ("");

      if (limit > 100)
        fw_session_flush (session);

      fw_test_limit_files (limit);
      solve_level (session, 0);
      fw_puzzle_progress_note_streak (fw_session_get_database (session), &puzzles[0], TRUE);
      fw_session_flush (session);
      fw_session_flush (session);
      g_assert_cmpuint (count_stars (session), ==, 3);
      g_assert_cmpint (fw_store_has_unsaved_progress (fw_session_get_store (session)), ==,
                       fw_session_get_save_error (session) != NULL);
      g_assert_true (limit > 1000 || fw_session_get_save_error (session) != NULL);

      fw_test_limit_files (0);
      fw_test_restart (&session, "");
      g_assert_cmpuint (count_stars (session), ==, 3);
      g_assert_cmpuint (fw_puzzle_progress_get_streak (fw_session_get_database (session)), ==, 1);
      g_clear_object (&session);
      fw_test_remove ("fourways");
    }
}

static void
save_again_cb (GObject      *source,
               GAsyncResult *result,
               gpointer      session)
{
  fw_session_save_async (session, fw_test_keep_result, g_object_get_data (session, "result"));
}

static void
test_save_that_is_asked_for_at_the_end_of_one_is_answered (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (GAsyncResult) result = NULL;

  g_object_set_data (G_OBJECT (session), "result", &result);
  fw_session_flush (session);
  fw_session_save_async (session, save_again_cb, session);
  fw_test_wait_until (result != NULL);
  g_assert_true (fw_store_save_finish (result));
}

static void
test_two_windows_keep_both_results (void)
{
  g_autoptr (FwSession) one = fw_test_new_session ("");
  g_autoptr (FwSession) other = fw_test_new_session ("");
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);
  FwDatabase     *database = fw_session_get_database (one);
  int             gain, loss;

  for (guint i = 0; i < 3; i++)
    fw_puzzle_progress_note_streak (database, &puzzles[i], TRUE);
  gain = fw_puzzle_progress_rate (database, &puzzles[500], TRUE);
  solve_level (one, 0);
  fw_session_flush (one);

  fw_puzzle_progress_note_streak (fw_session_get_database (other), &puzzles[0], FALSE);
  loss = fw_puzzle_progress_rate (fw_session_get_database (other), &puzzles[10], FALSE);
  solve_level (other, 1);
  fw_session_flush (other);

  fw_session_set_visible (one, TRUE);
  g_assert_true (gain > 0 && loss < 0);
  g_assert_cmpint (fw_puzzle_progress_get_rating (database), ==, 800 + gain + loss);
  g_assert_cmpuint (fw_puzzle_progress_get_best_streak (database), ==, 3);
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_ANY, &n_puzzles), ==, 4);
  g_assert_cmpuint (count_stars (one), ==, 6);
}

static void
test_damaged_database_is_set_aside_and_rebuilt (void)
{
  g_autofree char *path = fw_test_get_path (DATABASE);

  play_and_quit ();
  for (guint i = 0; i < 4; i++)
    {
      g_autoptr (GString) problems = g_string_new (NULL);
      g_autoptr (FwSession) session = NULL;
      g_autoptr (GBytes) sound = read_database ();
      gsize            size = g_bytes_get_size (sound);
      g_autofree char *bytes = g_memdup2 (g_bytes_get_data (sound, NULL), size);

      memset (bytes + (i == 0 ? 0 : 4096), 'x', i == 0 ? 100 : i == 1 ? size - 4096
                                                                      : 0);
      g_assert_true (g_file_set_contents (path, bytes, i == 2 ? size / 2 : size, NULL));
      if (i == 3)
        edit_database ("DROP TABLE stars");

      session = fw_test_start (problems);
      assert_is_all_there (session);
      fw_test_assert_contains (problems->str, "was damaged");
      g_assert_cmpuint (fw_test_count_files ("fourways/set-aside"), >, i);
    }
}

static void
test_damage_in_any_one_page_loses_nothing (void)
{
  g_autofree char *path = fw_test_get_path (DATABASE);
  g_autoptr (GBytes) sound = NULL;

  play_and_quit ();
  sound = read_database ();
  for (gsize page = 0; page < g_bytes_get_size (sound); page += 4096)
    {
      g_autofree char *bytes = g_memdup2 (g_bytes_get_data (sound, NULL), g_bytes_get_size (sound));
      g_autoptr (FwSession) session = NULL;

      memset (bytes + page, 0, 4096);
      g_assert_true (g_file_set_contents (path, bytes, g_bytes_get_size (sound), NULL));
      session = fw_test_new_session ("");
      fw_test_press_in (session, "UZ");
      fw_store_flush_and_scan (fw_session_get_store (session));

      g_assert_null (fw_session_get_save_error (session));
      assert_is_all_there (session);
    }
}

static void
test_missing_database_comes_back_from_its_backup (void)
{
  g_autoptr (FwSession) session = NULL;

  play_and_quit ();
  fw_test_remove (DATABASE);
  session = fw_test_new_session ("");
  assert_is_all_there (session);

  /* Also under a running window. */
  fw_session_flush (session);
  fw_test_remove (DATABASE);
  solve_level (session, 1);
  fw_test_restart (&session, "");
  g_assert_cmpuint (count_stars (session), ==, 6);
  g_assert_cmpuint (get_step (session), ==, 1);
}

static void
test_games_alone_give_back_records_and_stars (void)
{
  g_autoptr (FwSession) session = NULL;

  play_and_quit ();
  fw_test_write (DATABASE, "rubbish, and more than a little");
  fw_test_write (DATABASE ".backup", "rubbish");
  session = fw_test_new_session ("");

  g_assert_cmpuint (count_stars (session), ==, 3);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_SCORE), ==, 4);
  fw_session_flush (session);
  fw_test_assert_history ("3 5");
}

static void
test_backup_is_renewed_within_the_hour (void)
{
  g_autofree char *backup = fw_test_get_path (DATABASE ".backup");
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwDatabase) copy = NULL;

  fw_session_flush (session);
  g_assert_no_errno (g_utime (backup, &(struct utimbuf){ 0, g_get_real_time () / G_USEC_PER_SEC - 3601 }));
  pass_step (session, 0);
  fw_session_flush (session);

  copy = fw_database_open (backup);
  g_assert_cmpint (fw_database_get_number (copy, "SELECT step FROM lessons", NULL), ==, 1);
}

static void
test_newer_database_is_left_alone_and_games_are_still_saved (void)
{
  g_autoptr (FwSession) session = NULL;
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  play_and_quit ();
  edit_database ("PRAGMA user_version = 2");
  before = read_database ();

  session = fw_test_new_session ("");
  fw_test_press_in (session, "U");
  pass_step (session, 1);
  fw_session_flush (session);
  fw_test_assert_contains (fw_session_get_save_error (session), "newer version");
  g_assert_true (fw_store_has_unsaved_progress (fw_session_get_store (session)));
  g_assert_cmpuint (get_step (session), ==, 2);

  path = fw_test_get_saved_path (session);
  g_clear_object (&session);
  after = read_database ();
  text = fw_test_read (path);
  g_assert_true (g_bytes_equal (before, after));
  fw_test_assert_contains (text, "LDRU");
  g_assert_cmpuint (fw_test_count_files ("fourways/set-aside"), ==, 0);
}

static void
test_folder_that_cannot_be_written_can_be_read (void)
{
  g_autoptr (FwSession) session = NULL;

  play_and_quit ();
  fw_test_set_read_only ("fourways", TRUE);
  session = fw_test_new_session ("");
  assert_is_all_there (session);
  pass_step (session, 1);
  fw_session_flush (session);
  g_assert_nonnull (fw_session_get_save_error (session));

  fw_test_set_read_only ("fourways", FALSE);
  fw_test_restart (&session, "");
  g_assert_cmpuint (get_step (session), ==, 2);
}

static void
test_players_text_stays_text (void)
{
  g_autoptr (GArray) summaries = NULL;

  fw_test_write ("fourways/games/0123456789abcdef.fourways",
                 "fourways 2\ngame 2048\nsize 4\nseed 0\norigin score\nplayer '); DROP TABLE games; "
                 "--\nmoves 0\nend");
  summaries = fw_test_scan ();
  g_assert_cmpstr (g_array_index (summaries, FwSummary, 0).player, ==, "'); DROP TABLE games; --");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/store/looking-writes-nothing", test_looking_writes_nothing);
  fw_test_add ("/store/change-saves-itself", test_change_saves_itself);
  fw_test_add ("/store/what-is-earned-on-a-full-disk-is-saved-later-and-once",
               test_what_is_earned_on_a_full_disk_is_saved_later_and_once);
  fw_test_add ("/store/save-that-is-asked-for-at-the-end-of-one-is-answered",
               test_save_that_is_asked_for_at_the_end_of_one_is_answered);
  fw_test_add ("/store/two-windows-keep-both-results", test_two_windows_keep_both_results);
  fw_test_add ("/store/damaged-database-is-set-aside-and-rebuilt",
               test_damaged_database_is_set_aside_and_rebuilt);
  fw_test_add ("/store/damage-in-any-one-page-loses-nothing",
               test_damage_in_any_one_page_loses_nothing);
  fw_test_add ("/store/missing-database-comes-back-from-its-backup",
               test_missing_database_comes_back_from_its_backup);
  fw_test_add ("/store/games-alone-give-back-records-and-stars",
               test_games_alone_give_back_records_and_stars);
  fw_test_add ("/store/backup-is-renewed-within-the-hour", test_backup_is_renewed_within_the_hour);
  fw_test_add ("/store/newer-database-is-left-alone-and-games-are-still-saved",
               test_newer_database_is_left_alone_and_games_are_still_saved);
  fw_test_add ("/store/folder-that-cannot-be-written-can-be-read",
               test_folder_that_cannot_be_written_can_be_read);
  fw_test_add ("/store/players-text-stays-text", test_players_text_stays_text);

  return g_test_run ();
}
