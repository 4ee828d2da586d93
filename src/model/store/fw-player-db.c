/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens player.db, and looks after it. A new one is filled from the backup, or else from the files
 * of an earlier release. A damaged one is set aside first, and a newer release's is left alone. */

#include "model/store/fw-player-db.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/fw-error.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-file.h"
#include "model/store/fw-schema.h"
#include "model/upgrade/fw-upgrade.h"

#define NAME "player.db"
#define BACKUP_NAME "player.db.backup"
#define BACKUP_SECONDS 3600

/* The index is made again from the game files. */
#define BACKED_UP (FW_TABLES_STARTS | FW_TABLES_NOTES | FW_TABLES_PROGRESS)

static char *
get_uri (const char *name,
         const char *query)
{
  g_autoptr (GFile) file = fw_data_folder_get_file (name);
  g_autofree char *uri = g_file_get_uri (file);

  return g_strconcat (uri, query, NULL);
}

char *
fw_player_db_get_uri (void)
{
  return get_uri (NAME, "?mode=rw");
}

/* A copy in memory, as for a backup. Making it reads every row, and so finds damage. */
static FwDatabase *
copy (const char *uri,
      GError    **error)
{
  g_autoptr (FwDatabase) database = fw_database_open (":memory:");

  if (!fw_schema_attach (database, uri, error))
    return NULL;

  fw_database_execute (database, "BEGIN");
  fw_schema_create (database, "main");
  fw_schema_copy (database, BACKED_UP);
  fw_database_execute (database, "COMMIT");

  return fw_database_check (database, error) ? g_steal_pointer (&database) : NULL;
}

static gboolean
check_all (FwDatabase *database,
           GError    **error)
{
  g_autofree char *uri = fw_player_db_get_uri ();
  g_autoptr (FwDatabase) whole = NULL;
  gboolean is_sound =
      fw_database_get_number (database, "SELECT integrity_check = 'ok' FROM pragma_integrity_check", NULL);

  fw_database_get_number (database, "SELECT stamp, " FW_SUMMARY_COLUMNS " FROM games", NULL);
  if (!fw_database_check (database, error))
    return FALSE;
  if (!is_sound)
    return fw_fail (error, _ ("the text is damaged or cut short"));

  whole = copy (uri, error);
  return whole != NULL;
}

/* All of it is one transaction, so a kill leaves the database empty, and the next start begins again. */
static gboolean
fill (FwDatabase *database,
      GVariant   *old_settings,
      char      **notice,
      GError    **error)
{
  /* A stand-in would look for it in memory, like itself. */
  g_autofree char *uri = get_uri (BACKUP_NAME, "?mode=ro&immutable=1&vfs=unix");
  g_autoptr (FwDatabase) backup = copy (uri, NULL);

  if (backup != NULL && !fw_schema_attach (database, uri, error))
    return FALSE;

  fw_database_execute (database, "BEGIN IMMEDIATE");

  /* Another program may have come first. */
  if (fw_database_get_number (database, "PRAGMA main.user_version", NULL) == 0)
    {
      fw_schema_create (database, "main");
      if (backup != NULL)
        fw_schema_copy (database, BACKED_UP);
      else if (!fw_upgrade_folder (database, old_settings, notice, error))
        return FALSE;
    }

  fw_database_execute (database, backup != NULL ? "COMMIT; DETACH stored" : "COMMIT");

  return fw_database_check (database, error);
}

static FwDatabase *
open_as_it_is (GVariant *old_settings,
               gboolean  is_suspect,
               char    **notice,
               GError  **error)
{
  g_autofree char *uri = get_uri (NAME, "");
  g_autoptr (FwDatabase) database = fw_database_open (uri);
  gint64 version = fw_database_get_number (database, "PRAGMA user_version", NULL);

  if (!fw_database_check (database, error) || (version != 0 && !fw_schema_check_version (version, error)))
    return NULL;

  /* With a write-ahead log no reader waits for a writer, and a commit does not wait for the disk. */
  fw_database_execute (database, "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
  if (!fw_database_check (database, error) ||
      (version == 0 ? !fill (database, old_settings, notice, error)
                    : is_suspect && !check_all (database, error)))
    return NULL;

  return g_steal_pointer (&database);
}

static gboolean
set_aside (GFile        *file,
           const GError *cause,
           char        **notice,
           GError      **error)
{
  g_autoptr (GFile) log = fw_data_folder_get_file (NAME "-wal");
  g_autoptr (GFile) log_index = fw_data_folder_get_file (NAME "-shm");
  G_GNUC_UNUSED g_autoptr (GFile) log_aside = fw_data_folder_set_aside (log, NULL);
  g_autoptr (GFile) aside = fw_data_folder_set_aside (file, error);
  g_autofree char *place = NULL;

  if (aside == NULL)
    return FALSE;

  g_file_delete (log_index, NULL, NULL);
  place = g_file_get_parse_name (aside);
  /* Translators: the first %s is a file's path, the second an error message. */
  *notice = g_strdup_printf (_ ("The file of your progress was damaged, and has been rebuilt from its "
                                "backup and your games. The damaged one is kept in %s (%s)."),
                             place, cause->message);

  return TRUE;
}

FwDatabase *
fw_player_db_open (GVariant *old_settings,
                   gboolean  is_suspect,
                   char    **notice,
                   GError  **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_file (NAME);
  g_autoptr (GError) cause = NULL;
  FwDatabase *database;

  if (!fw_data_folder_prepare (file, error))
    return NULL;

  database = open_as_it_is (old_settings, is_suspect, notice, &cause);
  if (g_error_matches (cause, FW_ERROR, FW_ERROR_INVALID))
    {
      g_autoptr (GError) damage = g_steal_pointer (&cause);

      if (set_aside (file, damage, notice, &cause))
        database = open_as_it_is (old_settings, FALSE, notice, &cause);
    }

  if (cause != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      fw_file_blame (file, error);
    }

  return database;
}

FwDatabase *
fw_player_db_open_stand_in (const char *uri,
                            GVariant   *old_settings)
{
  g_autofree char *notice = NULL;
  FwDatabase      *database = fw_database_open (uri);

  /* What could be read is better than nothing, as long as it is not stored. */
  if (!fill (database, old_settings, &notice, NULL))
    fw_database_execute (database, "COMMIT");

  return database;
}

gboolean
fw_player_db_needs_backup (void)
{
  g_autoptr (GFile) file = fw_data_folder_get_file (BACKUP_NAME);
  GStatBuf info;

  return g_stat (g_file_peek_path (file), &info) != 0 ||
         ABS (g_get_real_time () / G_USEC_PER_SEC - info.st_mtime) > BACKUP_SECONDS;
}

gboolean
fw_player_db_back_up (GError **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_file (BACKUP_NAME);
  g_autofree char *uri = fw_player_db_get_uri ();
  g_autoptr (FwDatabase) backup = copy (uri, error);
  g_autoptr (GBytes) contents = backup != NULL ? fw_database_serialize (backup) : NULL;

  return contents != NULL && fw_data_folder_write (file, contents, error);
}
