/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-importer.h"

#include "core/format/fw-format.h"
#include "core/format/fw-gnome-2048.h"
#include "core/fw-text.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

static gboolean
add_record (FwRecord *record,
            guint64   date,
            FwImport *import,
            GError  **error)
{
  g_autoptr (GBytes) identity = fw_format_write (record);
  FwId id = fw_id_new_for_contents (identity);
  g_autoptr (GFile) file = fw_store_get_game_file (&id);
  g_autoptr (GBytes) contents = NULL;
  gboolean added;

  /* After the id is made, because GNOME 2048 writes an unchanged game again at every exit. */
  record->date = date;
  contents = fw_format_write (record);

  if (!fw_store_add (file, contents, &added, error))
    return FALSE;

  import->n_found++;
  import->n_added += added;

  return TRUE;
}

static char *
read_text (GFile   *file,
           GError **error)
{
  g_autoptr (GBytes) bytes = fw_file_read (file, error);
  char *text = bytes != NULL ? fw_text_decode (bytes, error) : NULL;

  if (bytes != NULL && text == NULL)
    fw_file_blame (file, error);

  return text;
}

/* @lost receives the game if it is over. */
static gboolean
import_game (GFile    *file,
             FwSetup  *lost,
             FwImport *import,
             GError  **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_TIME_MODIFIED, G_FILE_QUERY_INFO_NONE, NULL, NULL);
  guint64 date =
      info != NULL ? g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED) : 0;
  g_autofree char *text = read_text (file, error);
  g_autoptr (FwRecord) record = NULL;

  if (text == NULL)
    return FALSE;

  record = fw_gnome_2048_read_game (text, error);
  if (record == NULL)
    return fw_file_blame (file, error);

  if (fw_board_is_over (&record->setup.board))
    *lost = record->setup;

  return add_record (record, MIN (date, FW_MAX_DATE), import, error);
}

/* The game that was @lost has a score here too, the latest of its value, and is not taken twice. */
static gboolean
import_scores (GFile         *file,
               FwSize         size,
               const FwSetup *lost,
               FwImport      *import,
               GError       **error)
{
  g_autofree char *text = read_text (file, error);
  g_autoptr (GPtrArray) records = NULL;

  if (text == NULL)
    return FALSE;

  records = fw_gnome_2048_read_scores (text, size, error);
  if (records == NULL)
    return fw_file_blame (file, error);

  for (guint i = records->len; i-- > 0 && fw_size_equal (lost->rules.size, size);)
    {
      if (((FwRecord *) records->pdata[i])->setup.score == lost->score)
        {
          g_ptr_array_remove_index (records, i);
          break;
        }
    }

  for (guint i = 0; i < records->len; i++)
    {
      FwRecord *record = g_ptr_array_index (records, i);

      if (!add_record (record, record->date, import, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_file (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

static void
import_folder (GFile    *folder,
               FwImport *import,
               GError  **first_error)
{
  g_autoptr (GFile) saved = g_file_get_child (folder, "saved");
  g_autofree char *name = g_file_get_basename (folder);
  FwSetup          lost = { 0 };

  /* A chooser that has gone into the right folder offers the one inside. */
  const char *prefix = g_strcmp0 (name, "scores") == 0 ? "" : "scores/";

  if (is_file (saved))
    import_game (saved, &lost, import, *first_error == NULL ? first_error : NULL);

  for (guint side = 3; side <= 5; side++)
    {
      g_autofree char *path = g_strdup_printf ("%sgrid%u", prefix, side);
      g_autoptr (GFile) scores = g_file_resolve_relative_path (folder, path);

      if (is_file (scores))
        import_scores (scores, (FwSize){ side, side }, &lost, import,
                       *first_error == NULL ? first_error : NULL);
    }
}

static void
import_in_thread (GTask        *task,
                  gpointer      folder,
                  gpointer      import,
                  GCancellable *cancellable)
{
  GError *error = NULL;

  if (folder != NULL)
    {
      import_folder (folder, import, &error);
    }
  else
    {
      g_autoptr (GFile) native =
          g_file_new_build_filename (g_get_user_data_dir (), "gnome-2048", NULL);
      g_autoptr (GFile) flatpak = g_file_new_build_filename (
          g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048", NULL);

      import_folder (native, import, &error);
      import_folder (flatpak, import, &error);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
fw_import_async (GFile              *folder,
                 GCancellable       *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer            user_data)
{
  g_autoptr (GTask) task = g_task_new (folder, cancellable, callback, user_data);

  g_task_set_task_data (task, g_new0 (FwImport, 1), g_free);
  g_task_run_in_thread (task, import_in_thread);
}

gboolean
fw_import_finish (GAsyncResult *result,
                  FwImport     *import,
                  GError      **error)
{
  *import = *(FwImport *) g_task_get_task_data (G_TASK (result));

  return g_task_propagate_boolean (G_TASK (result), error);
}
