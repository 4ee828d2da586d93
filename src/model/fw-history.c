/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-history.h"

#include "model/fw-catalog.h"
#include "model/fw-game-file.h"
#include "model/fw-object.h"

struct _FwHistoryItem
{
  GObject parent_instance;

  FwSummary summary;
  GBytes   *deleted_contents;
};

G_DEFINE_FINAL_TYPE (FwHistoryItem, fw_history_item, G_TYPE_OBJECT)

static void
fw_history_item_finalize (GObject *object)
{
  g_clear_pointer (&FW_HISTORY_ITEM (object)->deleted_contents, g_bytes_unref);

  G_OBJECT_CLASS (fw_history_item_parent_class)->finalize (object);
}

static void
fw_history_item_class_init (FwHistoryItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_history_item_finalize;
}

static void
fw_history_item_init (FwHistoryItem *self)
{
}

const FwSummary *
fw_history_item_get_summary (FwHistoryItem *self)
{
  return &self->summary;
}

/* A listed game. Its item is made when first asked for: a view needs few of them. */
typedef struct
{
  const FwSummary *summary;
  FwHistoryItem   *item;
} Row;

struct _FwHistory
{
  GObject parent_instance;

  GArray        *summaries;
  GArray        *rows;
  FwHistoryQuery query;
  guint          n_unreadable;
  GCancellable  *loading;
};

static void fw_history_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (FwHistory,
                               fw_history,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      fw_history_list_model_init))

static guint changed_signal;

static GType
fw_history_get_item_type (GListModel *model)
{
  return FW_TYPE_HISTORY_ITEM;
}

static guint
fw_history_get_n_items (GListModel *model)
{
  return FW_HISTORY (model)->rows->len;
}

static gpointer
fw_history_get_item (GListModel *model,
                     guint       position)
{
  FwHistory *self = FW_HISTORY (model);
  Row       *row;

  if (position >= self->rows->len)
    return NULL;

  row = &g_array_index (self->rows, Row, position);
  if (row->item == NULL)
    {
      row->item = g_object_new (FW_TYPE_HISTORY_ITEM, NULL);
      row->item->summary = *row->summary;
    }

  return g_object_ref (row->item);
}

static void
fw_history_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = fw_history_get_item_type;
  iface->get_n_items = fw_history_get_n_items;
  iface->get_item = fw_history_get_item;
}

static void
clear_row (gpointer row)
{
  g_clear_object (&((Row *) row)->item);
}

static int
compare_dates (gconstpointer one,
               gconstpointer other)
{
  const FwSummary *a = one;
  const FwSummary *b = other;

  return a->date != b->date ? (a->date > b->date ? 1 : -1) : strcmp (a->id.text, b->id.text);
}

static int
compare_results (gconstpointer a,
                 gconstpointer b)
{
  return fw_summary_compare_results (((const Row *) a)->summary, ((const Row *) b)->summary);
}

static gboolean
matches (const FwHistoryQuery *query,
         const FwSummary      *summary)
{
  return (!query->has_kind || summary->kind == query->kind) &&
         (query->size.cols == 0 || fw_size_equal (summary->size, query->size)) &&
         (!query->unaided ||
          (summary->undos == 0 && summary->hints == 0 && summary->origin != FW_ORIGIN_AUTOPLAY));
}

static void
list_rows (FwHistory *self)
{
  g_array_set_size (self->rows, 0);

  for (guint i = self->summaries->len; i-- > 0;)
    {
      Row row = { &g_array_index (self->summaries, FwSummary, i) };

      if (matches (&self->query, row.summary))
        g_array_append_val (self->rows, row);
    }

  if (self->query.by_result)
    g_array_sort (self->rows, compare_results);
}

static void
list_again (FwHistory *self)
{
  guint removed = self->rows->len;

  list_rows (self);
  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, self->rows->len);
}

static gboolean
find_row (FwHistory  *self,
          const FwId *id,
          guint      *position)
{
  for (*position = 0; *position < self->rows->len; (*position)++)
    {
      if (g_str_equal (g_array_index (self->rows, Row, *position).summary->id.text, id->text))
        return TRUE;
    }

  return FALSE;
}

/* Adds or removes one game, and reports its row alone, so that a view keeps its place. */
static void
set_present (FwHistory       *self,
             const FwSummary *summary,
             gboolean         present)
{
  guint    position;
  guint    index;
  gboolean was_listed = find_row (self, &summary->id, &position);
  gboolean is_listed;

  if (g_array_binary_search (self->summaries, summary, compare_dates, &index))
    g_array_remove_index (self->summaries, index);
  if (present)
    g_array_sort (g_array_append_vals (self->summaries, summary, 1), compare_dates);

  list_rows (self);
  is_listed = present && find_row (self, &summary->id, &position);
  if (was_listed || is_listed)
    g_list_model_items_changed (G_LIST_MODEL (self), position, was_listed, is_listed);
  g_signal_emit (self, changed_signal, 0);
}

static void
fw_history_finalize (GObject *object)
{
  FwHistory *self = FW_HISTORY (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_array_unref (self->rows);
  g_array_unref (self->summaries);

  G_OBJECT_CLASS (fw_history_parent_class)->finalize (object);
}

static void
fw_history_class_init (FwHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_history_finalize;

  changed_signal = fw_signal_new ("changed", klass, G_TYPE_NONE);
}

static void
fw_history_init (FwHistory *self)
{
  self->summaries = g_array_new (FALSE, FALSE, sizeof (FwSummary));
  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  g_array_set_clear_func (self->rows, clear_row);
}

FwHistory *
fw_history_new (void)
{
  return g_object_new (FW_TYPE_HISTORY, NULL);
}

static void
scan_in_thread (GTask        *task,
                gpointer      source,
                gpointer      n_unreadable,
                GCancellable *cancellable)
{
  GArray *summaries = fw_catalog_scan (n_unreadable, cancellable);

  g_array_sort (summaries, compare_dates);
  g_task_return_pointer (task, summaries, (GDestroyNotify) g_array_unref);
}

static void
scanned_cb (GObject      *source,
            GAsyncResult *result,
            gpointer      data)
{
  GArray    *summaries = g_task_propagate_pointer (G_TASK (result), NULL);
  FwHistory *self = data;

  /* Cancelled, and @self may be gone. */
  if (summaries == NULL)
    return;

  g_array_unref (self->summaries);
  self->summaries = summaries;
  self->n_unreadable = *(guint *) g_task_get_task_data (G_TASK (result));
  list_again (self);
  g_signal_emit (self, changed_signal, 0);
}

void
fw_history_load (FwHistory *self)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (FW_IS_HISTORY (self));

  fw_cancellable_renew (&self->loading);
  task = g_task_new (NULL, self->loading, scanned_cb, self);
  g_task_set_task_data (task, g_new0 (guint, 1), g_free);
  g_task_run_in_thread (task, scan_in_thread);
}

void
fw_history_set_query (FwHistory            *self,
                      const FwHistoryQuery *query)
{
  g_return_if_fail (FW_IS_HISTORY (self));

  self->query = *query;
  list_again (self);
}

GArray *
fw_history_get_summaries (FwHistory *self)
{
  return self->summaries;
}

guint
fw_history_get_n_unreadable (FwHistory *self)
{
  return self->n_unreadable;
}

gboolean
fw_history_delete (FwHistory     *self,
                   FwHistoryItem *item,
                   GError       **error)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&item->summary.id);
  g_autoptr (FwHistoryItem) alive = g_object_ref (item);
  g_autoptr (FwStoreLock) lock = fw_store_lock (error);
  g_autoptr (GBytes) contents = lock != NULL ? fw_file_read (file, error) : NULL;

  if (contents == NULL || !g_file_delete (file, NULL, error))
    return FALSE;

  g_clear_pointer (&lock, fw_store_unlock);
  g_clear_pointer (&alive->deleted_contents, g_bytes_unref);
  alive->deleted_contents = g_steal_pointer (&contents);
  set_present (self, &alive->summary, FALSE);

  return TRUE;
}

gboolean
fw_history_undelete (FwHistory     *self,
                     FwHistoryItem *item,
                     GError       **error)
{
  g_autoptr (FwStoreLock) lock = NULL;
  FwSave save = { item->summary.id };

  g_return_val_if_fail (item->deleted_contents != NULL, FALSE);

  lock = fw_store_lock (error);
  if (lock == NULL || !fw_store_write_game (&save, item->deleted_contents, error))
    return FALSE;

  g_clear_pointer (&lock, fw_store_unlock);
  g_bytes_unref (save.known);
  item->summary.id = save.id;
  set_present (self, &item->summary, TRUE);

  return TRUE;
}
