/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "model/store/fw-game-file.h"
#include "program/fw-paths.h"

gboolean
fw_command_parse_options (GOptionContext *context,
                          char          **arguments,
                          GError        **error)
{
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_autofree char *shown = NULL;

  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;
  if (rest[1] == NULL)
    return TRUE;

  shown = fw_text_excerpt (rest[1]);
  return fw_fail (error, _ ("“%s” is not expected here"), shown);
}

gboolean
fw_command_save (FwGame     *game,
                 const char *argument,
                 GError    **error)
{
  g_autoptr (GFile) file = fw_file_new_for_argument (argument, NULL);

  return fw_game_file_save (file, fw_game_get_record (game), error);
}

/* A folder that cannot be written can still be read, but a later release's cannot. */
FwStore *
fw_command_open_store (gboolean needs_all_games,
                       GError **error)
{
  g_autoptr (GSettings) settings = fw_paths_open_settings (error);
  g_autoptr (FwStore) store = settings != NULL ? fw_store_new (settings) : NULL;

  if (store == NULL)
    return NULL;

  if (needs_all_games)
    fw_store_flush_and_scan (store);
  else
    fw_store_flush (store);

  if (!g_error_matches (fw_store_get_error (store), FW_ERROR, FW_ERROR_NEWER))
    return g_steal_pointer (&store);

  g_propagate_error (error, g_error_copy (fw_store_get_error (store)));
  return NULL;
}
