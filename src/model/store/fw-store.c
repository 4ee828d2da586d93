/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-store.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#include "core/format/fw-format.h"
#include "model/store/fw-file.h"

#define LOCK_TRIES 100
#define LOCK_PAUSE_US 10000

struct _FwStoreLock
{
  int fd;
};

/* Our own threads wait for each other here, however slow the disk. */
static GMutex turn;

static GFile *
get_file (const char *child,
          const char *grandchild)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "fourways", child, grandchild, NULL);
}

GFile *
fw_store_get_file (const char *name)
{
  return get_file (name, NULL);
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

static gboolean
make_parent (GFile   *file,
             GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);

  return g_mkdir_with_parents (g_file_peek_path (parent), 0700) == 0 ||
         fw_file_fail (parent, errno, error);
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

  g_mutex_lock (&turn);

  /* Any other failure means a file system without locks, where saving is still worth doing. */
  for (guint n = 1; flock (lock.fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; n++)
    {
      if (n == LOCK_TRIES)
        {
          g_close (lock.fd, NULL);
          g_mutex_unlock (&turn);
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("another program holds this lock"));
          fw_file_blame (file, error);
          return NULL;
        }

      g_usleep (LOCK_PAUSE_US);
    }

  return g_memdup2 (&lock, sizeof lock);
}

void
fw_store_unlock (FwStoreLock *lock)
{
  g_close (lock->fd, NULL);
  g_mutex_unlock (&turn);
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
fw_store_write (GFile   *file,
                GBytes  *contents,
                GError **error)
{
  return write_file (file, contents, G_FILE_SET_CONTENTS_NONE, error);
}

gboolean
fw_store_add (GFile    *file,
              GBytes   *contents,
              gboolean *added,
              GError  **error)
{
  *added = !g_file_query_exists (file, NULL);

  return !*added || write_file (file, contents, G_FILE_SET_CONTENTS_ONLY_EXISTING, error);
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
  FwId id = fw_store_is_taken (save) ? fw_id_new_random () : save->id;
  g_autoptr (GFile) file = fw_store_get_game_file (&id);

  if (!fw_store_write (file, contents, error))
    return FALSE;

  g_clear_pointer (&save->known, g_bytes_unref);
  *save = (FwSave){ id, g_bytes_ref (contents) };

  return TRUE;
}
