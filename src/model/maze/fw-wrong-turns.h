/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/maze/fw-walk.h"

G_BEGIN_DECLS

typedef struct
{
  guint       cell; /* where it was taken */
  FwDirection direction;
  guint       cost; /* in moves */
} FwWrongTurn;

/* The wrong turns in the first @move_count moves of @walk, the costliest first, as an array of
 * FwWrongTurn that the caller owns. In a solved maze their costs add up to the moves over par. */
GArray *fw_find_wrong_turns (const FwMaze *maze,
                             const FwWalk *walk,
                             guint         move_count);

G_END_DECLS
