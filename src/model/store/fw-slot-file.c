/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-slot-file.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

#define SLOT_GROUP "slot"
#define FORGOTTEN_GROUP "undone"

static const char *const role_keys[FW_N_ROLES] = { "current", "previous", "daily" };

GFile *
fw_slot_file_new (const FwRules *rules)
{
  g_autofree char *size = NULL;
  g_autofree char *name = NULL;

  if (rules == NULL)
    return fw_store_get_file ("current/side");

  size = fw_size_to_string (rules->size);
  name = g_strconcat ("current/", fw_kind_to_string (rules->kind), "-", size, NULL);

  return fw_store_get_file (name);
}

static FwSlotEntry
read_entry (GKeyFile *keys,
            FwRole    role)
{
  g_autofree char *id = g_key_file_get_value (keys, SLOT_GROUP, role_keys[role], NULL);
  g_autofree char *count = g_key_file_get_value (keys, FORGOTTEN_GROUP, role_keys[role], NULL);
  FwSlotEntry      entry = { .forgotten = -1 };

  if (id != NULL)
    fw_id_parse (g_strstrip (id), "", &entry.id);
  if (count != NULL)
    g_ascii_string_to_signed (g_strstrip (count), 10, 0, FW_MAX_COUNT, &entry.forgotten, NULL);

  return entry;
}

gboolean
fw_slot_file_parse (GBytes      *contents,
                    FwSlotEntry *entries,
                    GError     **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = fw_text_decode (contents, NULL);
  g_autofree char *lower = text != NULL ? g_ascii_strdown (text, -1) : NULL;

  if (lower == NULL || !g_key_file_load_from_data (keys, lower, -1, G_KEY_FILE_NONE, NULL) ||
      read_entry (keys, FW_ROLE_CURRENT).id.text[0] == '\0')
    return fw_fail (error, _ ("the text is damaged or cut short"));

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    entries[role] = read_entry (keys, role);

  return TRUE;
}

gboolean
fw_slot_file_read (GFile       *file,
                   FwSlotEntry *entries,
                   GError     **error)
{
  g_autoptr (GBytes) contents = fw_file_read (file, error);

  return contents != NULL &&
         (fw_slot_file_parse (contents, entries, error) || fw_file_blame (file, error));
}

static GBytes *
print_entries (const FwSlotEntry *entries)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  char *text;
  gsize size;

  /* The current game comes last, so that a file cut short is refused. */
  for (FwRole role = FW_N_ROLES; role-- > 0;)
    {
      if (entries[role].id.text[0] != '\0' && entries[role].forgotten >= 0)
        g_key_file_set_int64 (keys, FORGOTTEN_GROUP, role_keys[role], entries[role].forgotten);
    }

  for (FwRole role = FW_N_ROLES; role-- > 0;)
    {
      if (entries[role].id.text[0] != '\0' || role != FW_ROLE_DAILY)
        g_key_file_set_value (keys, SLOT_GROUP, role_keys[role], entries[role].id.text);
    }

  text = g_key_file_to_data (keys, &size, NULL);

  return g_bytes_new_take (text, size);
}

gboolean
fw_slot_file_write (GFile             *file,
                    const FwSlotEntry *entries,
                    GError           **error)
{
  g_autoptr (GBytes) contents = print_entries (entries);
  g_autoptr (GBytes) found = fw_file_read (file, NULL);

  if (entries[FW_ROLE_CURRENT].id.text[0] == '\0')
    return found == NULL || g_file_delete (file, NULL, error);

  return (found != NULL && g_bytes_equal (found, contents)) ||
         fw_store_write (file, contents, error);
}

GHashTable *
fw_slot_file_list_current (void)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GFile) folder = fw_store_get_file ("current");
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) file = g_file_get_child (folder, name);
      FwSlotEntry entries[FW_N_ROLES];

      /* A stray copy of a slot must not hide its game from the history. */
      if (g_regex_match_simple ("^((2048|maze)-[0-9]+x[0-9]+|side)$", name, 0, 0) &&
          fw_slot_file_read (file, entries, NULL))
        g_hash_table_add (ids, g_strdup (entries[FW_ROLE_CURRENT].id.text));
    }

  return ids;
}
