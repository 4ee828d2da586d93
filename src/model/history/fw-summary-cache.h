/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* The history's cache: a card for each game file. It is private to one build on one machine. */

/* A card holds while its file is the same one, unchanged. */
typedef struct
{
  guint64 inode;
  guint64 size;
  guint64 modified; /* in nanoseconds */
} FwFileStamp;

typedef struct
{
  FwFileStamp stamp;
  FwSummary   summary;
} FwCachedSummary;

GBytes *fw_summary_cache_write (const FwCachedSummary *cards,
                                guint                  n_cards);

/* Returns the cards, which point into @bytes. There are none if it is damaged or from another
 * build. */
const FwCachedSummary *fw_summary_cache_read (GBytes *bytes,
                                              guint  *n_cards);

G_END_DECLS
