/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-write.h"

#include "core/format/fw-format.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-game-notes.h"
#include "model/store/fw-index.h"

FwWrite *
fw_write_new (FwWriteKind     kind,
              const FwId     *id,
              const FwRecord *record,
              FwGame         *game)
{
  FwWrite *self = g_new0 (FwWrite, 1);

  self->kind = kind;
  self->summary.id = *id;
  if (record != NULL)
    {
      self->record = fw_record_copy (record);
      fw_summary_init (&self->summary, id, record, game);
    }

  return self;
}

void
fw_write_free (FwWrite *self)
{
  g_clear_pointer (&self->record, fw_record_free);
  g_clear_pointer (&self->known, g_bytes_unref);
  g_clear_error (&self->refusal);
  g_free (self);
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

/* Whether writing @contents would overwrite anything that this program does not know. */
static gboolean
is_taken (FwWrite *self,
          GFile   *file,
          GBytes  *contents)
{
  g_autoptr (GBytes) found = fw_file_read (file, NULL);

  if (found == NULL)
    return g_file_query_exists (file, NULL);

  return !(self->known != NULL && is_same_game (found, self->known)) && !is_same_game (found, contents);
}

static gboolean
write_game (FwWrite    *self,
            FwDatabase *database,
            GError    **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (&self->summary.id);
  g_autoptr (GBytes) contents = NULL;

  g_clear_error (&self->refusal);
  contents = fw_format_write_checked (self->record, &self->refusal);
  self->is_taken = contents != NULL && is_taken (self, file, contents);
  if (contents == NULL || self->is_taken)
    return TRUE;

  if (!fw_data_folder_write (file, contents, error))
    return FALSE;

  g_clear_pointer (&self->known, g_bytes_unref);
  self->known = g_steal_pointer (&contents);
  fw_index_put (database, &self->summary, fw_index_stamp_file (&self->summary.id, NULL));
  fw_game_notes_keep_forgotten (database, &self->summary.id, self->record);

  return TRUE;
}

static gboolean
delete_game (const FwId *id,
             FwDatabase *database,
             GError    **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (id);

  if (g_file_query_exists (file, NULL) && !g_file_delete (file, NULL, error))
    return FALSE;

  fw_index_remove (database, id);
  return TRUE;
}

static gboolean
is_unplayed (const FwId *id)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (id);
  g_autoptr (FwRecord) record = fw_game_file_read (file, NULL, NULL);

  return record != NULL && !fw_record_is_worth_keeping (record);
}

gboolean
fw_write_run (FwWrite    *self,
              FwDatabase *database,
              GError    **error)
{
  if (self->record != NULL)
    return write_game (self, database, error);

  return self->kind != FW_WRITE_DELETE || delete_game (&self->summary.id, database, error);
}

static void
drop_beaten (FwWrite    *self,
             FwDatabase *database)
{
  g_autoptr (GArray) ids = fw_index_list_beaten (database, &self->summary.id);

  for (guint i = 0; i < ids->len; i++)
    {
      const FwId *id = &g_array_index (ids, FwId, i);

      /* Another window may still have that line, at an earlier point, and save it again. */
      if (delete_game (id, database, NULL))
        fw_game_notes_drop_forgotten (database, id);
    }
}

/* If a deletion fails, a file stays behind that nothing lists. */
void
fw_write_tidy (FwWrite    *self,
               FwDatabase *database)
{
  if (self->kind == FW_WRITE_MOVES && !self->is_taken && self->refusal == NULL)
    drop_beaten (self, database);
  else if (self->kind == FW_WRITE_DISCARD && is_unplayed (&self->summary.id))
    delete_game (&self->summary.id, database, NULL);
}
