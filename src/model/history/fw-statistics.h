/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* The player's own games of one kind and size; the coach's are left out. */
typedef struct
{
  FwKind kind;
  FwSize size;
  guint  n_played;
  guint  n_known; /* all but imported scores, of which we cannot tell whether they won */
  guint  n_won;

  /* Oldest first, as doubles: the results that could set a record, and imported ones. A maze has
   * a result only when solved. @best and @mean are 0 without any. */
  GArray *results;
  guint64 best;
  guint64 mean;
} FwStatistics;

/* Takes an array of FwSummary, oldest first. Returns one of FwStatistics, by kind and size. */
GArray *fw_statistics_collect (GArray *summaries);

G_END_DECLS
