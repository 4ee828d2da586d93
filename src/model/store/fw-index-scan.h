/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* A scan makes the index follow games/. It reads each file that is new or has changed, the newest
 * first, and gives the player all that the game shows: records, stars and a daily result. It works in
 * short steps, so that saving never waits long for it. */
typedef struct _FwIndexScan FwIndexScan;

FwIndexScan *fw_index_scan_new (void);

void fw_index_scan_free (FwIndexScan *self);

/* Works for a few hundredths of a second, and stores what it found in a transaction of its own.
 * Returns the number of games whose entry it changed. */
guint fw_index_scan_step (FwIndexScan *self,
                          FwDatabase  *database);

/* Whether it has yet to come to the reading of files. */
gboolean fw_index_scan_is_listing (FwIndexScan *self);

gboolean fw_index_scan_is_done (FwIndexScan *self);

/* The files that could not be read, which are left alone. */
guint fw_index_scan_get_n_unreadable (FwIndexScan *self);

/* Does for the one file of @id what a scan does, within the caller's transaction. Returns its game,
 * which the caller owns, or NULL. */
FwGame *fw_index_scan_file (FwDatabase *database,
                            const FwId *id);

G_END_DECLS
