/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-train-corner makes the data file of one of the coach's models. It is a tool for
 * developers, and is neither installed nor translated. */

#include <gio/gio.h>
#include <locale.h>

#include "coach/advice/tools/fw-corner-training.h"

static int
fail (const char *message,
      int         status)
{
  g_printerr ("fourways-train-corner: %s\n", message);

  return status;
}

static FwCornerValue *
refine (const char *path,
        guint64     seed,
        guint64     n_moves,
        GError    **error)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (path);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  FwCornerValue *value = bytes != NULL ? fw_corner_value_new (FW_MODEL_PRACTICED, bytes, error) : NULL;

  if (value != NULL)
    fw_corner_training_refine (value, seed, n_moves);

  return value;
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("FILE");
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree FwCornerValue *value = NULL;
  gboolean                  is_practiced = FALSE;
  gboolean                  refines = FALSE;
  gint64                    seed = 1;
  gint64                    n_moves = 150000000;
  const GOptionEntry        entries[] = {
           { "practiced", 0, 0, G_OPTION_ARG_NONE, &is_practiced,
             "Train the practiced model, not the textbook one", NULL },
           { "refine", 0, 0, G_OPTION_ARG_NONE, &refines,
             "Teach the practiced model in FILE the last stretch before 32768", NULL },
           { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "The seed of all games (1)", "N" },
           { "moves", 0, 0, G_OPTION_ARG_INT64, &n_moves, "The moves to learn from (150000000)", "N" },
           G_OPTION_ENTRY_NULL
  };

  setlocale (LC_ALL, "");
  g_option_context_set_summary (context, "Train a model of a person, and write its data to FILE");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (error->message, 2);

  if (argc != 2 || n_moves < 1)
    return fail ("give one file to write, and at least one move", 2);

  value = refines ? refine (argv[1], seed, n_moves, &error)
                  : fw_corner_training_run (is_practiced ? FW_MODEL_PRACTICED : FW_MODEL_TEXTBOOK, seed, n_moves);
  if (value == NULL)
    return fail (error->message, 1);

  bytes = fw_corner_value_to_bytes (value);
  if (!g_file_set_contents (argv[1], g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                            &error))
    return fail (error->message, 1);

  return 0;
}
