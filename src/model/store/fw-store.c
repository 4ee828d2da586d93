/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/format/fw-format.h"
#include "core/fw-error.h"
#include "core/fw-text.h"
#include "model/store/fw-file.h"

#define SLOT_GROUP "slot"

struct _FwStoreLock
{
  int fd;
};

FwId
fw_id_new_random (void)
{
  FwId id;

  g_snprintf (id.text, sizeof id.text, "%08x%08x", g_random_int (), g_random_int ());

  return id;
}

FwId
fw_id_new_for_contents (GBytes *contents)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, contents);
  FwId             id;

  g_strlcpy (id.text, checksum, sizeof id.text);

  return id;
}

gboolean
fw_id_parse (const char *text,
             const char *suffix,
             FwId       *id)
{
  if (text == NULL || strspn (text, "0123456789abcdef") != FW_ID_LENGTH ||
      !g_str_equal (text + FW_ID_LENGTH, suffix))
    return FALSE;

  g_strlcpy (id->text, text, sizeof id->text);
  return TRUE;
}

static GFile *
get_file (const char *child,
          const char *grandchild)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "fourways", child, grandchild, NULL);
}

GFile *
fw_store_get_games_folder (void)
{
  return get_file ("games", NULL);
}

GFile *
fw_store_get_game_file (const FwId *id)
{
  g_autofree char *name = g_strconcat (id->text, ".fourways", NULL);

  return get_file ("games", name);
}

GFile *
fw_store_get_slot_file (FwKind kind,
                        FwSize size)
{
  g_autofree char *sides = fw_size_to_string (size);
  g_autofree char *name = g_strconcat (fw_kind_to_string (kind), "-", sides, NULL);

  return get_file ("current", name);
}

static gboolean
make_parent (GFile   *file,
             GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);

  return g_mkdir_with_parents (g_file_peek_path (parent), 0700) == 0 ||
         fw_file_fail (parent, errno, error);
}

static gboolean
read_id (GKeyFile   *keys,
         const char *key,
         FwId       *id)
{
  g_autofree char *text = g_key_file_get_value (keys, SLOT_GROUP, key, NULL);

  *id = (FwId){ 0 };

  return text != NULL && fw_id_parse (g_strstrip (text), "", id);
}

gboolean
fw_store_parse_slot (GBytes  *contents,
                     FwId    *current,
                     FwId    *previous,
                     GError **error)
{
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *text = fw_text_decode (contents, NULL);
  g_autofree char *lower = text != NULL ? g_ascii_strdown (text, -1) : NULL;

  if (lower == NULL || !g_key_file_load_from_data (keys, lower, -1, G_KEY_FILE_NONE, NULL) ||
      !read_id (keys, "current", current))
    return fw_fail (error, _ ("the text is damaged or cut short"));

  read_id (keys, "previous", previous);
  return TRUE;
}

gboolean
fw_store_read_slot (GFile   *slot,
                    FwId    *current,
                    FwId    *previous,
                    GError **error)
{
  g_autoptr (GBytes) contents = fw_file_read (slot, error);

  return contents != NULL &&
         (fw_store_parse_slot (contents, current, previous, error) || fw_file_blame (slot, error));
}

GHashTable *
fw_store_list_current (void)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GFile) folder = get_file ("current", NULL);
  g_autoptr (GDir) dir = g_dir_open (g_file_peek_path (folder), 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (GFile) slot = g_file_get_child (folder, name);
      FwId current, previous;

      /* A stray copy of a slot must not hide its game from the history. */
      if (g_regex_match_simple ("^(2048|maze)-[0-9]+x[0-9]+$", name, 0, 0) &&
          fw_store_read_slot (slot, &current, &previous, NULL))
        g_hash_table_add (ids, g_strdup (current.text));
    }

  return ids;
}

GFile *
fw_store_set_aside (GFile   *file,
                    GError **error)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autoptr (GFile) target = get_file ("set-aside", basename);

  for (guint n = 2; g_file_query_exists (target, NULL); n++)
    {
      g_autofree char *name = g_strdup_printf ("%u-%s", n, basename);

      g_object_unref (target);
      target = get_file ("set-aside", name);
    }

  if (!make_parent (target, error) ||
      !g_file_move (file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return NULL;

  return g_steal_pointer (&target);
}

FwStoreLock *
fw_store_lock (GError **error)
{
  g_autoptr (GFile) file = get_file ("lock", NULL);
  FwStoreLock lock;

  if (!make_parent (file, error))
    return NULL;

  lock.fd = g_open (g_file_peek_path (file), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (lock.fd < 0)
    {
      fw_file_fail (file, errno, error);
      return NULL;
    }

  /* Any other failure means a file system without locks, where saving is still worth doing. */
  while (flock (lock.fd, LOCK_EX) != 0 && errno == EINTR)
    continue;

  return g_memdup2 (&lock, sizeof lock);
}

void
fw_store_unlock (FwStoreLock *lock)
{
  g_close (lock->fd, NULL);
  g_free (lock);
}

static gboolean
write_file (GFile                *file,
            GBytes               *contents,
            GFileSetContentsFlags flags,
            GError              **error)
{
  return make_parent (file, error) &&
         (g_file_set_contents_full (g_file_peek_path (file), g_bytes_get_data (contents, NULL),
                                    g_bytes_get_size (contents),
                                    G_FILE_SET_CONTENTS_CONSISTENT | flags, 0600, error) ||
          fw_file_blame (file, error));
}

gboolean
fw_store_write_slot (GFile      *slot,
                     const FwId *current,
                     const FwId *previous,
                     GError    **error)
{
  char *text = g_strdup_printf ("[" SLOT_GROUP "]\nprevious=%s\ncurrent=%s\n", previous->text,
                                current->text);
  g_autoptr (GBytes) contents = g_bytes_new_take (text, strlen (text));
  g_autoptr (GBytes) found = fw_file_read (slot, NULL);

  return (found != NULL && g_bytes_equal (found, contents)) ||
         write_file (slot, contents, G_FILE_SET_CONTENTS_NONE, error);
}

static GBytes *
drop_clock (GBytes *contents)
{
  g_autoptr (FwRecord) record = fw_format_read (contents, NULL);

  if (record == NULL)
    return g_bytes_ref (contents);

  record->elapsed = 0;
  return fw_format_write (record);
}

/* A window that only showed the game has added to its time, which is no reason to keep two. */
static gboolean
is_same_game (GBytes *one,
              GBytes *other)
{
  g_autoptr (GBytes) timeless = NULL;
  g_autoptr (GBytes) other_timeless = NULL;

  if (g_bytes_equal (one, other))
    return TRUE;

  timeless = drop_clock (one);
  other_timeless = drop_clock (other);
  return g_bytes_equal (timeless, other_timeless);
}

gboolean
fw_store_is_taken (const FwSave *save)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&save->id);
  g_autoptr (GBytes) found = fw_file_read (file, NULL);

  if (found == NULL)
    return g_file_query_exists (file, NULL);

  return save->known == NULL || !is_same_game (found, save->known);
}

gboolean
fw_store_write_game (FwSave  *save,
                     GBytes  *contents,
                     GError **error)
{
  g_autoptr (GFile) file = NULL;

  if (fw_store_is_taken (save))
    save->id = fw_id_new_random ();

  file = fw_store_get_game_file (&save->id);
  if (!write_file (file, contents, G_FILE_SET_CONTENTS_NONE, error))
    return FALSE;

  g_clear_pointer (&save->known, g_bytes_unref);
  save->known = g_bytes_ref (contents);

  return TRUE;
}

gboolean
fw_store_add_game (const FwId *id,
                   GBytes     *contents,
                   gboolean   *added,
                   GError    **error)
{
  g_autoptr (GFile) file = fw_store_get_game_file (id);

  *added = !g_file_query_exists (file, NULL);

  return !*added || write_file (file, contents, G_FILE_SET_CONTENTS_ONLY_EXISTING, error);
}
