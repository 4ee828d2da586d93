/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The fixtures are data folders and settings that each release wrote. They must open whole for ever. */

#include "fw-model-fixture.h"
#include "model/history/fw-daily.h"
#include "model/history/fw-statistics.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-mistakes.h"
#include "model/learn/fw-puzzle-progress.h"
#include "model/maze/fw-journey.h"
#include "program/fw-paths.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define DECEMBER_29 20816 /* 2026 */

static GSettings *
open_settings (void)
{
  g_autofree char *path = fw_test_get_path ("settings");
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);
  g_autoptr (GSettings) usual = fw_paths_open_settings (NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  g_object_get (usual, "settings-schema", &schema, NULL);

  return g_settings_new_full (schema, backend, NULL);
}

static void
install (const char *release)
{
  g_autofree char *data = g_build_filename (release, "data/fourways", NULL);
  g_autofree char *settings = g_build_filename (release, "settings", NULL);

  fw_test_copy_fixture (data, "fourways");
  fw_test_copy_fixture (settings, "settings");
}

static FwSession *
start (void)
{
  g_autoptr (GSettings) settings = open_settings ();
  FwSession *session = fw_session_new (settings);

  fw_test_launch (session, "");
  fw_store_flush_and_scan (fw_session_get_store (session));

  return session;
}

static void
assert_shows (FwSession *session,
              FwOrigin   origin,
              guint64    seed,
              guint      n_moves)
{
  g_assert_cmpint (fw_test_get_record (session)->origin, ==, origin);
  g_assert_cmpuint (fw_test_get_record (session)->setup.seed, ==, seed);
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, n_moves);
}

/* Ended, then unfinished, of 2048 in one size. */
static void
assert_statistics (guint side,
                   guint n_ended,
                   guint n_unfinished)
{
  g_autoptr (GArray) summaries = fw_test_scan ();
  g_autoptr (GArray) all = fw_statistics_collect (summaries);
  const FwStatistics *found = (FwStatistics *) all->data;

  while (found->rules.size.cols != side || found->rules.size.rows != side)
    found++;

  g_assert_cmpuint (found->n_played, ==, n_ended + n_unfinished);
  g_assert_cmpuint (found->n_unfinished, ==, n_unfinished);
}

static void
assert_is_unchanged (const char *name,
                     const char *path)
{
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "fixtures", name, NULL);
  g_autoptr (GDir) dir = g_dir_open (source, 0, NULL);
  g_autofree char *before = dir == NULL ? fw_test_read (source) : NULL;
  g_autofree char *after = dir == NULL ? fw_test_read (path) : NULL;
  const char      *child;

  g_assert_true (dir != NULL || before != NULL);
  g_assert_cmpstr (after, ==, before);

  while (dir != NULL && (child = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child_name = g_build_filename (name, child, NULL);
      g_autofree char *child_path = g_build_filename (path, child, NULL);

      assert_is_unchanged (child_name, child_path);
    }
}

static void
assert_release_1_is_whole (void)
{
  g_autoptr (FwSession) session = start ();
  g_autofree char *style = g_settings_get_string (fw_session_get_settings (session), "maze-style");

  assert_is_unchanged ("release-1/data/fourways", "fourways");
  g_assert_cmpstr (style, ==, "classic");

  /* Autoplay's copy was in the player's slot. */
  assert_shows (session, FW_ORIGIN_AUTOPLAY, 5, 10);
  fw_session_restore (session);
  assert_shows (session, FW_ORIGIN_PLAY, 5, 6);

  /* A game had replaced the Daily Game, and two of its moves were undone. */
  fw_session_choose_size (session, (FwSize){ 4, 4 });
  assert_shows (session, FW_ORIGIN_PLAY, 7, 5);
  g_assert_true (fw_game_get_can_redo (fw_session_get_game (session)));
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_SCORE), ==, 1308);
  fw_session_restore (session);
  assert_shows (session, FW_ORIGIN_DAILY, 20261225, 9);

  /* A finished game was undone. Another move does not cut it short. */
  fw_session_choose_size (session, (FwSize){ 3, 3 });
  assert_shows (session, FW_ORIGIN_PLAY, 3, 9);
  fw_test_press_in (session, "U");
  fw_session_switch (session, FW_KIND_MAZE);
  assert_shows (session, FW_ORIGIN_PLAY, 5, 3);
  fw_test_launch (session, "--code=maze-5x4-7");
  assert_shows (session, FW_ORIGIN_PRACTICE, 7, 0);

  fw_session_flush (session);
  assert_statistics (3, 3, 0);
  assert_statistics (4, 2, 2);
}

static void
assert_progress_of_release_2 (FwDatabase *database)
{
  g_autoptr (GArray) days = fw_daily_list (database, FW_KIND_TILES);
  g_autoptr (GArray) reviews = fw_mistakes_list_reviews (database);
  FwJourney journey = fw_journey_load (database);
  FwMistake mistake;
  guint     n_puzzles;

  g_assert_cmpuint (days->len, ==, 2);
  g_assert_cmpstr (g_array_index (days, FwSummary, 0).id.text, ==, "7e88991c7a73d2c9");
  g_assert_cmpuint (fw_streak_count (database, DECEMBER_29), ==, 3);
  g_assert_true (journey.stars[0] == 3 && journey.stars[1] == 2 && journey.stars[2] == 0);
  g_assert_cmpuint (fw_lesson_progress_count_finished (database), ==, 1);
  g_assert_cmpuint (fw_lesson_progress_get_step (database, &fw_lessons[1]), ==, 1);
  g_assert_cmpuint (fw_puzzle_progress_get_rating (database), ==, 759);
  g_assert_cmpuint (fw_puzzle_progress_get_best_streak (database), ==, 2);
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_ANY, &n_puzzles), ==, 3);
  g_assert_false (fw_mistakes_pick (database, DECEMBER_29 + 1, &mistake));
  g_assert_true (fw_mistakes_pick (database, DECEMBER_29 + 2, &mistake));
  g_assert_true (mistake.played == FW_DIRECTION_DOWN && mistake.best == FW_DIRECTION_UP);
  g_assert_cmpuint (reviews->len, ==, 1);
  g_assert_cmpfloat (g_array_index (reviews, FwReviewed, 0).accuracy, ==, 5.6);
  g_assert_cmpuint (g_array_index (reviews, FwReviewed, 0).n_faults[4], ==, 6);
}

static void
assert_release_2_is_whole (void)
{
  g_autoptr (FwSession) session = start ();
  g_autoptr (GDateTime) day = g_date_time_new_local (2026, 12, 28, 12, 0, 0);

  assert_is_unchanged ("release-2/data/fourways", "fourways");
  assert_progress_of_release_2 (fw_session_get_database (session));

  /* The lost game and the line that goes on from it are one, beside two Daily Games. */
  assert_statistics (4, 3, 2);

  assert_shows (session, FW_ORIGIN_AUTOPLAY, 8, 9);
  fw_session_restore (session);
  assert_shows (session, FW_ORIGIN_PLAY, 8, 5);
  fw_session_restore (session);
  assert_shows (session, FW_ORIGIN_PLAY, 7, 30);
  fw_session_begin_daily (session, FW_KIND_TILES, day);
  assert_shows (session, FW_ORIGIN_DAILY, 20261228, 12);

  /* An opened file had taken the place of the player's game. */
  fw_test_launch (session, "--size=3");
  assert_shows (session, FW_ORIGIN_SHARED, 5, 6);
  fw_session_choose_size (session, (FwSize){ 3, 3 });
  assert_shows (session, FW_ORIGIN_PLAY, 3, 8);

  fw_session_switch (session, FW_KIND_MAZE);
  assert_shows (session, FW_ORIGIN_PLAY, 7, 6);
  g_assert_true (fw_maze_game_has_flag (FW_MAZE_GAME (fw_session_get_game (session)), 3));
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_EXTRA_MOVES), ==, 2);

  /* Only its mark is left of this attempt. */
  fw_test_launch (session, "--code=maze-5x4-9");
  assert_shows (session, FW_ORIGIN_PRACTICE, 9, 0);
}

static void
test_release_1_opens_whole (void)
{
  install ("release-1");
  assert_release_1_is_whole ();
}

static void
test_release_2_opens_whole (void)
{
  install ("release-2");
  assert_release_2_is_whole ();
}

/* A limit on the size of files ends the process at the very write that passes it. */
static gboolean
upgrade_until_killed (guint limit)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_NONE);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *text = g_strdup_printf ("%u", limit);
  g_autoptr (GSubprocess) child = NULL;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  child = g_subprocess_launcher_spawn (launcher, NULL, program, "--upgrade", text, NULL);
  g_assert_true (g_subprocess_wait (child, NULL, NULL));

  return g_subprocess_get_if_signaled (child) && g_subprocess_get_term_sig (child) == SIGKILL;
}

static void
die (int number)
{
  raise (SIGKILL);
}

static int
upgrade (guint limit)
{
  g_autoptr (GSettings) settings = open_settings ();
  g_autoptr (FwStore) store = NULL;

  fw_test_limit_files (limit);
  signal (SIGXFSZ, die);
  store = fw_store_new (settings);
  fw_store_flush_and_scan (store);

  return EXIT_SUCCESS;
}

static void
test_upgrade_that_is_killed_halfway_runs_again (void)
{
  guint n_kills = 0;

  for (guint limit = 100; limit < 200000; limit = limit * 2 + 100)
    {
      install ("release-1");
      n_kills += upgrade_until_killed (limit);
      assert_release_1_is_whole ();
      fw_test_remove ("fourways");

      install ("release-2");
      n_kills += upgrade_until_killed (limit);
      assert_release_2_is_whole ();
      fw_test_remove ("fourways");
    }

  g_assert_cmpuint (n_kills, >=, 16);
}

static void
test_upgrade_is_done_once (void)
{
  g_autoptr (FwSession) session = NULL;

  install ("release-2");
  session = start ();
  fw_test_launch (session, "--seed=99");
  fw_test_write ("fourways/journey", "fourways-journey 1\nmaze-4x4-3009-branching 3\nend");
  fw_test_restart (&session, "");

  assert_shows (session, FW_ORIGIN_PLAY, 99, 0);
  g_assert_cmpuint (fw_journey_load (fw_session_get_database (session)).stars[2], ==, 0);
}

static void
test_full_disk_shows_all_and_upgrades_later (void)
{
  g_autoptr (FwSession) session = NULL;

  install ("release-2");
  fw_test_limit_files (10);
  session = start ();
  g_assert_nonnull (fw_session_get_save_error (session));
  assert_shows (session, FW_ORIGIN_AUTOPLAY, 8, 9);
  assert_progress_of_release_2 (fw_session_get_database (session));

  fw_test_limit_files (0);
  g_clear_object (&session);
  assert_release_2_is_whole ();
}

static void
test_sound_lines_of_damaged_progress_are_kept (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;
  FwDatabase *database;
  FwMistake   mistake;

  fw_test_write ("fourways/journey",
                 "\ufeffFourways-Journey 1\r\n\r\n  maze-3x3-1014-branching\t3 \r\nEND\r\n");
  fw_test_write ("fourways/learning",
                 "fourways-learning 1\nlesson corner 2 0\nlesson merge 1 0 7\n"
                 "mistake 2199023255552,2/4,0 1 20815 10 3 1 1 2 8 0 250 100 900\nrating puzzles 1234 5");
  session = fw_test_start (problems);
  database = fw_session_get_database (session);

  fw_test_assert_contains (problems->str, "fourways/learning.");
  g_assert_cmpuint (fw_journey_load (database).stars[0], ==, 3);
  g_assert_cmpuint (fw_lesson_progress_get_step (database, &fw_lessons[1]), ==, 2);
  g_assert_true (fw_mistakes_pick (database, 20815, &mistake));
  g_assert_cmpuint (mistake.board.ranks[0], ==, 41);
  g_assert_cmpuint (fw_puzzle_progress_get_rating (database), ==, 800);
}

static void
test_progress_of_a_newer_release_is_left_alone (void)
{
  static const char *const paths[] = { "fourways/journey", "fourways/learning" };
  static const char *const texts[] = { "fourways-journey 2\nend", "fourways-learning 2\nnovelty\n" };

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (GString) problems = g_string_new (NULL);
      g_autofree char *text = NULL;

      fw_test_write (paths[i], texts[i]);
      g_object_unref (fw_test_start (problems));

      text = fw_test_read (paths[i]);
      g_assert_cmpstr (text, ==, texts[i]);
      fw_test_assert_contains (problems->str, paths[i]);
      fw_test_remove ("fourways");
    }
}

static void
test_slots_as_people_leave_them_lose_no_game (void)
{
  g_autoptr (FwSession) session = NULL;

  fw_test_write ("fourways/games/0123456789abcdef.fourways",
                 "\ufefffourways 1\r\ngame 2048\r\nsize 4x4\r\nseed 42\r\nmoves 2\r\nLD\r\nend\r\n");
  fw_test_write ("fourways/games/1111111111111111.fourways",
                 "fourways 1\ngame 2048\nsize 4\nseed 42\nmoves 1\nL\nend");
  fw_test_write ("fourways/current/2048-4x4", "\ufeff[SLOT]\r\n\r\nCurrent = 0123456789ABCDEF \r\n");
  fw_test_write ("fourways/current/2048-3x3", "[slot]\ncurrent=1111");
  fw_test_write ("fourways/current/2048-3x3.bak", "[slot]\ncurrent=1111111111111111\n");
  fw_test_write ("fourways/current/maze-20x20", "[slot]\ncurrent=0123456789abcdef\n");
  fw_test_write ("fourways/current/maze-5x5/file", "stray");

  session = fw_test_new_session ("");
  fw_test_press_in (session, "R");
  fw_test_assert_shown (session, "2048-4x4-42", "LDR");
  fw_session_flush (session);
  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 2);
  fw_test_assert_history ("1");

  fw_session_switch (session, FW_KIND_MAZE);
  g_assert_true (FW_IS_MAZE_GAME (fw_session_get_game (session)));
}

int
main (int    argc,
      char **argv)
{
  if (argc == 3 && g_str_equal (argv[1], "--upgrade"))
    return upgrade (g_ascii_strtoull (argv[2], NULL, 10));

  fw_test_init (&argc, &argv);

  fw_test_add ("/upgrade/release-1-opens-whole", test_release_1_opens_whole);
  fw_test_add ("/upgrade/release-2-opens-whole", test_release_2_opens_whole);
  fw_test_add ("/upgrade/upgrade-that-is-killed-halfway-runs-again",
               test_upgrade_that_is_killed_halfway_runs_again);
  fw_test_add ("/upgrade/upgrade-is-done-once", test_upgrade_is_done_once);
  fw_test_add ("/upgrade/full-disk-shows-all-and-upgrades-later",
               test_full_disk_shows_all_and_upgrades_later);
  fw_test_add ("/upgrade/sound-lines-of-damaged-progress-are-kept",
               test_sound_lines_of_damaged_progress_are_kept);
  fw_test_add ("/upgrade/progress-of-a-newer-release-is-left-alone",
               test_progress_of_a_newer_release_is_left_alone);
  fw_test_add ("/upgrade/slots-as-people-leave-them-lose-no-game",
               test_slots_as_people_leave_them_lose_no_game);

  return g_test_run ();
}
