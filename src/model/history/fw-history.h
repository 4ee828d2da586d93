/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"
#include "model/store/fw-save-slots.h"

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

/* FwHistory is a GListModel of FwHistoryItem: the finished and replaced games that match a query.
 *
 * Signals: changed (), when games were loaded, deleted or brought back. */
#define FW_TYPE_HISTORY (fw_history_get_type ())
G_DECLARE_FINAL_TYPE (FwHistory, fw_history, FW, HISTORY, GObject)

/* An empty history. @slots, unless NULL, are saved before each load, and told of deletions. */
FwHistory *fw_history_new (FwSaveSlots *slots);

/* One that also has the games in progress. */
FwHistory *fw_history_new_with_current (FwSaveSlots *slots);

/* Reads the store on a thread, and emits `changed` when it is done. If there are hundreds of games
 * that it has never seen, it first lists the newest of them, with a `changed` of their own. */
void fw_history_load (FwHistory *self);

gboolean fw_history_is_loading (FwHistory *self);

void fw_history_set_query (FwHistory            *self,
                           const FwHistoryQuery *query);

/* The FwSummary of every game, whatever the query, oldest first. The history owns the array,
 * which lasts until the next `changed`. */
GArray *fw_history_get_summaries (FwHistory *self);

guint fw_history_get_n_unreadable (FwHistory *self);

/* Deletes the game's file. @item keeps its contents for fw_history_undelete(). */
gboolean fw_history_delete (FwHistory     *self,
                            FwHistoryItem *item,
                            GError       **error);

gboolean fw_history_undelete (FwHistory     *self,
                              FwHistoryItem *item,
                              GError       **error);

G_END_DECLS
