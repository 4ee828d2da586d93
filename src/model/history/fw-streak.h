/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The player's one streak: the days on which any of that day's games was played, be it the Daily Game
 * of 2048, the daily maze, the Daily Puzzle or the Daily Endgame. One missed day in seven is forgiven,
 * and adds nothing. @today is as fw_today_get_number() gives it, and is not missed until
 * it is over. */
guint fw_streak_count (FwDatabase *database,
                       guint       today);

G_END_DECLS
