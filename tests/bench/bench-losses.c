/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-losses [--games=N] [--quick] FILE: where the engine loses on 4×4, by tile sum and formation.
 *
 * It plays on one thread until FILE has N games, and then prints its tables.
 * Each game is added to FILE as one line when it ends. So a run can be stopped and taken up again,
 * and a call without --games prints the tables of a run that is still going. */

#include <gio/gio.h>
#include <locale.h>

#include "fw-coach-fixture.h"
#include "fw-loss-report.h"

/* The published figures come from these seeds, so they must stay out of training and tuning. */
#define FIRST_SEED 2000000

/* Reads the whole lines of @path into @games, and sets @length to their bytes. */
static gboolean
read_games (const char *path,
            GPtrArray  *games,
            goffset    *length,
            GError    **error)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;
  if (!g_file_get_contents (path, &text, NULL, error))
    return FALSE;

  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; i + 1 < g_strv_length (lines); i++)
    {
      FwEngineGame *game = fw_engine_game_parse (lines[i], error);

      if (game == NULL)
        {
          g_prefix_error (error, "%s: line %u: ", path, i + 1);
          return FALSE;
        }

      g_ptr_array_add (games, game);
      *length += strlen (lines[i]) + 1;
    }

  return TRUE;
}

/* Plays until there are @n_games, and writes the new ones after the first @length bytes of @path. */
static gboolean
add_games (const char *path,
           goffset     length,
           const char *folder,
           FwEffort    effort,
           guint       n_games,
           GPtrArray  *games,
           GError    **error)
{
  g_autoptr (FwEngineData) data = fw_engine_data_open (folder, NULL);
  g_autoptr (FwEngine) engine = fw_engine_new (data);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileOutputStream) stream = NULL;

  /* Play could go on without the late stage, but its figures would mislead. */
  if (!fw_engine_data_load (data, (FwSize){ 4, 4 }, error) || *error != NULL)
    return FALSE;

  /* A run that was stopped may have left part of a line. */
  stream = g_file_append_to (file, G_FILE_CREATE_NONE, NULL, error);
  if (stream == NULL || !g_seekable_truncate (G_SEEKABLE (stream), length, NULL, error))
    return FALSE;

  while (games->len < n_games)
    {
      FwEngineGame    *game = fw_engine_game_play (engine, effort, FIRST_SEED + games->len);
      g_autofree char *line = fw_engine_game_to_line (game);

      g_ptr_array_add (games, game);
      if (!g_output_stream_write_all (G_OUTPUT_STREAM (stream), line, strlen (line), NULL, NULL,
                                      error))
        return FALSE;
    }

  return TRUE;
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (GPtrArray) games =
      g_ptr_array_new_with_free_func ((GDestroyNotify) fw_engine_game_free);
  g_autoptr (GError) error = NULL;
  g_autofree char   *folder = NULL;
  int                n_games = 0;
  gboolean           is_quick = FALSE;
  goffset            length = 0;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Play until FILE has this many games", "N" },
    { "quick", 0, 0, G_OPTION_ARG_NONE, &is_quick, "Play at the quick level, not at normal", NULL },
    { "engine", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Use this copy of the build's data/engine",
      "FOLDER" },
    G_OPTION_ENTRY_NULL
  };

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || argc != 2)
    {
      g_printerr ("Usage: bench-losses [--games=N] [--quick] [--engine=FOLDER] FILE\n");
      return EXIT_FAILURE;
    }

  if (folder == NULL)
    folder = g_strdup (fw_fixture_get_networks_folder ());

  if (!read_games (argv[1], games, &length, &error) ||
      (n_games > (int) games->len &&
       !add_games (argv[1], length, folder, is_quick ? FW_EFFORT_QUICK : FW_EFFORT_NORMAL, n_games,
                   games, &error)))
    {
      g_printerr ("%s\n", error != NULL ? error->message : "The engine cannot be loaded");
      return EXIT_FAILURE;
    }

  if (games->len == 0)
    {
      g_printerr ("%s has no game yet\n", argv[1]);
      return EXIT_FAILURE;
    }

  fw_loss_report_print (games);

  return EXIT_SUCCESS;
}
