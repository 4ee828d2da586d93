/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-slot-loader.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/fw-error.h"
#include "model/store/fw-file.h"

/* A byte a move, and so about a twentieth of a second. */
#define MUCH 64000

gboolean
fw_slot_loader_finds_much (GFile *file)
{
  FwSlotEntry entries[FW_N_ROLES];
  goffset     size = 0;

  if (!fw_slot_file_read (file, entries, NULL))
    return FALSE;

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    {
      FwId ids[] = { entries[role].id, fw_id_get_partner (&entries[role].id) };

      for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
        {
          g_autoptr (GFile) game = fw_store_get_game_file (&ids[i]);
          GStatBuf info;

          size += g_stat (g_file_peek_path (game), &info) == 0 ? info.st_size : 0;
        }
    }

  return size > MUCH;
}

static void
report (FwSlotContents *contents,
        GFile          *file,
        const GError   *error)
{
  g_autoptr (GFile) aside = NULL;
  g_autofree char *place = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return;

  /* A file that cannot be moved is safe where it is: the next game gets another name. */
  if (error->domain == FW_ERROR)
    aside = fw_store_set_aside (file, NULL);
  else
    contents->is_incomplete = TRUE;

  place = g_file_get_parse_name (aside != NULL ? aside : file);
  g_free (contents->problem);
  /* Translators: the first %s is a file's path, the second an error message. */
  contents->problem =
      g_strdup_printf (_ ("A saved game could not be opened. It is kept, untouched, in %s (%s)."),
                       place, fw_file_get_cause (file, error));
}

/* A slot file may have been copied under another name. Its games are then safe in the history. */
static gboolean
belongs (FwSavedGame   *saved,
         const FwRules *rules)
{
  const FwRules *found = &fw_game_get_setup (fw_saved_game_get_game (saved))->rules;

  return rules == NULL || (found->kind == rules->kind && fw_size_equal (found->size, rules->size));
}

static gboolean
is_named_before (const FwSlotEntry *entries,
                 FwRole             role)
{
  FwId partner = fw_id_get_partner (&entries[role].id);

  for (FwRole other = 0; other < role; other++)
    {
      if (fw_id_equal (&entries[other].id, &entries[role].id) ||
          fw_id_equal (&entries[other].id, &partner))
        return TRUE;
    }

  return FALSE;
}

FwSlotContents
fw_slot_loader_load (GFile         *file,
                     const FwRules *rules)
{
  g_autoptr (GError) error = NULL;
  FwSlotContents contents = { 0 };
  FwSlotEntry    entries[FW_N_ROLES];

  if (!fw_slot_file_read (file, entries, &error))
    {
      report (&contents, file, error);
      return contents;
    }

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    {
      g_autoptr (GFile) game_file = fw_store_get_game_file (&entries[role].id);

      if (entries[role].id.text[0] == '\0' || is_named_before (entries, role))
        continue;

      contents.games[role] = fw_saved_game_load (&entries[role], &error);
      if (error != NULL)
        report (&contents, game_file, error);
      else if (!belongs (contents.games[role], rules))
        g_clear_pointer (&contents.games[role], fw_saved_game_free);

      if (role == FW_ROLE_CURRENT && contents.is_incomplete)
        contents.unread = entries[role].id;

      g_clear_error (&error);
    }

  return contents;
}
