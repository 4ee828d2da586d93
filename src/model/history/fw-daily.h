/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* The player's Daily Games. A day counts from its first move. Its result is the first game of it that
 * was finished, or else the one that is still open. Both are kept when the game is deleted. */

/* Notes how a game stands, if it is a Daily Game. Of games that are found in files, the earliest finish
 * stands; one that @is_witnessed stands whatever the clock said. */
void fw_daily_note (FwDatabase      *database,
                    const FwSummary *summary,
                    gboolean         is_witnessed);

/* The FwSummary of each day for @kind, the earliest day first. The caller owns the array. */
GArray *fw_daily_list (FwDatabase *database,
                       FwKind      kind);

/* The days in a row that have a result, up to @today or, while that has none, the day before. */
guint fw_daily_count_streak (GArray    *days,
                             GDateTime *today);

/* Noon, in UTC, of the day whose Daily Game has @seed. NULL if there is no such day. */
GDateTime *fw_daily_get_date (guint64 seed);

/* Whether @setup is that of some day's Daily Game. */
gboolean fw_daily_is_setup (const FwSetup *setup);

G_END_DECLS
