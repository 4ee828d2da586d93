/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving as it is played, and all that can go wrong with it. */

#include <glib/gstdio.h>
#include <sys/resource.h>

#include "fw-model-fixture.h"
#include "model/store/fw-player-db.h"

#define SEEDED "2048-4x4-42"

/* Leaves a game in progress with @keys, and returns the path of its file. */
static char *
play_and_quit (const char *keys)
{
  FwSession *session = fw_test_new_session ("--seed=42");
  char      *path = fw_test_get_saved_path (session);

  fw_test_press_in (session, keys);
  g_assert_finalize_object (session);

  return path;
}

static gboolean
file_has (const char *path,
          const char *part)
{
  g_autofree char *contents = fw_test_read (path);

  return contents != NULL && strstr (contents, part) != NULL;
}

static void
test_moves_reach_the_disk_unasked (void)
{
  g_autofree char *path = play_and_quit ("L");
  g_autoptr (FwSession) session = fw_test_new_session ("");

  fw_test_press_in (session, "DR");
  fw_test_wait_until (file_has (path, "moves 3\nLDR\n"));
  fw_test_press_in (session, "Z");
  fw_test_wait_until (file_has (path, "cursor 2\n"));
}

/* A delay that each move put off again would never end. */
static void
test_moves_reach_the_disk_in_ceaseless_play (void)
{
  g_autofree char *path = play_and_quit ("L");
  g_autoptr (FwSession) session = fw_test_new_session ("");

  for (gint64 since = g_get_monotonic_time (); !file_has (path, "moves 2\n");)
    {
      fw_test_press_in (session, "DZ");
      fw_test_iterate (since, "a save");
    }
}

static void
assert_is_set_aside (const char *contents,
                     const char *cause)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autofree char *aside = g_build_filename ("fourways/set-aside", strrchr (path, '/'), NULL);
  g_autoptr (FwSession) session = NULL;
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autofree char *kept = NULL;

  fw_test_write (path, contents);
  session = fw_test_start (problems);
  fw_test_play (fw_session_get_game (session), 2);
  fw_session_flush (session);

  fw_test_assert_contains (problems->str, aside);
  fw_test_assert_contains (problems->str, cause);
  kept = fw_test_read (aside);
  g_assert_cmpstr (kept, ==, contents);
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 2);
}

static void
test_unreadable_save_is_set_aside (void)
{
  assert_is_set_aside ("", "(the file is empty)");
  assert_is_set_aside ("fourways 1\ngame 2048\nsi", "cut short");
  assert_is_set_aside ("fourways 1\ngame 2048\nsize 2\nseed 1\nboard 0,0/0,0\nmoves 0\nend",
                       "the board is empty");
  assert_is_set_aside ("fourways 1\ngame 2048\nsize 2\nseed 1\nboard 2,0/0,0\nmoves 1\nU\nend",
                       "move 1 (U) is not legal");
}

static void
test_game_of_a_newer_release_is_left_alone (void)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;

  fw_test_write (path, "fourways 99\n");
  session = fw_test_start (problems);
  fw_test_play (fw_session_get_game (session), 30);
  fw_session_new_game (session);
  fw_session_flush (session);

  fw_test_assert_contains (problems->str, "newer Fourways");
  g_assert_true (file_has (path, "fourways 99\n"));
}

static void
test_game_that_no_file_can_hold_is_told_and_stops_nothing (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = fw_test_start (problems);
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);

  fw_test_play (fw_session_get_game (session), 3);
  fw_setup_set_board (&setup, &(FwBoard){ { 2, 2 }, { 41 } });
  fw_session_begin (session, &setup);
  fw_test_play (fw_session_get_game (session), 1);
  fw_session_flush (session);

  g_assert_cmpstr (problems->str, ==, "This game cannot be saved: the game begins with a tile or a score that is too high for a file.\n");
  g_assert_null (fw_session_get_save_error (session));
  fw_test_restart (&session, "");
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 3);
}

static void
test_stray_files_are_ignored (void)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autofree char *backup = g_strconcat (path, ".bak", NULL);
  g_autofree char *contents = fw_test_read (path);
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;

  fw_test_write (backup, contents);
  fw_test_write ("fourways/games/notes.fourways", "stray");
  fw_test_write ("fourways/games/0123456789abcdef.fourways/file", "stray");

  session = fw_test_start (problems);
  g_assert_cmpstr (problems->str, ==, "");
  fw_test_assert_game (fw_session_get_game (session), SEEDED, "LDR");

  fw_session_new_game (session);
  fw_session_flush (session);
  fw_test_assert_history ("3");
}

static void
fill_disk (gboolean broken)
{
  fw_test_limit_files (broken ? 20 : 0);
}

static void
lock_folder (gboolean broken)
{
  fw_test_set_read_only ("fourways/games", broken);
}

static void
assert_failure_is_shown_and_retried (void (*set_broken) (gboolean),
                                     const char *cause)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autofree char *path = play_and_quit ("L");
  g_autoptr (FwSession) session = fw_test_new_session ("");

  fw_test_log_signals (session, "notify::save-error", log);
  set_broken (TRUE);
  fw_test_press_in (session, "D");
  fw_test_wait_until (log->len > 0);
  fw_test_assert_contains (fw_session_get_save_error (session), cause);

  fw_test_press_in (session, "R");
  fw_test_launch (session, "--seed=1");
  fw_test_launch (session, "--seed=2");
  fw_session_flush (session);
  fw_test_assert_log (log, "save-error");
  g_assert_true (file_has (path, "moves 1\nL\nend"));
  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 1);

  set_broken (FALSE);
  fw_test_wait_until (log->len > 0);
  g_assert_null (fw_session_get_save_error (session));
  fw_test_assert_history ("3");
}

static void
test_full_disk_is_shown_and_retried (void)
{
  assert_failure_is_shown_and_retried (fill_disk, "File too large");
}

static void
test_read_only_folder_is_shown_and_retried (void)
{
  assert_failure_is_shown_and_retried (lock_folder, "Permission denied");
}

static void
test_play_goes_on_without_a_data_folder (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;

  fw_test_write ("fourways", "a file in the way");
  session = fw_test_start (problems);
  fw_test_play (fw_session_get_game (session), 3);
  fw_session_flush (session);

  g_assert_cmpstr (problems->str, ==, "");
  fw_test_assert_contains (fw_session_get_save_error (session), "fourways: Not a directory");
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 3);
}

static void
test_session_that_is_ending_tells_of_no_error (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  FwSession *session = fw_test_new_session ("");

  fw_test_write ("fourways", "a file in the way");
  fw_test_log_signals (session, "notify::save-error", log);
  g_assert_finalize_object (session);

  fw_test_assert_log (log, "");
}

static void
test_idle_second_copy_erases_nothing (void)
{
  G_GNUC_UNUSED g_autofree char *path = play_and_quit ("L");
  g_autoptr (FwSession) busy = fw_test_new_session ("");
  g_autoptr (FwSession) idle = fw_test_new_session ("");

  fw_session_set_visible (idle, TRUE);
  fw_test_press_in (busy, "DRU");
  g_clear_object (&busy);
  g_clear_object (&idle);

  busy = fw_test_new_session ("");
  fw_test_assert_game (fw_session_get_game (busy), SEEDED, "LDRU");
  fw_test_assert_history ("");
}

static void
test_idle_second_copy_does_not_fork_the_game (void)
{
  g_autofree char *path = play_and_quit ("L");
  g_autoptr (FwSession) busy = fw_test_new_session ("");
  g_autoptr (FwSession) idle = fw_test_new_session ("");
  FwGame *game = fw_session_get_game (idle);

  fw_game_set_clock (game, fw_test_clock);
  fw_session_set_visible (idle, TRUE);
  fw_test_pass_time (1000);
  g_clear_object (&idle);
  fw_test_press_in (busy, "DRU");
  fw_session_flush (busy);

  g_assert_true (file_has (path, "LDRU"));
  fw_test_assert_history ("");
}

static void
test_two_copies_that_play_both_keep_their_game (void)
{
  G_GNUC_UNUSED g_autofree char *path = play_and_quit ("L");
  g_autoptr (FwSession) one = fw_test_new_session ("");
  g_autoptr (FwSession) other = fw_test_new_session ("");

  for (guint i = 0; i < 3; i++)
    {
      fw_test_play (fw_session_get_game (one), 1);
      fw_session_flush (one);
      fw_test_play (fw_session_get_game (other), 2);
      fw_session_flush (other);
    }

  fw_session_new_game (other);
  fw_session_flush (other);
  fw_test_assert_history ("4 7");
}

static void
test_beaten_line_that_a_second_copy_plays_on_has_its_own_undone_moves (void)
{
  g_autoptr (FwSession) one = fw_test_new_session ("--code=maze-5x4-7");
  g_autoptr (FwSession) other = NULL;

  fw_test_press_in (one, "RRDDDRUUURDDD");
  fw_test_press_in (one, "ZZZ");
  fw_session_flush (one);
  other = fw_test_new_session ("");

  /* This line finishes behind the first, and is dropped once play has gone on from it. */
  fw_test_press_in (one, "DZDDD");
  fw_session_flush (one);
  fw_test_press_in (one, "Z");
  fw_session_flush (one);

  fw_test_press_in (other, "D");
  fw_test_restart (&other, "");
  g_assert_cmpuint (fw_test_get_record (other)->forgotten, ==, 3);
}

static void
test_game_is_written_again_when_its_folder_is_removed (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LDR");
  fw_session_flush (session);
  fw_test_remove ("fourways");
  fw_test_restart (&session, "");
  fw_test_assert_shown (session, SEEDED, "LDR");

  fw_test_remove ("fourways/games");
  fw_session_new_game (session);
  fw_session_flush (session);
  fw_test_assert_history ("3");
}

static void
test_save_that_cannot_be_read_now_is_left_alone (void)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autoptr (FwSession) session = fw_test_new_session ("--size=3");
  g_autoptr (GString) problems = g_string_new (NULL);
  struct rlimit usual;

  fw_session_flush (session);
  fw_test_log_problems (session, problems);
  g_assert_no_errno (getrlimit (RLIMIT_NOFILE, &usual));
  g_assert_no_errno (setrlimit (RLIMIT_NOFILE, &(struct rlimit){ 0, usual.rlim_max }));
  fw_session_choose_size (session, (FwSize){ 4, 4 });
  g_assert_no_errno (setrlimit (RLIMIT_NOFILE, &usual));

  fw_test_assert_contains (problems->str, "Too many open files");
  g_assert_true (file_has (path, "moves 3\nLDR\n"));
  fw_test_restart (&session, "");
  g_assert_cmpuint (fw_test_count_files ("fourways/set-aside"), ==, 0);
  fw_session_undo (session);
  fw_test_assert_shown (session, SEEDED, "LDR");
}

static void
test_game_that_could_not_be_read_waits_behind_a_new_one (void)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autofree char *file = fw_test_get_path (path);
  g_autofree char *away = g_strconcat (file, ".away", NULL);
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;

  /* A link to itself fails as a bad disk does, for root too. */
  g_assert_no_errno (g_rename (file, away));
  g_assert_no_errno (symlink (file, file));
  session = fw_test_start (problems);
  fw_test_play (fw_session_get_game (session), 1);
  fw_session_flush (session);
  fw_test_assert_contains (problems->str, path);

  g_assert_true (g_file_test (file, G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_rename (away, file));
  fw_test_restart (&session, "");
  fw_session_restore (session);
  fw_test_assert_shown (session, SEEDED, "LDR");
}

static void
test_held_lock_is_an_error_that_blocks_nothing (void)
{
  g_autofree char *path = play_and_quit ("L");
  g_autofree char *uri = fw_player_db_get_uri ();
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwDatabase) other = fw_database_open (uri);
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GPtrArray) unsaved = NULL;

  fw_database_execute (other, "BEGIN IMMEDIATE");
  fw_test_press_in (session, "D");
  fw_session_save_async (session, fw_test_keep_result, &result);
  g_assert_null (fw_session_get_save_error (session));
  fw_test_wait_until (result != NULL);
  fw_test_assert_contains (fw_session_get_save_error (session), "player.db: database is locked");
  unsaved = fw_store_list_writes (fw_session_get_store (session));
  g_assert_cmpuint (unsaved->len, ==, 1);

  fw_database_execute (other, "COMMIT");
  fw_test_wait_until (fw_session_get_save_error (session) == NULL);
  g_assert_true (file_has (path, "moves 2\nLD\n"));
}

static void
test_long_game_is_loaded_on_a_thread (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) game = fw_test_new_game ("2048-9x9-1", "");
  FwId id;

  fw_test_play (game, 70000);
  id = fw_test_store (fw_game_get_record (game), 1);
  fw_session_resume (session, &id);
  fw_test_wait_until (!fw_session_get_loading (session));
  fw_test_launch (session, "--seed=42");
  fw_test_restart (&session, "");

  fw_session_choose_size (session, (FwSize){ 9, 9 });
  g_assert_true (fw_session_get_loading (session));
  g_assert_false (fw_session_get_can_undo (session));
  fw_session_switch (session, FW_KIND_TILES);
  g_assert_false (fw_session_get_loading (session));

  fw_session_choose_size (session, (FwSize){ 9, 9 });
  fw_test_wait_until (!fw_session_get_loading (session));
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 70000);
}

static void
test_coachs_moves_are_saved_at_most_every_two_seconds (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-9x9-1");
  g_autofree char *path = NULL;
  gint64           began;

  /* Each step of a scan would save what waits. */
  fw_session_lend_to_coach (session);
  fw_store_flush_and_scan (fw_session_get_store (session));
  path = fw_test_get_saved_path (session);

  fw_session_set_coach_playing (session, TRUE);
  began = g_get_monotonic_time ();
  fw_test_play (fw_session_get_game (session), 3);
  fw_test_wait_until (file_has (path, "moves 3\n"));
  g_assert_cmpint (g_get_monotonic_time () - began, >=, 2 * G_TIME_SPAN_SECOND);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/session-files/moves-reach-the-disk-unasked", test_moves_reach_the_disk_unasked);
  fw_test_add ("/session-files/moves-reach-the-disk-in-ceaseless-play",
               test_moves_reach_the_disk_in_ceaseless_play);
  fw_test_add ("/session-files/unreadable-save-is-set-aside", test_unreadable_save_is_set_aside);
  fw_test_add ("/session-files/game-of-a-newer-release-is-left-alone",
               test_game_of_a_newer_release_is_left_alone);
  fw_test_add ("/session-files/game-that-no-file-can-hold-is-told-and-stops-nothing",
               test_game_that_no_file_can_hold_is_told_and_stops_nothing);
  fw_test_add ("/session-files/stray-files-are-ignored", test_stray_files_are_ignored);
  fw_test_add ("/session-files/full-disk-is-shown-and-retried", test_full_disk_is_shown_and_retried);
  fw_test_add ("/session-files/read-only-folder-is-shown-and-retried",
               test_read_only_folder_is_shown_and_retried);
  fw_test_add ("/session-files/play-goes-on-without-a-data-folder",
               test_play_goes_on_without_a_data_folder);
  fw_test_add ("/session-files/session-that-is-ending-tells-of-no-error",
               test_session_that_is_ending_tells_of_no_error);
  fw_test_add ("/session-files/idle-second-copy-erases-nothing",
               test_idle_second_copy_erases_nothing);
  fw_test_add ("/session-files/idle-second-copy-does-not-fork-the-game",
               test_idle_second_copy_does_not_fork_the_game);
  fw_test_add ("/session-files/two-copies-that-play-both-keep-their-game",
               test_two_copies_that_play_both_keep_their_game);
  fw_test_add ("/session-files/beaten-line-that-a-second-copy-plays-on-has-its-own-undone-moves",
               test_beaten_line_that_a_second_copy_plays_on_has_its_own_undone_moves);
  fw_test_add ("/session-files/game-is-written-again-when-its-folder-is-removed",
               test_game_is_written_again_when_its_folder_is_removed);
  fw_test_add ("/session-files/save-that-cannot-be-read-now-is-left-alone",
               test_save_that_cannot_be_read_now_is_left_alone);
  fw_test_add ("/session-files/game-that-could-not-be-read-waits-behind-a-new-one",
               test_game_that_could_not_be_read_waits_behind_a_new_one);
  fw_test_add ("/session-files/held-lock-is-an-error-that-blocks-nothing",
               test_held_lock_is_an_error_that_blocks_nothing);
  fw_test_add ("/session-files/long-game-is-loaded-on-a-thread",
               test_long_game_is_loaded_on_a_thread);
  fw_test_add ("/session-files/coachs-moves-are-saved-at-most-every-two-seconds",
               test_coachs_moves_are_saved_at_most_every_two_seconds);

  return g_test_run ();
}
