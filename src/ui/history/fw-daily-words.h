/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"

G_BEGIN_DECLS

/* Results in words. Free each result with g_free(). */

/* Its score or time; or, for a maze that was left, that it is unsolved. */
char *fw_daily_words_result (const FwSummary *summary);

/* "Tile 1024 · 812 moves · No undo or hint" */
char *fw_daily_words_details (const FwSummary *summary);

/* "12 days in a row" */
char *fw_daily_words_streak (guint n_days);

/* The lines to send to a friend: the day of @number, its results, the streak, and a code that begins
 * the same game. */
char *fw_daily_words_share_day (FwDatabase *database,
                                guint       number);

/* The same for the game on show or, if that is a finished Daily Game, for its day. */
char *fw_daily_words_share_game (FwSession *session);

G_END_DECLS
