/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Start-up, the history and a save, with 100,000 games in the data folder.
 *
 * `bench-history FOLDER` builds them in FOLDER/data and leaves them there, for a window started
 * with XDG_DATA_HOME=FOLDER/data. A second run on that folder uses them again. */

#include <glib/gstdio.h>

#include "core/format/fw-format.h"
#include "fw-model-fixture.h"
#include "fw-times.h"
#include "model/history/fw-history.h"
#include "model/history/fw-statistics.h"

#define N_GAMES 100000
#define N_STARTS 21
#define N_LOADS 7
#define N_SAVES 15
#define FIRST_SEED 1000
#define FIRST_DATE 1700000000

/* Every fifth is a solved maze, and the others are lost by careless moves. Each has its own seed. */
static void
fill_history (void)
{
  guint64 n_moves = 0;

  for (guint i = 0; i < N_GAMES; i++)
    {
      FwSetup setup = fw_setup_default (i % 5 == 0 ? FW_KIND_MAZE : FW_KIND_TILES, FIRST_SEED + i);
      FwId    id = fw_id_new_random ();
      g_autoptr (FwGame) game = fw_game_new (&setup);
      g_autofree char *path = fw_data_folder_get_game_path (&id);
      g_autoptr (FwRecord) record = NULL;
      g_autoptr (GBytes) contents = NULL;

      fw_test_play (game, G_MAXUINT);
      record = fw_record_copy (fw_game_get_record (game));
      record->date = FIRST_DATE + i * 600;
      record->elapsed = 30000 + i % 1000 * 100;
      contents = fw_format_write (record);
      n_moves += record->cursor;

      g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (contents, NULL),
                                               (gssize) g_bytes_get_size (contents),
                                               G_FILE_SET_CONTENTS_NONE, 0644, NULL));
    }

  g_print ("%u games of %u moves on average\n", N_GAMES, (guint) (n_moves / N_GAMES));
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
      g_assert_cmpuint (fw_record_get_length (fw_test_get_record (session)), ==, 100);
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
  g_autofree char *path = fw_test_get_saved_path (session);

  for (guint i = 0; i < N_SAVES; i++)
    {
      gint64 start = g_get_monotonic_time ();

      fw_test_press_in (session, fw_game_get_can_redo (fw_session_get_game (session)) ? "Y" : "Z");
      fw_test_wait_until (is_saved (path, fw_session_get_game (session)));
      fw_times_add (times, start);
    }

  fw_times_print (times, "From a key until it is on the disk");
}

static void
time_indexing (void)
{
  gint64 start = g_get_monotonic_time ();

  g_object_unref (fw_test_new_store ());
  g_print ("Reading them all into the index, once: %.1f s\n", (g_get_monotonic_time () - start) / 1e6);
}

static void
time_listing (void)
{
  g_autoptr (GArray) to_list = fw_times_new ();
  g_autoptr (GArray) to_count = fw_times_new ();

  for (guint i = 0; i < N_LOADS; i++)
    {
      g_autoptr (FwSession) session = fw_test_new_session ("");
      g_autoptr (FwHistory) history = fw_history_new (fw_session_get_store (session));
      gint64 start = g_get_monotonic_time ();

      fw_history_load (history);
      while (g_list_model_get_n_items (G_LIST_MODEL (history)) < N_GAMES)
        g_main_context_iteration (NULL, TRUE);
      fw_times_add (to_list, start);

      start = g_get_monotonic_time ();
      g_array_unref (fw_statistics_collect (fw_history_get_summaries (history)));
      fw_times_add (to_count, start);
      fw_test_wait_until (!fw_history_is_loading (history));
    }

  fw_times_print (to_list, "Until all are listed");
  fw_times_print (to_count, "Their statistics");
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

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);

  if (!g_file_test (data, G_FILE_TEST_EXISTS))
    {
      begin_game ();
      time_start ("Starting a session with no history");
      fill_history ();
      time_indexing ();
    }

  time_start ("Starting a session with them");
  time_listing ();
  time_saving ();

  if (argc == 1)
    remove_folder (top);

  return EXIT_SUCCESS;
}
