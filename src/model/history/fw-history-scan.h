/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_unreadable; /* game files that could not be read; they are left alone */
  guint n_skipped;    /* those beyond the limit */
} FwScanReport;

/* Lists the FwSummary of every finished or replaced game in the store, oldest first.
 * It blocks, and any thread may call it.
 * A cache in $XDG_CACHE_HOME spares it from replaying a file twice; of the files that
 * the cache does not know, it reads the newest @limit. */
GArray *fw_history_scan (guint         limit,
                         FwScanReport *scan,
                         GCancellable *cancellable);

/* The same, with the games in progress too, once a move has been made in them. */
GArray *fw_history_scan_with_current (guint         limit,
                                      FwScanReport *scan,
                                      GCancellable *cancellable);

G_END_DECLS
