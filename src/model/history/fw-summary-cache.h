/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* The history's cache: a summary of each game file. It is private to one build on one machine. */

/* An entry holds while its file is the same one, unchanged. */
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

GBytes *fw_summary_cache_write (const FwCachedSummary *entries,
                                guint                  n_entries);

/* Returns the entries, which point into @bytes. There are none if it is damaged or from another
 * build. */
const FwCachedSummary *fw_summary_cache_read (GBytes *bytes,
                                              guint  *n_entries);

G_END_DECLS
