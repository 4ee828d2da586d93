/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of past games. A thread reads the summaries from the index and ranks them, and the query
 * picks rows from them. A row becomes an object only when a view asks for it, so a long history costs
 * little. */

#include "model/history/fw-history.h"

#include "model/fw-object.h"
#include "model/store/fw-index.h"
#include "model/store/fw-stored-games.h"

#define NEWEST_GAMES 1000

struct _FwHistoryItem
{
  GObject parent_instance;

  FwSummary summary;
  FwRecord *deleted;
};

G_DEFINE_FINAL_TYPE (FwHistoryItem, fw_history_item, G_TYPE_OBJECT)

static void
fw_history_item_finalize (GObject *object)
{
  g_clear_pointer (&FW_HISTORY_ITEM (object)->deleted, fw_record_free);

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

/* An entry of the ranking. With its own copy of the standing, sorting need not visit the summaries. */
typedef struct
{
  guint64 standing;
  guint   index; /* among the summaries */
} Rank;

struct _FwHistory
{
  GObject parent_instance;

  FwStore       *store;
  GArray        *summaries;
  GArray        *ranking; /* the best first, and of equals the newest */
  GArray        *rows;
  FwHistoryQuery query;
  GCancellable  *listing;    /* NULL when done */
  gboolean       is_partial; /* only the newest games have been asked for */
  gboolean       lacks_scan; /* the index may not have followed the files yet */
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
compare_ranks (gconstpointer one,
               gconstpointer other)
{
  const Rank *a = one;
  const Rank *b = other;

  return (a->standing > b->standing) - (a->standing < b->standing);
}

static GArray *
rank (GArray *summaries)
{
  GArray *ranking = g_array_sized_new (FALSE, FALSE, sizeof (Rank), summaries->len);

  for (guint i = summaries->len; i-- > 0;)
    {
      Rank entry = { fw_summary_get_standing (&g_array_index (summaries, FwSummary, i)), i };

      g_array_append_val (ranking, entry);
    }

  g_array_sort (ranking, compare_ranks);

  return ranking;
}

static gboolean
matches (const FwHistoryQuery *query,
         const FwSummary      *summary)
{
  return summary->is_listed && !summary->is_waiting && !fw_summary_is_level (summary) &&
         (!query->has_kind || summary->rules.kind == query->kind) &&
         (query->size.cols == 0 || fw_size_equal (summary->rules.size, query->size)) &&
         (!query->unaided ||
          (summary->undos == 0 && summary->hints == 0 &&
           fw_origin_get_rights (summary->origin)->is_counted));
}

static GArray *
list_rows (FwHistory *self)
{
  const FwSummary   *games = (const FwSummary *) self->summaries->data;
  guint              n_games = self->summaries->len;
  g_autofree guint8 *is_match = g_malloc (n_games);
  GArray            *rows = g_array_sized_new (FALSE, FALSE, sizeof (Row), n_games);

  g_array_set_clear_func (rows, clear_row);

  /* In the order of the ranking this would spend most of its time waiting for memory. */
  for (guint i = 0; i < n_games; i++)
    is_match[i] = matches (&self->query, &games[i]);

  for (guint i = 0; i < n_games; i++)
    {
      guint index = self->query.by_result ? g_array_index (self->ranking, Rank, i).index : n_games - 1 - i;
      Row   row = { &games[index] };

      if (is_match[index])
        g_array_append_val (rows, row);
    }

  return rows;
}

/* Hands the item of @old_row on to @row, if both show the same. */
static gboolean
keep_row (Row *old_row,
          Row *row)
{
  if (old_row->summary != row->summary && !fw_summary_equal (old_row->summary, row->summary))
    return FALSE;

  row->item = g_steal_pointer (&old_row->item);
  return TRUE;
}

/* It reports only the rows that differ, so that a view keeps its place. */
static void
list_again (FwHistory *self)
{
  g_autoptr (GArray) old_rows = self->rows;
  Row  *before = (Row *) old_rows->data;
  Row  *after;
  guint removed = old_rows->len;
  guint added;
  guint first = 0;

  self->rows = list_rows (self);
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
set_listed (FwHistory       *self,
            const FwSummary *summary,
            gboolean         is_listed)
{
  guint    index;
  gboolean is_there = g_array_binary_search (self->summaries, summary, fw_summary_compare_dates, &index);

  if (is_there)
    g_array_index (self->summaries, FwSummary, index).is_listed = is_listed;

  /* A listing under way may have seen the index as it was. */
  if (!is_there || self->listing != NULL)
    fw_history_load (self);

  list_again (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
fw_history_finalize (GObject *object)
{
  FwHistory *self = FW_HISTORY (object);

  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  g_clear_object (&self->store);
  g_array_unref (self->rows);
  g_array_unref (self->ranking);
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
  self->ranking = rank (self->summaries);
  self->rows = list_rows (self);
}

typedef struct
{
  char   *uri;
  guint64 since;

  /* What the thread has found. NULL if the index could not be read. */
  GArray *summaries;
  GArray *ranking;
} Listing;

static void
listing_free (gpointer data)
{
  Listing *listing = data;

  g_clear_pointer (&listing->summaries, g_array_unref);
  g_clear_pointer (&listing->ranking, g_array_unref);
  g_free (listing->uri);
  g_free (listing);
}

static void
list_in_thread (GTask        *task,
                gpointer      source,
                gpointer      data,
                GCancellable *cancellable)
{
  Listing *listing = data;

  listing->summaries = fw_index_list (listing->uri, listing->since, cancellable, NULL);
  if (listing->summaries != NULL)
    listing->ranking = rank (listing->summaries);

  g_task_return_boolean (task, TRUE);
}

static void
take_listing (FwHistory *self,
              Listing   *listing)
{
  /* The present rows point into it. */
  G_GNUC_UNUSED g_autoptr (GArray) old_summaries = self->summaries;

  g_array_unref (self->ranking);
  self->summaries = g_steal_pointer (&listing->summaries);
  self->ranking = g_steal_pointer (&listing->ranking);
  list_again (self);
}

static void
listed_cb (GObject      *source,
           GAsyncResult *result,
           gpointer      data)
{
  Listing   *listing = g_task_get_task_data (G_TASK (result));
  FwHistory *self = data;

  /* If it was cancelled, @self may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  g_clear_object (&self->listing);
  if (listing->summaries != NULL)
    take_listing (self, listing);
  else
    fw_store_check (self->store);

  if (self->lacks_scan)
    {
      self->lacks_scan = FALSE;
      fw_store_scan (self->store);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
list (FwHistory *self,
      guint64    since)
{
  Listing listing = { g_strdup (fw_store_get_uri (self->store)), since };
  g_autoptr (GTask) task = NULL;

  fw_cancellable_renew (&self->listing);
  task = g_task_new (NULL, self->listing, listed_cb, self);
  g_task_set_task_data (task, g_memdup2 (&listing, sizeof listing), listing_free);
  g_task_run_in_thread (task, list_in_thread);
}

static void
saved_cb (GObject      *source,
          GAsyncResult *result,
          gpointer      data)
{
  FwHistory *self = data;

  /* If it was cancelled, @self may be gone. */
  if (!fw_store_save_finish (result))
    return;

  list (self, self->is_partial ? fw_index_find_date (fw_store_get_database (self->store), NEWEST_GAMES) : 0);
}

/* The game that ended a moment ago belongs in the list. */
static void
save_and_list (FwHistory *self)
{
  fw_cancellable_renew (&self->listing);
  fw_store_save_async (self->store, self->listing, saved_cb, self);
}

static void
scanned_cb (FwHistory *self,
            gboolean   has_changed)
{
  if (has_changed)
    save_and_list (self);
  else
    g_signal_emit (self, changed_signal, 0);
}

FwHistory *
fw_history_new (FwStore *store)
{
  FwHistory *self = g_object_new (FW_TYPE_HISTORY, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "scanned", G_CALLBACK (scanned_cb), self, G_CONNECT_SWAPPED);

  return self;
}

void
fw_history_load (FwHistory *self)
{
  g_return_if_fail (FW_IS_HISTORY (self));

  self->is_partial = FALSE;
  self->lacks_scan = TRUE;
  save_and_list (self);
}

void
fw_history_load_newest (FwHistory *self)
{
  g_return_if_fail (FW_IS_HISTORY (self));

  self->is_partial = TRUE;
  save_and_list (self);
}

gboolean
fw_history_is_loading (FwHistory *self)
{
  return self->is_partial || self->listing != NULL || fw_store_is_scanning (self->store);
}

gboolean
fw_history_is_empty (FwHistory *self)
{
  for (guint i = 0; i < self->summaries->len; i++)
    {
      if (matches (&(FwHistoryQuery){ 0 }, &g_array_index (self->summaries, FwSummary, i)))
        return FALSE;
    }

  return TRUE;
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
  return fw_store_get_n_unreadable (self->store);
}

gboolean
fw_history_delete (FwHistory     *self,
                   FwHistoryItem *item,
                   GError       **error)
{
  g_autoptr (FwHistoryItem) alive = g_object_ref (item);

  g_clear_pointer (&alive->deleted, fw_record_free);
  alive->deleted = fw_stored_games_delete (self->store, &alive->summary.id, error);
  if (alive->deleted == NULL)
    return FALSE;

  set_listed (self, &alive->summary, FALSE);
  return TRUE;
}

void
fw_history_undelete (FwHistory     *self,
                     FwHistoryItem *item)
{
  g_return_if_fail (item->deleted != NULL);

  fw_stored_games_undelete (self->store, &item->summary, item->deleted);
  set_listed (self, &item->summary, TRUE);
}
