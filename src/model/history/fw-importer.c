/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the saved game and the scores of GNOME 2048 into game files, on a thread. It leaves out
 * what an earlier import has brought, and goes on past a bad file. */

#include "model/history/fw-importer.h"

#include "core/format/fw-format.h"
#include "core/format/fw-gnome-2048.h"
#include "core/fw-text.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-index.h"

/* All that the thread touches. */
typedef struct
{
  GFile      *folder;
  char       *uri;
  GHashTable *known; /* the keys of what was imported before */
  FwImport    counts;
} Work;

/* What makes an imported score or board the same as another. A board's date does not, because GNOME 2048
 * writes an unchanged game again at every exit. */
static char *
get_key (const FwSummary *summary,
         const FwSetup   *setup)
{
  g_autofree char *size = fw_size_to_string (summary->rules.size);
  g_autofree char *board = setup != NULL && setup->has_board ? fw_board_to_string (&setup->board) : NULL;

  if (board != NULL)
    return g_strdup_printf ("%s %" G_GUINT64_FORMAT, board, setup->score);

  return g_strdup_printf ("%s %" G_GUINT64_FORMAT " %" G_GUINT64_FORMAT " %s", size, summary->result,
                          summary->date, summary->player);
}

static gboolean
find_known (Work    *work,
            GError **error)
{
  g_autoptr (GArray) summaries = fw_index_list (work->uri, 0, NULL, error);

  for (guint i = 0; summaries != NULL && i < summaries->len; i++)
    {
      const FwSummary *summary = &g_array_index (summaries, FwSummary, i);
      g_autoptr (GFile) file =
          summary->origin == FW_ORIGIN_IMPORT ? fw_data_folder_get_game (&summary->id) : NULL;
      g_autoptr (FwRecord) record = file != NULL ? fw_game_file_read (file, NULL, NULL) : NULL;

      if (record != NULL || summary->origin == FW_ORIGIN_SCORE)
        g_hash_table_add (work->known, get_key (summary, record != NULL ? &record->setup : NULL));
    }

  return summaries != NULL;
}

static gboolean
add_record (const FwRecord *record,
            Work           *work,
            GError        **error)
{
  FwId id = fw_id_new_random ();
  g_autoptr (GFile) file = fw_data_folder_get_game (&id);
  g_autoptr (GBytes) contents = fw_format_write (record);
  FwSummary summary;
  gboolean  is_new;

  fw_summary_init (&summary, &id, record, NULL);
  is_new = g_hash_table_add (work->known, get_key (&summary, &record->setup));
  if (is_new && !fw_data_folder_write (file, contents, error))
    return FALSE;

  work->counts.n_found++;
  work->counts.n_added += is_new;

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
import_game (GFile   *file,
             FwSetup *lost,
             Work    *work,
             GError **error)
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

  record->date = MIN (date, FW_MAX_DATE);

  return add_record (record, work, error);
}

/* The game that was @lost has a score here too, the latest of its value, and is not taken twice. */
static gboolean
import_scores (GFile         *file,
               FwSize         size,
               const FwSetup *lost,
               Work          *work,
               GError       **error)
{
  g_autofree char *text = read_text (file, error);
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) fw_record_free);
  gboolean is_sound;

  if (text == NULL)
    return FALSE;

  is_sound = fw_gnome_2048_read_scores (text, size, records, error) || fw_file_blame (file, error);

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
      if (!add_record (records->pdata[i], work, is_sound ? error : NULL))
        return FALSE;
    }

  return is_sound;
}

static gboolean
is_file (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

static void
import_folder (GFile   *folder,
               Work    *work,
               GError **first_error)
{
  g_autoptr (GFile) saved = g_file_get_child (folder, "saved");
  g_autofree char *name = g_file_get_basename (folder);
  FwSetup          lost = { 0 };

  /* A chooser that has gone into the right folder offers the one inside. */
  const char *prefix = g_strcmp0 (name, "scores") == 0 ? "" : "scores/";

  if (is_file (saved))
    import_game (saved, &lost, work, *first_error == NULL ? first_error : NULL);

  for (guint side = 3; side <= 5; side++)
    {
      g_autofree char *path = g_strdup_printf ("%sgrid%u", prefix, side);
      g_autoptr (GFile) scores = g_file_resolve_relative_path (folder, path);

      if (is_file (scores))
        import_scores (scores, (FwSize){ side, side }, &lost, work,
                       *first_error == NULL ? first_error : NULL);
    }
}

static void
import_in_thread (GTask        *task,
                  gpointer      source,
                  gpointer      data,
                  GCancellable *cancellable)
{
  g_autoptr (GFile) native = g_file_new_build_filename (g_get_user_data_dir (), "gnome-2048", NULL);
  g_autoptr (GFile) flatpak = g_file_new_build_filename (
      g_get_home_dir (), ".var/app/org.gnome.TwentyFortyEight/data/gnome-2048", NULL);
  Work   *work = data;
  GError *error = NULL;

  if (find_known (work, &error))
    {
      import_folder (work->folder != NULL ? work->folder : native, work, &error);
      if (work->folder == NULL)
        import_folder (flatpak, work, &error);
    }

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
work_free (gpointer data)
{
  Work *work = data;

  g_clear_object (&work->folder);
  g_hash_table_unref (work->known);
  g_free (work->uri);
  g_free (work);
}

/* Only a whole index can tell what is there already. */
static void
begin (GTask *task)
{
  FwStore *store = g_task_get_source_object (task);
  Work    *work = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (store, task);
  work->uri = g_strdup (fw_store_get_uri (store));
  g_task_run_in_thread (task, import_in_thread);
  g_object_unref (task);
}

void
fw_import_async (FwStore            *store,
                 GFile              *folder,
                 GAsyncReadyCallback callback,
                 gpointer            user_data)
{
  GTask *task = g_task_new (store, NULL, callback, user_data);
  Work  *work = g_new0 (Work, 1);

  g_set_object (&work->folder, folder);
  work->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_task_set_task_data (task, work, work_free);

  fw_store_scan (store);
  if (fw_store_is_scanning (store))
    g_signal_connect_swapped (store, "scanned", G_CALLBACK (begin), task);
  else
    begin (task);
}

gboolean
fw_import_finish (GAsyncResult *result,
                  FwImport     *import,
                  GError      **error)
{
  *import = ((Work *) g_task_get_task_data (G_TASK (result)))->counts;
  fw_store_scan (g_task_get_source_object (G_TASK (result)));

  return g_task_propagate_boolean (G_TASK (result), error);
}
