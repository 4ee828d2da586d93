/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* A Daily Game in words. Free each result with g_free(). */

/* Its score or time; or, for a maze that was left, that it is unsolved. */
char *fw_daily_words_result (const FwSummary *summary);

/* "Tile 1024 · 812 moves · No undo or hint" */
char *fw_daily_words_details (const FwSummary *summary);

/* The lines to send to a friend: the day, the result, and the code that begins the same game. */
char *fw_daily_words_share (const FwSummary *summary,
                            GDateTime       *day);

G_END_DECLS
