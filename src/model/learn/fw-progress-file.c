/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and writes the progress as the store does games: atomically, and under its lock. */

#include "model/learn/fw-progress-file.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

#define FILE_NAME "learning"

static FwProgress *
read_progress (GFile   *file,
               GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = fw_file_read (file, &cause);
  FwProgress *progress;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return fw_progress_new ();

  if (contents == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  progress = fw_progress_parse (contents, error);
  if (progress == NULL)
    fw_file_blame (file, error);

  return progress;
}

/* Needs the store's lock. */
static FwProgress *
read_or_set_aside (GFile   *file,
                   char   **notice,
                   GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFile) place = NULL;
  g_autofree char *path = NULL;
  FwProgress      *progress = read_progress (file, &cause);

  if (progress != NULL)
    return progress;

  if (!g_error_matches (cause, FW_ERROR, FW_ERROR_INVALID))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  place = fw_store_set_aside (file, error);
  if (place == NULL)
    return NULL;

  path = g_file_get_parse_name (place);
  *notice = g_strdup_printf (
      _ ("The file of your learning progress is damaged. It is kept, untouched, in %s (%s)."), path,
      fw_file_get_cause (file, cause));

  return fw_progress_new ();
}

FwProgress *
fw_progress_file_load (char   **notice,
                       GError **error)
{
  g_autoptr (GFile) file = fw_store_get_file (FILE_NAME);
  g_autoptr (FwStoreLock) lock = NULL;
  FwProgress *progress = read_progress (file, NULL);

  /* A sound file needs no lock, and so can be read in a folder that cannot be written. */
  if (progress != NULL)
    return progress;

  lock = fw_store_lock (error);

  return lock != NULL ? read_or_set_aside (file, notice, error) : NULL;
}

gboolean
fw_progress_file_save (const FwProgress *known,
                       const FwProgress *changes,
                       char            **notice,
                       GError          **error)
{
  g_autoptr (GFile) file = fw_store_get_file (FILE_NAME);
  g_autoptr (FwStoreLock) lock = fw_store_lock (error);
  g_autoptr (FwProgress) found = lock != NULL ? read_or_set_aside (file, notice, error) : NULL;
  g_autoptr (FwProgress) whole = fw_progress_new ();
  g_autoptr (GBytes) contents = NULL;

  if (found == NULL)
    return FALSE;

  fw_progress_overlay (whole, known);
  fw_progress_overlay (whole, found);
  fw_progress_overlay (whole, changes);
  contents = fw_progress_print (whole);

  return fw_store_write (file, contents, error);
}
