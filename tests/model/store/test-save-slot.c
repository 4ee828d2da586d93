/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Saving as it is played, and all that can go wrong with it. */

#include <glib/gstdio.h>

#include "fw-model-fixture.h"

#define SEEDED "2048-4x4-42"

static void
press (FwSession  *session,
       const char *keys)
{
  fw_test_press (fw_session_get_game (session), keys);
}

/* Leaves a game in progress with @keys, and returns the path of its file. */
static char *
play_and_quit (const char *keys)
{
  FwSession *session = fw_test_new_session ("--seed=42");

  press (session, keys);
  g_assert_finalize_object (session);

  return fw_test_get_saved_path ("2048-4x4");
}

static void
problem_cb (FwSession  *session,
            const char *message,
            char      **problem)
{
  g_assert_null (*problem);
  *problem = g_strdup (message);
}

static FwSession *
start (char **problem)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  FwSession *session = fw_session_new (settings);

  g_signal_connect (session, "problem", G_CALLBACK (problem_cb), problem);
  fw_test_launch (session, "");

  return session;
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

  press (session, "DR");
  fw_test_wait_until (file_has (path, "moves 3\nLDR\n"));
  press (session, "Z");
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
      press (session, "DZ");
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
  g_autofree char *problem = NULL;
  g_autofree char *kept = NULL;

  fw_test_write (path, contents);
  session = start (&problem);
  fw_test_play (fw_session_get_game (session), 2);
  fw_session_flush (session);

  fw_test_assert_contains (problem, aside);
  fw_test_assert_contains (problem, cause);
  kept = fw_test_read (aside);
  g_assert_cmpstr (kept, ==, contents);
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 2);
}

static void
test_unreadable_save_is_set_aside (void)
{
  assert_is_set_aside ("", "(the file is empty)");
  assert_is_set_aside ("fourways 1\ngame 2048\nsi", "cut short");
  assert_is_set_aside ("fourways 99\n", "newer Fourways");
  assert_is_set_aside ("fourways 1\ngame 2048\nsize 2\nseed 1\nboard 0,0/0,0\nmoves 0\nend",
                       "the board is empty");
  assert_is_set_aside ("fourways 1\ngame 2048\nsize 2\nseed 1\nboard 2,0/0,0\nmoves 1\nU\nend",
                       "move 1 (U) is not legal");
}

static void
test_damaged_slot_leaves_its_game_in_the_history (void)
{
  for (guint i = 0; i < 2; i++)
    {
      G_GNUC_UNUSED g_autofree char *path = play_and_quit ("LDR");
      g_autofree char               *problem = NULL;

      fw_test_write ("fourways/current/2048-4x4", "[slot]\ncurrent=0123");
      g_object_unref (start (&problem));
      fw_test_assert_contains (problem, i == 0 ? "set-aside/2048-4x4" : "set-aside/2-2048-4x4");
    }

  fw_test_assert_history ("3 3");
}

static void
test_save_from_windows_is_read_like_a_clean_one (void)
{
  g_autofree char *problem = NULL;
  g_autoptr (FwSession) session = NULL;

  fw_test_write ("fourways/current/2048-4x4",
                 "\ufeff[SLOT]\r\n\r\nCurrent = 0123456789ABCDEF \r\n");
  fw_test_write (
      "fourways/games/0123456789abcdef.fourways",
      "\ufefffourways 1\r\ngame 2048\r\nsize 4x4\r\nseed 42\r\nmoves 2\r\nLD\r\nend\r\n");
  session = start (&problem);
  press (session, "R");
  fw_session_flush (session);

  g_assert_null (problem);
  fw_test_assert_game (fw_session_get_game (session), SEEDED, "LDR");
  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 1);
}

static void
test_stray_files_are_ignored (void)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autofree char *backup = g_strconcat (path, ".bak", NULL);
  g_autofree char *contents = fw_test_read (path);
  g_autofree char *slot = fw_test_read ("fourways/current/2048-4x4");
  g_autofree char *problem = NULL;
  g_autoptr (FwSession) session = NULL;

  fw_test_write (backup, contents);
  fw_test_write ("fourways/games/notes.fourways", "stray");
  fw_test_write ("fourways/games/0123456789abcdef.fourways/file", "stray");
  fw_test_write ("fourways/current/folder/file", "stray");
  fw_test_write ("fourways/current/2048-4x4.bak", slot);

  session = start (&problem);
  g_assert_null (problem);
  fw_test_assert_game (fw_session_get_game (session), SEEDED, "LDR");

  fw_session_new_game (session);
  fw_session_flush (session);
  fw_test_assert_history ("3");
}

static void
test_slot_ignores_a_game_of_another_size (void)
{
  g_autofree char *path = play_and_quit ("LDR");
  g_autofree char *slot = fw_test_read ("fourways/current/2048-4x4");
  g_autoptr (FwSession) session = NULL;

  fw_test_write ("fourways/current/maze-20x20", slot);
  session = fw_test_new_session ("--game=maze");

  g_assert_true (FW_IS_MAZE_GAME (fw_session_get_game (session)));
  g_assert_true (file_has (path, "LDR"));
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
  press (session, "D");
  fw_test_wait_until (log->len > 0);
  fw_test_assert_contains (fw_session_get_save_error (session), cause);

  press (session, "R");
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
  g_autofree char *problem = NULL;
  g_autoptr (FwSession) session = NULL;

  fw_test_write ("fourways", "a file in the way");
  session = start (&problem);
  fw_test_play (fw_session_get_game (session), 3);
  fw_session_flush (session);

  g_assert_null (problem);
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
  press (busy, "DRU");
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
  press (busy, "DRU");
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

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/save-slot/moves-reach-the-disk-unasked", test_moves_reach_the_disk_unasked);
  fw_test_add ("/save-slot/moves-reach-the-disk-in-ceaseless-play",
               test_moves_reach_the_disk_in_ceaseless_play);
  fw_test_add ("/save-slot/unreadable-save-is-set-aside", test_unreadable_save_is_set_aside);
  fw_test_add ("/save-slot/damaged-slot-leaves-its-game-in-the-history",
               test_damaged_slot_leaves_its_game_in_the_history);
  fw_test_add ("/save-slot/save-from-windows-is-read-like-a-clean-one",
               test_save_from_windows_is_read_like_a_clean_one);
  fw_test_add ("/save-slot/stray-files-are-ignored", test_stray_files_are_ignored);
  fw_test_add ("/save-slot/slot-ignores-a-game-of-another-size",
               test_slot_ignores_a_game_of_another_size);
  fw_test_add ("/save-slot/full-disk-is-shown-and-retried", test_full_disk_is_shown_and_retried);
  fw_test_add ("/save-slot/read-only-folder-is-shown-and-retried",
               test_read_only_folder_is_shown_and_retried);
  fw_test_add ("/save-slot/play-goes-on-without-a-data-folder", test_play_goes_on_without_a_data_folder);
  fw_test_add ("/save-slot/session-that-is-ending-tells-of-no-error",
               test_session_that_is_ending_tells_of_no_error);
  fw_test_add ("/save-slot/idle-second-copy-erases-nothing", test_idle_second_copy_erases_nothing);
  fw_test_add ("/save-slot/idle-second-copy-does-not-fork-the-game",
               test_idle_second_copy_does_not_fork_the_game);
  fw_test_add ("/save-slot/two-copies-that-play-both-keep-their-game",
               test_two_copies_that_play_both_keep_their_game);

  return g_test_run ();
}
