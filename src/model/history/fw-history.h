/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"
#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* One game of the history. */
#define FW_TYPE_HISTORY_ITEM (fw_history_item_get_type ())
G_DECLARE_FINAL_TYPE (FwHistoryItem, fw_history_item, FW, HISTORY_ITEM, GObject)

const FwSummary *fw_history_item_get_summary (FwHistoryItem *self);

/* Which games are listed, and in what order. Zeroed, it lists all, the newest first. */
typedef struct
{
  gboolean has_kind;
  FwKind   kind;
  FwSize   size;    /* 0×0 for any */
  gboolean unaided; /* the player's own, with no undo or hint */
  gboolean by_result;
} FwHistoryQuery;

/* FwHistory is a GListModel of FwHistoryItem: the games that match a query, apart from levels and
 * those that are waiting for the player anyway.
 *
 * Signals: changed (), when games were loaded, deleted or brought back. */
#define FW_TYPE_HISTORY (fw_history_get_type ())
G_DECLARE_FINAL_TYPE (FwHistory, fw_history, FW, HISTORY, GObject)

/* It is empty until it is loaded. */
FwHistory *fw_history_new (FwStore *store);

/* Saves the store, and lists its index on a thread. Then it has the index follow the game files,
 * and lists it again if that changed anything. It emits `changed` after each. */
void fw_history_load (FwHistory *self);

/* Lists only the newest thousand games or so, which is quick however long the history is. It counts
 * as loading until fw_history_load() has been called too, and has ended. */
void fw_history_load_newest (FwHistory *self);

gboolean fw_history_is_loading (FwHistory *self);

void fw_history_set_query (FwHistory            *self,
                           const FwHistoryQuery *query);

/* Whether no query could list a game. */
gboolean fw_history_is_empty (FwHistory *self);

/* The FwSummary of every game, whatever the query, oldest first. A deleted one is no longer marked as
 * listed. The history owns the array, which lasts until the next `changed`. */
GArray *fw_history_get_summaries (FwHistory *self);

guint fw_history_get_n_unreadable (FwHistory *self);

/* Deletes the game's file. @item keeps its contents for fw_history_undelete(). */
gboolean fw_history_delete (FwHistory     *self,
                            FwHistoryItem *item,
                            GError       **error);

void fw_history_undelete (FwHistory     *self,
                          FwHistoryItem *item);

G_END_DECLS
