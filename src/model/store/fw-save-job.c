/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-save-job.h"

#include "core/format/fw-format.h"
#include "model/store/fw-attempts.h"

struct _FwSaveJob
{
  GArray     *writes;
  GFile      *slot_file;
  gboolean    slot_has_changed;
  GSource    *done;
  GThread    *thread;
  FwSlotEntry entries[FW_N_ROLES];
};

static void
clear_write (gpointer data)
{
  FwWrite *write = data;

  g_clear_pointer (&write->save.known, g_bytes_unref);
  g_clear_pointer (&write->record, fw_record_free);
}

GArray *
fw_writes_new (void)
{
  GArray *writes = g_array_new (FALSE, FALSE, sizeof (FwWrite));

  g_array_set_clear_func (writes, clear_write);

  return writes;
}

/* Someone may have removed the data folder, or a part of it. Returns whether there is work to do. */
static gboolean
look_for_losses (FwSaveJob *job)
{
  gboolean has_work = job->slot_has_changed;

  for (guint i = 0; i < job->writes->len; i++)
    {
      FwWrite *write = &g_array_index (job->writes, FwWrite, i);
      g_autoptr (GFile) file = fw_store_get_game_file (&write->save.id);

      if (write->save.known == NULL)
        {
          has_work |= write->record != NULL;
          continue;
        }

      if (write->kind < FW_WRITE_MOVES && !g_file_query_exists (file, NULL))
        write->kind = FW_WRITE_MOVES;
      if (write->roles != 0 && !g_file_query_exists (job->slot_file, NULL))
        job->slot_has_changed = TRUE;

      has_work |= write->kind != FW_WRITE_IF_GONE || job->slot_has_changed;
    }

  return has_work;
}

static gboolean
write_game (FwWrite *write,
            GError **error)
{
  g_autoptr (GBytes) contents = NULL;

  if (write->record != NULL && !fw_attempts_add (write->record, error))
    return FALSE;

  if (write->kind == FW_WRITE_IF_GONE || write->kind == FW_WRITE_DELETE ||
      (write->kind == FW_WRITE_CLOCK && fw_store_is_taken (&write->save)))
    return TRUE;

  contents =
      write->record != NULL ? fw_format_write (write->record) : g_bytes_ref (write->save.known);

  return fw_store_write_game (&write->save, contents, error);
}

/* If this fails, a file stays behind that the history does not list. */
static void
delete_game (FwSave *save)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&save->id);

  if (save->known != NULL && !fw_store_is_taken (save))
    g_file_delete (file, NULL, NULL);

  g_clear_pointer (&save->known, g_bytes_unref);
}

/* In this order the slot names a whole game at whatever moment the process dies. */
static gboolean
save (FwSaveJob *job,
      GError   **error)
{
  g_autoptr (FwStoreLock) lock = fw_store_lock (error);
  FwWrite *writes = (FwWrite *) job->writes->data;

  if (lock == NULL)
    return FALSE;

  for (guint i = 0; i < job->writes->len; i++)
    {
      if (!write_game (&writes[i], error))
        return FALSE;

      for (FwRole role = 0; role < FW_N_ROLES; role++)
        {
          if (writes[i].roles & 1 << role)
            job->entries[role].id = writes[i].save.id;
        }
    }

  if (job->slot_has_changed && !fw_slot_file_write (job->slot_file, job->entries, error))
    return FALSE;

  for (guint i = 0; i < job->writes->len; i++)
    {
      if (writes[i].kind == FW_WRITE_DELETE)
        delete_game (&writes[i].save);
    }

  return TRUE;
}

static gpointer
run (gpointer data)
{
  FwSaveJob *job = data;
  GError    *error = NULL;

  if (look_for_losses (job))
    save (job, &error);

  g_source_attach (job->done, NULL);

  return error;
}

FwSaveJob *
fw_save_job_start (GArray            *writes,
                   GFile             *slot_file,
                   const FwSlotEntry *entries,
                   gboolean           slot_has_changed,
                   GSourceFunc        done,
                   gpointer           user_data)
{
  FwSaveJob *job = g_new (FwSaveJob, 1);

  *job = (FwSaveJob){ writes, slot_file, slot_has_changed, g_timeout_source_new (0) };
  memcpy (job->entries, entries, sizeof job->entries);
  g_source_set_callback (job->done, done, user_data, NULL);

  /* Not a GTask, which cannot be waited for when the program ends. */
  job->thread = g_thread_new ("fw-save", run, job);

  return job;
}

gboolean
fw_save_job_finish (FwSaveJob *job,
                    GError   **error)
{
  GError *failure = g_thread_join (job->thread);

  g_source_destroy (job->done);
  g_source_unref (job->done);
  g_free (job);

  if (failure != NULL)
    g_propagate_error (error, failure);

  return failure == NULL;
}
