/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-goal.h"

G_BEGIN_DECLS

/* The chance given to a direction in which nothing can move. */
#define FW_NO_MOVE (-1.0)

/* For each direction, the exact chance of a goal under best play after it, or FW_NO_MOVE. */
typedef struct
{
  double of[FW_N_DIRECTIONS];
} FwChances;

/* The direction with the highest chance, leaving out @except, which may be FW_N_DIRECTIONS. */
FwDirection fw_chances_get_best (const FwChances *chances,
                                 FwDirection      except);

/* How far the chance of @direction lies above every other's. 0 if no other is a move. */
double fw_chances_get_lead (const FwChances *chances,
                            FwDirection      direction);

/* FwGoalSearch finds chances by trying every move and every new tile. It serves one thread. */
typedef struct _FwGoalSearch FwGoalSearch;

FwGoalSearch *fw_goal_search_new (void);

void fw_goal_search_free (FwGoalSearch *self);

/* @board is 4×4 with no tile above 16384, and @goal has a move left. Gives up and returns FALSE once
 * it has looked at @budget positions, unless that is 0. */
gboolean fw_goal_search_run (FwGoalSearch  *self,
                             const FwGoal  *goal,
                             const FwBoard *board,
                             guint          budget,
                             FwChances     *chances);

/* The chance of @goal from @board under best play, also if it is already met or missed. */
double fw_goal_search_get_chance (FwGoalSearch  *self,
                                  const FwGoal  *goal,
                                  const FwBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwGoalSearch, fw_goal_search_free)

G_END_DECLS
