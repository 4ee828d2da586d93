/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* The index of the games: a summary of each file in games/, so that none needs replaying twice. The
 * files are the truth, and a scan (see fw-index-scan.h) makes the index follow them. */

/* Changes whenever the file of @id does. It is 0 if there is none. @modified may be NULL. */
guint64 fw_index_stamp_file (const FwId *id,
                             gint64     *modified);

void fw_index_put (FwDatabase      *database,
                   const FwSummary *summary,
                   guint64          stamp);

void fw_index_remove (FwDatabase *database,
                      const FwId *id);

/* The FwId of each finish in the family of @id that no longer counts: a family keeps its highest finish,
 * or in a Daily Game or a maze its first, and the lines that are in play. */
GArray *fw_index_list_beaten (FwDatabase *database,
                              const FwId *id);

/* These three look in the database that is attached as `stored`. */
gboolean fw_index_find (FwDatabase *database,
                        const FwId *id,
                        FwSummary  *summary);

/* The FwSummary of each game with @seed. */
GArray *fw_index_find_by_seed (FwDatabase *database,
                               guint64     seed);

GArray *fw_index_find_by_board (FwDatabase    *database,
                                const FwBoard *board);

/* The FwSummary of each game that has a move of its own or came from elsewhere, oldest first. It opens
 * the database at @uri for itself, so any thread may call it. With NULL there are none.
 * It leaves out those from before the date @since. */
GArray *fw_index_list (const char   *uri,
                       guint64       since,
                       GCancellable *cancellable,
                       GError      **error);

/* The date of the game that has @n_newer newer ones, or 0 if there are not so many. */
guint64 fw_index_find_date (FwDatabase *database,
                            guint       n_newer);

G_END_DECLS
