/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-save-job.h"

#include "core/format/fw-format.h"

struct _FwSaveJob
{
  GArray       *writes;
  GFile        *slot_file;
  const FwSave *current;
  const FwSave *previous;
  GSource      *done;
  GThread      *thread;
};

static gboolean
write_game (const FwWrite *write,
            GError       **error)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&write->save->id);
  g_autoptr (GBytes) contents = NULL;

  if (write->is_clock_only &&
      (fw_store_is_taken (write->save) || !g_file_query_exists (file, NULL)))
    return TRUE;

  contents = fw_format_write (write->record);
  return fw_store_write_game (write->save, contents, error);
}

/* If this fails, a game without moves stays behind, which nothing lists. */
static void
delete_game (const FwSave *save)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&save->id);

  if (!fw_store_is_taken (save))
    g_file_delete (file, NULL, NULL);
}

/* In this order the slot names a whole game at whatever moment the process dies. */
static gboolean
save (const FwSaveJob *job,
      GError         **error)
{
  g_autoptr (FwStoreLock) lock = fw_store_lock (error);
  const FwWrite *writes = (const FwWrite *) job->writes->data;
  const FwId     none = { 0 };

  if (lock == NULL)
    return FALSE;

  for (guint i = 0; i < job->writes->len; i++)
    {
      if (writes[i].record != NULL && !write_game (&writes[i], error))
        return FALSE;
    }

  if (job->current != NULL &&
      !fw_store_write_slot (job->slot_file, &job->current->id,
                            job->previous != NULL ? &job->previous->id : &none, error))
    return FALSE;

  for (guint i = 0; i < job->writes->len; i++)
    {
      if (writes[i].record == NULL)
        delete_game (writes[i].save);
    }

  return TRUE;
}

static gpointer
run (gpointer data)
{
  const FwSaveJob *job = data;
  GError          *error = NULL;

  save (job, &error);
  g_source_attach (job->done, NULL);

  return error;
}

FwSaveJob *
fw_save_job_start (GArray       *writes,
                   GFile        *slot_file,
                   const FwSave *current,
                   const FwSave *previous,
                   GSourceFunc   done,
                   gpointer      user_data)
{
  FwSaveJob *job = g_new (FwSaveJob, 1);

  *job = (FwSaveJob){ writes, slot_file, current, previous, g_timeout_source_new (0) };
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
