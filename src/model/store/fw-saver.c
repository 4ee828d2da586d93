/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The saver opens player.db at its first batch, and again whenever the file has been replaced or is
 * suspected of damage. While that fails, as on a read-only disk or with a later release's file, a
 * stand-in in memory takes its place for reading. Statements are never run on the stand-in, so they
 * count as unsaved until the real file has them. */

#include "model/store/fw-saver.h"

#include "core/fw-error.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-file.h"
#include "model/store/fw-index-scan.h"
#include "model/store/fw-player-db.h"

struct _FwSaver
{
  GVariant   *old_settings;
  FwDatabase *database;
  FwDatabase *stand_in;
  gint64      version; /* changes with each commit of another connection */
  gboolean    is_suspect;
  gboolean    lacks_backup;

  FwIndexScan *scan;
  gboolean     lacks_scan; /* one was cut short by a failure */
  guint        n_unreadable;
};

FwSaver *
fw_saver_new (GVariant *old_settings)
{
  FwSaver *self = g_new0 (FwSaver, 1);

  self->old_settings = g_variant_ref_sink (old_settings);

  return self;
}

void
fw_saver_free (FwSaver *self)
{
  if (self->database != NULL && self->lacks_backup)
    fw_player_db_back_up (NULL);

  g_clear_pointer (&self->scan, fw_index_scan_free);
  g_clear_pointer (&self->database, fw_database_free);
  g_clear_pointer (&self->stand_in, fw_database_free);
  g_variant_unref (self->old_settings);
  g_free (self);
}

static FwDatabase *
get_database (FwSaver *self)
{
  return self->database != NULL ? self->database : self->stand_in;
}

static void
begin_scan (FwSaver *self)
{
  g_clear_pointer (&self->scan, fw_index_scan_free);
  self->scan = fw_index_scan_new ();
  self->lacks_scan = FALSE;
}

/* Returns FALSE if @error is set. Damage makes the next batch check the whole file. */
static gboolean
note_damage (FwSaver      *self,
             const GError *error)
{
  self->is_suspect |= g_error_matches (error, FW_ERROR, FW_ERROR_INVALID);

  return error == NULL;
}

static void
open_database (FwSaver *self,
               FwBatch *batch)
{
  if (self->database != NULL && !self->is_suspect && !fw_database_has_moved (self->database))
    return;

  g_clear_pointer (&self->database, fw_database_free);
  self->database =
      fw_player_db_open (self->old_settings, self->is_suspect, &batch->notice, &batch->error);

  if (self->database != NULL)
    {
      g_clear_pointer (&self->stand_in, fw_database_free);
      self->is_suspect = FALSE;
      batch->uri = fw_player_db_get_uri ();
    }
  else if (self->stand_in == NULL)
    {
      g_autofree char *name = g_uuid_string_random ();

      batch->uri = g_strdup_printf ("file:/%s?vfs=memdb", name);
      self->stand_in = fw_player_db_open_stand_in (batch->uri, self->old_settings);
    }

  if (batch->uri != NULL)
    begin_scan (self);
}

static gboolean
check (FwSaver *self,
       GError **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_file ("player.db");
  g_autoptr (GError) cause = NULL;

  fw_database_check (get_database (self), &cause);
  if (note_damage (self, cause))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return fw_file_blame (file, error);
}

/* Files come first, so that the database never names a game that is not there. If the program dies
 * in between, the next scan finds what the files have that the database lacks. A file that cannot be
 * written does not keep the others from it. */
static gboolean
save (FwSaver *self,
      FwBatch *batch,
      GError **error)
{
  FwDatabase *database = get_database (self);
  gboolean    has_written = TRUE;

  fw_database_execute (database, "BEGIN IMMEDIATE");
  if (!check (self, error))
    return FALSE;

  for (guint i = 0; i < batch->writes->len; i++)
    has_written &= fw_write_run (batch->writes->pdata[i], database, has_written ? error : NULL);

  if (!has_written)
    {
      fw_database_execute (database, "ROLLBACK");
      check (self, NULL);
      return FALSE;
    }

  for (guint i = 0; self->database != NULL && i < batch->statements->len; i++)
    fw_database_repeat (database, &g_array_index (batch->statements, FwStatement, i));

  fw_database_execute (database, "COMMIT");

  return check (self, error);
}

static void
tidy (FwSaver *self,
      FwBatch *batch)
{
  for (guint i = batch->writes->len; i-- > 0;)
    fw_write_tidy (batch->writes->pdata[i], self->database);

  check (self, NULL);
}

/* Whoever waits for a database needs it to know the newest games, so then the step is a long one. */
static void
scan (FwSaver *self,
      FwBatch *batch)
{
  FwDatabase *database = get_database (self);

  do
    batch->has_indexed |= fw_index_scan_step (self->scan, database) > 0;
  while (batch->is_awaited && fw_index_scan_is_listing (self->scan));

  self->lacks_scan = !check (self, NULL);
  if (fw_index_scan_is_done (self->scan))
    self->n_unreadable = fw_index_scan_get_n_unreadable (self->scan);
  if (fw_index_scan_is_done (self->scan) || self->lacks_scan)
    g_clear_pointer (&self->scan, fw_index_scan_free);
}

static void
back_up_in_time (FwSaver *self)
{
  g_autoptr (GError) error = NULL;

  self->lacks_backup = !fw_player_db_needs_backup () || !fw_player_db_back_up (&error);
  note_damage (self, error);
}

static void
run_once (FwSaver *self,
          FwBatch *batch)
{
  gboolean has_changes = !fw_batch_is_empty (batch);

  open_database (self, batch);
  batch->has_written = !has_changes || save (self, batch, batch->error == NULL ? &batch->error : NULL);
  if (batch->error != NULL)
    return;

  tidy (self, batch);
  if (self->lacks_scan)
    begin_scan (self);
  if (has_changes)
    back_up_in_time (self);
}

void
fw_saver_run (FwSaver *self,
              FwBatch *batch)
{
  gint64 version = self->version;

  self->is_suspect |= batch->is_suspect;
  run_once (self, batch);

  /* Damage that has only now come to light is mended at once. */
  if (self->is_suspect && self->database != NULL && batch->error != NULL)
    {
      g_clear_error (&batch->error);
      g_clear_pointer (&batch->uri, g_free);
      run_once (self, batch);
    }

  if (batch->begins_scan)
    begin_scan (self);
  if (self->scan != NULL && !batch->is_urgent)
    scan (self, batch);

  self->version = fw_database_get_number (get_database (self), "PRAGMA data_version", NULL);
  check (self, NULL);
  batch->has_news = batch->has_indexed || version != self->version;
  batch->is_scanning = self->scan != NULL || (self->is_suspect && batch->error == NULL);
  batch->n_unreadable = self->n_unreadable;

  if (!batch->is_scanning)
    fw_database_drop_cache (get_database (self));
}
