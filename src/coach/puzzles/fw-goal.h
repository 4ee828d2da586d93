/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* Goals are set on boards of this side, under the usual rule that one new tile in ten is a 4. */
#define FW_GOAL_SIDE 4
#define FW_GOAL_CELLS 16
#define FW_GOAL_MAX_MOVES 8

/* Each move is followed by its new tile. Only lessons use FW_GOAL_HOLD. */
typedef enum
{
  FW_GOAL_SURVIVE, /* after @n_moves the game is not over */
  FW_GOAL_MAKE,    /* within @n_moves a tile of @rank or more stands on the board */
  FW_GOAL_CORNER,  /* after @n_moves the game is not over, and a highest tile is in @corner */
  FW_GOAL_HOLD,    /* the same, and one has been there after every move */
  FW_GOAL_LOCK,    /* within @n_moves one is in @corner, and the edge to @cell is full, with no merge */
  FW_GOAL_GROW,    /* within @n_moves one is in @corner, and @cell holds @rank */
} FwGoalKind;

/* What is to be done in a few moves. It is a plain value. */
typedef struct
{
  FwGoalKind kind;
  guint8     n_moves;
  guint8     corner; /* a cell */
  guint8     rank;
  guint8     cell;
} FwGoal;

/* "survive", "make", "corner", "hold", "lock" or "grow": for scripts, never translated. */
const char *fw_goal_kind_to_string (FwGoalKind kind);

/* Whether @goal is met on @board, with its @n_moves still to be made. */
gboolean fw_goal_is_met (const FwGoal  *goal,
                         const FwBoard *board);

/* Whether it is plain that @goal, unless met, can no longer be: no move is left, or allowed. */
gboolean fw_goal_is_missed (const FwGoal  *goal,
                            const FwBoard *board);

/* Whether a highest tile of @board is in the corner of @goal. */
gboolean fw_goal_holds_corner (const FwGoal  *goal,
                               const FwBoard *board);

/* The cell that lies @along cells from the corner, on the edge that @goal is to lock. */
static inline guint
fw_goal_get_base_cell (const FwGoal *goal,
                       guint         along)
{
  return goal->corner + (goal->cell - goal->corner) / (FW_GOAL_SIDE - 1) * (int) along;
}

static inline gboolean
fw_goal_has_corner (const FwGoal *goal)
{
  return goal->kind != FW_GOAL_SURVIVE && goal->kind != FW_GOAL_MAKE;
}

static inline gboolean
fw_goal_has_cell (const FwGoal *goal)
{
  return goal->kind == FW_GOAL_LOCK || goal->kind == FW_GOAL_GROW;
}

/* The same goal, one move later. */
static inline FwGoal
fw_goal_advance (FwGoal goal)
{
  goal.n_moves--;

  return goal;
}

/* "Make a 512 within 3 moves", in the player's language. Free it with g_free(). */
char *fw_goal_to_text (const FwGoal  *goal,
                       const FwBoard *board);

G_END_DECLS
