/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-history.h"

#include "model/fw-object.h"
#include "model/history/fw-history-scan.h"
#include "model/store/fw-file.h"
#include "model/store/fw-store.h"

/* Replaying this many games takes a few hundredths of a second. */
#define FIRST_BATCH 200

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

  FwSaveSlots   *slots;
  GArray        *summaries;
  GArray        *rows;
  FwHistoryQuery query;
  gboolean       has_current;
  guint          n_unreadable;
  GCancellable  *loading; /* NULL when done */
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
compare_results (gconstpointer a,
                 gconstpointer b)
{
  return fw_summary_compare_results (((const Row *) a)->summary, ((const Row *) b)->summary);
}

static gboolean
matches (const FwHistoryQuery *query,
         const FwSummary      *summary)
{
  return (!query->has_kind || summary->rules.kind == query->kind) &&
         (query->size.cols == 0 || fw_size_equal (summary->rules.size, query->size)) &&
         (!query->unaided ||
          (summary->undos == 0 && summary->hints == 0 &&
           fw_origin_get_rights (summary->origin)->is_counted));
}

static GArray *
list_rows (GArray               *summaries,
           const FwHistoryQuery *query)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (Row));

  g_array_set_clear_func (rows, clear_row);

  for (guint i = summaries->len; i-- > 0;)
    {
      Row row = { &g_array_index (summaries, FwSummary, i) };

      if (matches (query, row.summary))
        g_array_append_val (rows, row);
    }

  if (query->by_result)
    g_array_sort (rows, compare_results);

  return rows;
}

/* Hands the item of @old_row on to @row, if both show the same. */
static gboolean
keep_row (Row *old_row,
          Row *row)
{
  if (!fw_summary_equal (old_row->summary, row->summary))
    return FALSE;

  row->item = g_steal_pointer (&old_row->item);
  return TRUE;
}

/* Takes @summaries. It reports only the rows that differ, so that a view keeps its place. */
static void
list_again (FwHistory *self,
            GArray    *summaries)
{
  G_GNUC_UNUSED g_autoptr (GArray) old_summaries = self->summaries;
  g_autoptr (GArray) old_rows = self->rows;
  Row  *before = (Row *) old_rows->data;
  Row  *after;
  guint removed = old_rows->len;
  guint added;
  guint first = 0;

  self->summaries = summaries;
  self->rows = list_rows (summaries, &self->query);
  after = (Row *) self->rows->data;
  added = self->rows->len;

  for (; removed > 0 && added > 0 && keep_row (&before[first], &after[first]); removed--, added--)
    first++;
  while (removed > 0 && added > 0 &&
         keep_row (&before[first + removed - 1], &after[first + added - 1]))
    removed--, added--;

  if (removed > 0 || added > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), first, removed, added);
}

static void
set_present (FwHistory       *self,
             const FwSummary *summary,
             gboolean         present)
{
  GArray *summaries = g_array_copy (self->summaries);
  guint   index;

  if (g_array_binary_search (summaries, summary, fw_summary_compare_dates, &index))
    g_array_remove_index (summaries, index);
  if (present)
    g_array_sort (g_array_append_vals (summaries, summary, 1), fw_summary_compare_dates);

  /* A scan under way may have seen the folder as it was. */
  if (fw_history_is_loading (self))
    fw_history_load (self);

  list_again (self, summaries);
  g_signal_emit (self, changed_signal, 0);
}

static void
fw_history_finalize (GObject *object)
{
  FwHistory *self = FW_HISTORY (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->slots);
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
  self->rows = list_rows (self->summaries, &self->query);
}

FwHistory *
fw_history_new (FwSaveSlots *slots)
{
  FwHistory *self = g_object_new (FW_TYPE_HISTORY, NULL);

  g_set_object (&self->slots, slots);

  return self;
}

FwHistory *
fw_history_new_with_current (FwSaveSlots *slots)
{
  FwHistory *self = fw_history_new (slots);

  self->has_current = TRUE;

  return self;
}

typedef struct
{
  guint        limit;
  gboolean     has_current;
  FwScanReport scan;
} Load;

static void start_scan (FwHistory *self,
                        guint      limit);

static void
scan_in_thread (GTask        *task,
                gpointer      source,
                gpointer      data,
                GCancellable *cancellable)
{
  Load   *load = data;
  GArray *summaries = load->has_current
                          ? fw_history_scan_with_current (load->limit, &load->scan, cancellable)
                          : fw_history_scan (load->limit, &load->scan, cancellable);

  g_task_return_pointer (task, summaries, (GDestroyNotify) g_array_unref);
}

static void
scanned_cb (GObject      *source,
            GAsyncResult *result,
            gpointer      data)
{
  const Load *load = g_task_get_task_data (G_TASK (result));
  GArray     *summaries = g_task_propagate_pointer (G_TASK (result), NULL);
  FwHistory  *self = data;

  /* Cancelled, and @self may be gone. */
  if (summaries == NULL)
    return;

  g_clear_object (&self->loading);
  if (load->scan.n_skipped > 0)
    start_scan (self, G_MAXUINT);

  self->n_unreadable = load->scan.n_unreadable;
  list_again (self, summaries);
  g_signal_emit (self, changed_signal, 0);
}

static void
start_scan (FwHistory *self,
            guint      limit)
{
  g_autoptr (GTask) task = NULL;

  fw_cancellable_renew (&self->loading);
  task = g_task_new (NULL, self->loading, scanned_cb, self);
  g_task_set_task_data (task, g_memdup2 (&(Load){ limit, self->has_current }, sizeof (Load)),
                        g_free);
  g_task_run_in_thread (task, scan_in_thread);
}

static void
saved_cb (GObject      *source,
          GAsyncResult *result,
          gpointer      self)
{
  /* Else it was cancelled, and @self may be gone. */
  if (fw_save_slots_save_finish (result))
    start_scan (self, FIRST_BATCH);
}

void
fw_history_load (FwHistory *self)
{
  g_return_if_fail (FW_IS_HISTORY (self));

  if (self->slots == NULL)
    {
      start_scan (self, FIRST_BATCH);
      return;
    }

  /* The game that ended a moment ago belongs in the list. */
  fw_cancellable_renew (&self->loading);
  fw_save_slots_save_async (self->slots, self->loading, saved_cb, self);
}

gboolean
fw_history_is_loading (FwHistory *self)
{
  return self->loading != NULL;
}

void
fw_history_set_query (FwHistory            *self,
                      const FwHistoryQuery *query)
{
  g_return_if_fail (FW_IS_HISTORY (self));

  self->query = *query;
  list_again (self, g_array_ref (self->summaries));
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
  g_autoptr (GBytes) contents = fw_file_read (file, error);

  if (contents == NULL || !g_file_delete (file, NULL, error))
    return FALSE;

  if (self->slots != NULL)
    fw_save_slots_note_deletion (self->slots, &alive->summary.id);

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
  FwSave   save = { item->summary.id };
  gboolean written;

  g_return_val_if_fail (item->deleted_contents != NULL, FALSE);

  /* The same game may be back already, through an import. No lock is waited for: no other process
   * has a reason to write under this id. */
  save.known = g_bytes_ref (item->deleted_contents);
  written = fw_store_write_game (&save, item->deleted_contents, error);
  g_bytes_unref (save.known);

  if (!written)
    return FALSE;

  item->summary.id = save.id;
  set_present (self, &item->summary, TRUE);

  return TRUE;
}
