/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/fw-position.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/fw-coach-option.h"
#include "core/format/fw-format.h"
#include "core/fw-error.h"
#include "core/fw-text.h"
#include "core/typed/fw-typed.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-places.h"
#include "model/store/fw-starts.h"

static FwGame *
load_game (const char *argument,
           GError    **error)
{
  g_autoptr (GFile) file = fw_file_new_for_argument (argument, NULL);

  return fw_game_file_load (file, NULL, error);
}

/* If it is read for advice, the window will count a hint in it. */
static FwGame *
load_game_in_progress (const FwSetup *setup,
                       gboolean       is_for_advice,
                       GError       **error)
{
  g_autoptr (FwStore) store = fw_command_open_store (FALSE, error);
  g_autofree char *size = fw_size_to_string (setup->rules.size);
  g_autoptr (GFile) file = NULL;
  FwGame *game;
  FwId    id;

  if (store == NULL)
    return NULL;

  id = fw_places_get (fw_store_get_database (store), FW_ROLE_LAST, &setup->rules);
  file = fw_data_folder_get_game (&id);
  if (!fw_id_is_set (&id) || !g_file_query_exists (file, NULL))
    {
      fw_fail (error, _ ("no game is in progress for --game=%s --size=%s"),
               fw_kind_to_string (setup->rules.kind), size);
      return NULL;
    }

  game = fw_game_file_load (file, NULL, error);
  if (game != NULL && is_for_advice && !fw_game_is_over (game))
    fw_starts_note_advice (fw_store_get_database (store), fw_game_get_setup (game));

  return game;
}

static char *
read_standard_input (GError **error)
{
  /* One byte more than the limit shows that it was passed. */
  g_autofree char *data = g_malloc (FW_MAX_FILE_SIZE + 1);
  gsize            size = fread (data, 1, FW_MAX_FILE_SIZE + 1, stdin);
  g_autoptr (GBytes) bytes = NULL;

  if (ferror (stdin))
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (errno), g_strerror (errno));
      return NULL;
    }

  if (size > FW_MAX_FILE_SIZE)
    {
      fw_fail (error, _ ("standard input is larger than the limit of 32 MiB"));
      return NULL;
    }

  bytes = g_bytes_new_static (data, size);
  return fw_text_decode (bytes, error);
}

static gboolean
press_keys (FwGame     *game,
            const char *keys,
            GError    **error)
{
  for (const char *key = keys; *key != '\0'; key++)
    {
      FwDirection direction;

      if (*key == 'Z')
        fw_game_undo (game);
      else if (*key == 'Y')
        fw_game_redo (game);
      else if (fw_direction_from_key (*key, &direction) &&
               !fw_game_move (game, direction, FW_PRESS_STEP) && fw_game_is_full (game))
        return fw_fail (error, _ ("the game has reached the limit of 10,000,000 moves"));
    }

  return TRUE;
}

/* One of the two reports is NULL. */
static int
run (char         **arguments,
     const char    *summary,
     FwPositionFunc report,
     FwCoachedFunc  coached_report)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (FwOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (GError) limit = NULL;
  g_autoptr (FwGame) game = NULL;
  g_autofree char   *moves = NULL;
  g_autofree char   *keys = NULL;
  g_autofree char   *save = NULL;
  g_autofree char   *coach_name = NULL;
  FwCoachKind        coach;
  gboolean           resume = FALSE;
  gboolean           json = FALSE;
  const GOptionEntry entries[] = {
    { "resume", 0, 0, G_OPTION_ARG_NONE, &resume, N_ ("Read the window’s game in progress"), NULL },
    { "moves", 0, 0, G_OPTION_ARG_STRING, &moves,
      N_ ("Press L, R, U, D, Z (undo) and Y (redo); - reads standard input"), N_ ("KEYS") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save, N_ ("Write the game to a file"), N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL
  };
  const GOptionEntry coach_entries[] = { FW_COACH_OPTION_ENTRY (&coach_name), G_OPTION_ENTRY_NULL };

  g_assert (report != NULL || coached_report != NULL);

  g_option_context_set_summary (context, summary);
  if (coached_report != NULL)
    g_option_context_add_main_entries (context, coach_entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!fw_options_parse (&options, context, arguments, &error) ||
      !fw_coach_option_parse (coach_name, &coach, &error))
    return fw_report (error, FW_EXIT_USAGE);

  if (resume && (options.file != NULL || fw_options_begin_game (&options)))
    {
      fw_fail (&error, _ ("--resume cannot be used with a file or a new game"));
      return fw_report (error, FW_EXIT_USAGE);
    }

  if (g_strcmp0 (moves, "-") == 0)
    {
      g_free (moves);
      moves = read_standard_input (&error);
    }

  if (error == NULL)
    keys = fw_typed_read_keys (moves != NULL ? moves : "", &error);
  if (keys == NULL)
    {
      g_prefix_error (&error, "--moves: ");
      return fw_report (error, error->domain == FW_ERROR ? FW_EXIT_USAGE : FW_EXIT_FAILED);
    }

  if (options.file != NULL)
    game = load_game (options.file, &error);
  else if (resume)
    game = load_game_in_progress (&options.setup, coached_report != NULL, &error);
  else
    game = fw_game_new (&options.setup);

  if (game == NULL)
    return fw_report (error, FW_EXIT_FAILED);

  /* A game that meets the limit is still saved. */
  press_keys (game, keys, &limit);
  if (save != NULL && !fw_command_save (game, save, &error))
    return fw_report (error, FW_EXIT_FAILED);

  if (limit != NULL)
    return fw_report (limit, FW_EXIT_FAILED);

  return report != NULL ? report (game, json) : coached_report (game, coach, json);
}

int
fw_position_command (char         **arguments,
                     const char    *summary,
                     FwPositionFunc report)
{
  return run (arguments, summary, report, NULL);
}

int
fw_position_command_for_coach (char        **arguments,
                               const char   *summary,
                               FwCoachedFunc report)
{
  return run (arguments, summary, NULL, report);
}
