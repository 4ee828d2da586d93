/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-cli endgame: solves an endgame, and prints the exact chance of each key at its start. */

#include "config.h"

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-meter.h"
#include "cli/fw-print.h"
#include "coach/exact/fw-endgame-solver.h"
#include "core/fw-error.h"
#include "core/fw-text.h"
#include "core/typed/fw-fold.h"
#include "core/typed/fw-typed.h"

static gboolean
read_endgame (const char *board_text,
              const char *tile_text,
              FwEndgame  *endgame,
              GError    **error)
{
  g_autofree char *tile = NULL;
  FwBoard          board;
  guint8           rank;

  if (board_text == NULL || tile_text == NULL)
    return fw_fail (error, _ ("give the endgame with --board and --tile"));

  if (!fw_typed_read_board (board_text, NULL, &board, error))
    {
      g_prefix_error (error, "--board: ");
      return FALSE;
    }

  tile = fw_fold (tile_text);
  if (!fw_rank_parse (tile, &rank, error))
    {
      g_prefix_error (error, "--tile: ");
      return FALSE;
    }

  return fw_endgame_init (endgame, &board, rank, error);
}

static void
show_progress (double   fraction,
               gpointer user_data)
{
  if (fw_meter_is_due (user_data))
    fw_meter_draw (user_data, _ ("Solving: %.0f%%"), 100 * fraction);
}

static FwEndgameTable *
solve (const FwEndgame *endgame,
       GError         **error)
{
  g_auto (FwMeter) meter = { 0 };
  FwEndgameOptions options = { .progress = show_progress, .user_data = &meter };

  return fw_endgame_solve (endgame, &options, NULL, error);
}

static void
print_json (const FwEndgameKeys *keys)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonObject *chances = json_object_new ();
  const char  best[] = { fw_direction_to_key (keys->best), '\0' };

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (keys->results[direction] != FW_ENDGAME_NO_MOVE)
      json_object_set_double_member (chances, (char[]){ fw_direction_to_key (direction), '\0' },
                                     keys->chances[direction]);

  json_object_set_object_member (object, "chances", chances);
  json_object_set_string_member (object, "best", keys->has_move ? best : NULL);
  fw_print_json (object);
}

static void
print_text (const FwEndgameKeys *keys)
{
  if (!keys->has_move)
    {
      g_print ("%s\n", _ ("Game Over"));
      return;
    }

  g_print (_ ("Best move: %s"), fw_direction_get_label (keys->best));
  g_print ("\n");

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      if (keys->results[direction] == FW_ENDGAME_NO_MOVE)
        continue;

      g_print ("%9.4f%%  %s", 100 * keys->chances[direction], fw_direction_get_label (direction));
      if (keys->results[direction] == FW_ENDGAME_FAILED)
        /* Translators: the held tiles are the big ones, which must stand still in an endgame. */
        g_print ("  %s", _ ("(shifts a held tile)"));
      g_print ("\n");
    }
}

int
fw_endgame_command (char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) copy = g_strdupv (arguments);
  g_autoptr (FwEndgameTable) table = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char   *board = NULL;
  g_autofree char   *tile = NULL;
  gboolean           json = FALSE;
  FwEndgame          endgame;
  FwEndgameKeys      keys;
  const GOptionEntry entries[] = {
    { "board", 0, 0, G_OPTION_ARG_STRING, &board, N_ ("Begin from this board"), N_ ("BOARD") },
    { "tile", 0, 0, G_OPTION_ARG_STRING, &tile,
      N_ ("The tile to merge, while it and all larger ones stand still"), "N" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, _ ("Print the exact chances in an endgame"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &copy, &error))
    return fw_report (error, FW_EXIT_USAGE);

  if (copy[1] != NULL)
    {
      g_autofree char *shown = fw_text_excerpt (copy[1]);

      fw_fail (&error, _ ("“%s” is not expected here"), shown);
      return fw_report (error, FW_EXIT_USAGE);
    }

  if (!read_endgame (board, tile, &endgame, &error) || (table = solve (&endgame, &error)) == NULL)
    return fw_report (error, FW_EXIT_USAGE);

  keys = fw_endgame_table_get_first_keys (table);
  (json ? print_json : print_text) (&keys);

  return EXIT_SUCCESS;
}
