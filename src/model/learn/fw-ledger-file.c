/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads and writes the ledger as the store does games: atomically, and under its lock. */

#include "model/learn/fw-ledger-file.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

#define FILE_NAME "learning"

static GFile *
get_file (void)
{
  g_autoptr (GFile) games = fw_store_get_games_folder ();
  g_autoptr (GFile) folder = g_file_get_parent (games);

  return g_file_get_child (folder, FILE_NAME);
}

static FwLedger *
read_ledger (GFile   *file,
             GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = fw_file_read (file, &cause);
  FwLedger *ledger;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return fw_ledger_new ();

  if (contents == NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  ledger = fw_ledger_parse (contents, error);
  if (ledger == NULL)
    fw_file_blame (file, error);

  return ledger;
}

/* Needs the store's lock. */
static FwLedger *
read_or_set_aside (GFile   *file,
                   char   **notice,
                   GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFile) place = NULL;
  g_autofree char *path = NULL;
  FwLedger        *ledger = read_ledger (file, &cause);

  if (ledger != NULL)
    return ledger;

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

  return fw_ledger_new ();
}

FwLedger *
fw_ledger_file_load (char   **notice,
                     GError **error)
{
  g_autoptr (GFile) file = get_file ();
  g_autoptr (FwStoreLock) lock = NULL;
  FwLedger *ledger = read_ledger (file, NULL);

  /* A sound file needs no lock, and so can be read in a folder that cannot be written. */
  if (ledger != NULL)
    return ledger;

  lock = fw_store_lock (error);

  return lock != NULL ? read_or_set_aside (file, notice, error) : NULL;
}

gboolean
fw_ledger_file_save (const FwLedger *known,
                     const FwLedger *changes,
                     char          **notice,
                     GError        **error)
{
  g_autoptr (GFile) file = get_file ();
  g_autoptr (FwStoreLock) lock = fw_store_lock (error);
  g_autoptr (FwLedger) found = lock != NULL ? read_or_set_aside (file, notice, error) : NULL;
  g_autoptr (FwLedger) whole = fw_ledger_new ();
  g_autoptr (GBytes) contents = NULL;

  if (found == NULL)
    return FALSE;

  fw_ledger_overlay (whole, known);
  fw_ledger_overlay (whole, found);
  fw_ledger_overlay (whole, changes);
  contents = fw_ledger_print (whole);

  return g_file_set_contents_full (g_file_peek_path (file), g_bytes_get_data (contents, NULL),
                                   (gssize) g_bytes_get_size (contents),
                                   G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}
