/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-summary.h"

G_BEGIN_DECLS

/* Lists the FwSummary of every finished or replaced game in the store. It blocks, and any thread
 * may call it. A cache in $XDG_CACHE_HOME spares it from replaying a file twice.
 * @n_unreadable receives the number of game files that could not be read; they are left alone. */
GArray *fw_catalog_scan (guint        *n_unreadable,
                         GCancellable *cancellable);

G_END_DECLS
