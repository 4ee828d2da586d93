/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* The games that count, of one kind, size and rules. A finished game and the line that was played on
 * from it are one, with the better result. One that is waiting for the player is not played yet. */
typedef struct
{
  FwRules rules;
  guint   n_played;
  guint   n_known; /* all but imported scores, of which we cannot tell how far they came */
  guint   n_won;
  guint   n_unfinished; /* the known games that are neither won nor lost, and can be continued */

  guint highest_rank;          /* also of waiting games */
  guint n_reached[FW_N_RANKS]; /* the known games of 2048 that had a tile of each rank or more */

  /* Oldest first, as doubles: the results that could set a record, and imported ones. A maze has
   * a result only when solved. @mean is 0 without any. */
  GArray *results;
  guint64 mean;
} FwStatistics;

/* The latest results against all before them. */
typedef struct
{
  guint   n_recent;
  guint64 recent_mean;
  guint64 earlier_mean;
} FwTrend;

/* Takes an array of FwSummary, oldest first. Returns one of FwStatistics, in the order of their
 * rules. */
GArray *fw_statistics_collect (GArray *summaries);

/* The same on a thread. Nothing may change @summaries meanwhile. */
void fw_statistics_collect_async (GArray             *summaries,
                                  GCancellable       *cancellable,
                                  GAsyncReadyCallback callback,
                                  gpointer            user_data);

/* Returns NULL if it was cancelled. */
GArray *fw_statistics_collect_finish (GAsyncResult *result);

/* Returns FALSE while there are too few results to compare. */
gboolean fw_statistics_get_trend (const FwStatistics *self,
                                  FwTrend            *trend);

G_END_DECLS
