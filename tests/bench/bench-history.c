/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Start-up, the history and a save, with 10,000 games in the data folder.
 *
 * `bench-history FOLDER` builds them in FOLDER/data and leaves them there, for a window started
 * with XDG_DATA_HOME=FOLDER/data and XDG_CACHE_HOME=FOLDER/cache. */

#include <glib/gstdio.h>

#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"
#include "fw-times.h"
#include "model/history/fw-history.h"
#include "model/history/fw-statistics.h"

#define N_GAMES 10000
#define N_DIFFERENT 100
#define N_STARTS 301
#define N_LOADS 7
#define N_SAVES 15
#define FIRST_DATE 1700000000

/* Every fifth is a solved maze. In the others the coach makes up to 1,000 moves, which is about a
 * win, and careless moves then end the game. */
static FwGame *
play_game (FwEngine *engine,
           guint     number)
{
  FwSetup  setup = fw_setup_default (number % 5 == 0 ? FW_KIND_MAZE : FW_KIND_TILES, number);
  FwGame  *game = fw_game_new (&setup);
  FwAdvice advice;

  fw_game_set_clock (game, fw_test_clock);
  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (30000 + 1000 * number);

  while (FW_IS_TILES_GAME (game) && fw_game_get_move_count (game) < 10 * number &&
         fw_engine_advise (engine, fw_tiles_game_get_board (FW_TILES_GAME (game)), &setup.rules,
                           FW_EFFORT_QUICK, &advice))
    fw_game_move (game, advice.best, FW_PRESS_STEP);

  fw_test_play (game, G_MAXUINT);

  return game;
}

static void
fill_history (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_moves = 0;

  for (guint i = 0; i < N_DIFFERENT; i++)
    g_ptr_array_add (games, play_game (engine, i));

  for (guint i = 0; i < N_GAMES; i++)
    {
      FwGame *game = g_ptr_array_index (games, i * 37 % N_DIFFERENT);

      fw_test_store (fw_game_get_record (game), FIRST_DATE + i * 3600);
      n_moves += fw_game_get_move_count (game);
    }

  g_print ("%u games of %u moves on average\n", N_GAMES, n_moves / N_GAMES);
}

static void
begin_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=1");

  fw_test_play (fw_session_get_game (session), 100);
}

static void
time_start (const char *what)
{
  g_autoptr (GArray) times = fw_times_new ();

  for (guint i = 0; i < N_STARTS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (FwSession) session = fw_test_new_session ("");

      fw_times_add (times, start);
      g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 100);
    }

  fw_times_print (times, what);
}

static gboolean
is_saved (const char *path,
          FwGame     *game)
{
  g_autofree char *contents = fw_test_read (path);
  g_autofree char *line = g_strdup_printf ("cursor %u\n", fw_game_get_move_count (game));

  return strstr (contents, line) != NULL;
}

static void
time_saving (void)
{
  g_autoptr (GArray) times = fw_times_new ();
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autofree char *path = fw_test_get_saved_path ("2048-4x4");

  for (guint i = 0; i < N_SAVES; i++)
    {
      gint64 start = g_get_monotonic_time ();

      fw_game_undo (fw_session_get_game (session));
      fw_test_wait_until (is_saved (path, fw_session_get_game (session)));
      fw_times_add (times, start);
    }

  fw_times_print (times, "From a key until it is on the disk (target 500 ms)");
}

static void
time_loading (gboolean with_cache)
{
  g_autofree char *cache = g_build_filename (g_get_user_cache_dir (), "fourways/history", NULL);
  g_autoptr (GArray) to_first = fw_times_new ();
  g_autoptr (GArray) to_all = fw_times_new ();

  for (guint i = 0; i < N_LOADS; i++)
    {
      g_autoptr (FwHistory) history = fw_history_new (NULL);
      gint64 start;

      if (!with_cache)
        g_unlink (cache);

      start = g_get_monotonic_time ();
      fw_history_load (history);
      fw_test_wait_until (g_list_model_get_n_items (G_LIST_MODEL (history)) > 0);
      fw_times_add (to_first, start);
      fw_test_wait_until (!fw_history_is_loading (history));
      g_array_unref (fw_statistics_collect (fw_history_get_summaries (history)));
      fw_times_add (to_all, start);
      g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (history)), ==, N_GAMES);
    }

  g_print ("The history %s its cache (target 200 ms)\n", with_cache ? "with" : "without");
  fw_times_print (to_first, "  Until the newest games are listed");
  fw_times_print (to_all, "  Until all are listed and counted");
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_folder (child);
    }

  g_remove (path);
}

int
main (int    argc,
      char **argv)
{
  g_autofree char *top =
      argc > 1 ? g_canonicalize_filename (argv[1], NULL) : g_dir_make_tmp ("fourways-XXXXXX", NULL);
  g_autofree char *data = g_build_filename (top, "data", NULL);
  g_autofree char *cache = g_build_filename (top, "cache", NULL);

  if (g_file_test (data, G_FILE_TEST_EXISTS))
    {
      g_printerr ("%s exists already\n", data);
      return EXIT_FAILURE;
    }

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_setenv ("XDG_CACHE_HOME", cache, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);

  begin_game ();
  time_start ("Starting a session with no history");
  fill_history ();
  time_start ("Starting a session with them");
  time_loading (FALSE);
  time_loading (TRUE);
  time_saving ();

  if (argc == 1)
    remove_folder (top);

  return EXIT_SUCCESS;
}
