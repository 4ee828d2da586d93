/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-game-file.h"

#include "core/format/fw-format.h"

FwRecord *
fw_game_file_read (GFile   *file,
                   GBytes **contents,
                   GError **error)
{
  g_autoptr (GBytes) bytes = fw_file_read (file, error);
  FwRecord *record;

  if (bytes == NULL)
    return NULL;

  record = fw_format_read (bytes, error);
  if (record == NULL)
    fw_file_blame (file, error);
  else if (contents != NULL)
    *contents = g_steal_pointer (&bytes);

  return record;
}

FwGame *
fw_game_file_load (GFile   *file,
                   GBytes **contents,
                   GError **error)
{
  g_autoptr (FwRecord) record = fw_game_file_read (file, contents, error);
  FwGame *game;

  if (record == NULL)
    return NULL;

  game = fw_game_new_for_record (record, error);
  if (game == NULL)
    fw_file_blame (file, error);

  return game;
}

static void
load_in_thread (GTask        *task,
                gpointer      file,
                gpointer      data,
                GCancellable *cancellable)
{
  GError *error = NULL;
  FwGame *game = fw_game_file_load (file, NULL, &error);

  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
fw_game_file_load_async (GFile              *file,
                         GCancellable       *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer            user_data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, user_data);

  g_task_run_in_thread (task, load_in_thread);
}

FwGame *
fw_game_file_load_finish (GAsyncResult *result,
                          GError      **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

gboolean
fw_game_file_save (GFile          *file,
                   const FwRecord *record,
                   GError        **error)
{
  g_autoptr (GBytes) bytes = fw_format_write_checked (record, error);
  g_autoptr (GCancellable) abandon = g_cancellable_new ();
  g_autoptr (GFileOutputStream) stream =
      bytes != NULL ? g_file_replace (file, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error) : NULL;
  gboolean written;

  if (stream == NULL)
    return fw_file_blame (file, error);

  written = g_output_stream_write_all (G_OUTPUT_STREAM (stream), g_bytes_get_data (bytes, NULL),
                                       g_bytes_get_size (bytes), NULL, NULL, error);

  /* A plain close, which is all that g_file_replace_contents() does after a failed write, would
   * put the half-written file in place of the old one. */
  if (!written)
    g_cancellable_cancel (abandon);
  if (!g_output_stream_close (G_OUTPUT_STREAM (stream), abandon, written ? error : NULL) ||
      !written)
    return fw_file_blame (file, error);

  return TRUE;
}

static void
save_in_thread (GTask        *task,
                gpointer      file,
                gpointer      record,
                GCancellable *cancellable)
{
  GError *error = NULL;

  if (fw_game_file_save (file, record, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
fw_game_file_save_async (GFile              *file,
                         const FwRecord     *record,
                         GAsyncReadyCallback callback,
                         gpointer            user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_task_data (task, fw_record_copy (record), (GDestroyNotify) fw_record_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
fw_game_file_save_finish (GAsyncResult *result,
                          GError      **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
