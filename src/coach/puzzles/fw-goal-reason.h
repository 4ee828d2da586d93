/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-goal-search.h"

G_BEGIN_DECLS

/* These give a sentence in the player's language on what @move does for @goal, and set @lit to TRUE
 * for the cells of @board that it is about. Free it with g_free(). */

char *fw_goal_reason_for (const FwGoal    *goal,
                          const FwBoard   *board,
                          const FwChances *chances,
                          FwDirection      move,
                          guint8          *lit);

/* It does not give the better move away. */
char *fw_goal_reason_against (const FwGoal    *goal,
                              const FwBoard   *board,
                              const FwChances *chances,
                              FwDirection      move,
                              guint8          *lit);

G_END_DECLS
