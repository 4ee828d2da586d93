/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* Where a player keeps the big tiles. The base row lies along the edge that @base points to, and
 * may be a column; the corner is at the end of it that @side points to. For the bottom row with the
 * biggest tile on its left they are down and left. The opposite of @side is the sideways move, and
 * the opposite of @base the fourth direction. */
typedef struct
{
  FwDirection base;
  FwDirection side;
} FwCorner;

#define FW_N_CORNERS 8

/* The corner in which lessons and puzzles are written, and which a newcomer is taught. */
#define FW_CORNER_DEFAULT ((FwCorner){ FW_DIRECTION_DOWN, FW_DIRECTION_LEFT })

/* Each of the four corners with each of its two edges, by @number. */
FwCorner fw_corner_from_number (guint number);

guint fw_corner_to_number (FwCorner corner);

/* The corner and edge that the tiles of @board suggest. */
FwCorner fw_corner_find (const FwBoard *board);

/* Follows the corner through a game, so that an accident does not change it. Begin with zeros. */
typedef struct
{
  double evidence[FW_N_CORNERS];
  double presses[FW_N_DIRECTIONS];
} FwCornerTracker;

/* Takes the game's next @board, and returns the corner that the player keeps by now. */
FwCorner fw_corner_tracker_add (FwCornerTracker *tracker,
                                const FwBoard   *board);

/* Takes the move that the player then made. */
void fw_corner_tracker_press (FwCornerTracker *tracker,
                              FwDirection      played);

/* The cells in the base row. */
guint fw_corner_get_length (FwCorner corner,
                            FwSize   size);

/* The cell that is @along cells from the corner, in the row that is @above rows from the base. */
guint fw_corner_get_cell (FwCorner corner,
                          FwSize   size,
                          guint    along,
                          guint    above);

/* These three turn or mirror a square board, so that what lay in the corner @from lies in @to. */
FwBoard fw_corner_turn_board (FwCorner       from,
                              FwCorner       to,
                              const FwBoard *board);

guint fw_corner_turn_cell (FwCorner from,
                           FwCorner to,
                           FwSize   size,
                           guint    cell);

FwDirection fw_corner_turn_direction (FwCorner    from,
                                      FwCorner    to,
                                      FwDirection direction);

/* Whether a highest tile of @board is in the corner. */
gboolean fw_corner_is_held (FwCorner       corner,
                            const FwBoard *board);

/* Whether the base row is full and has no merge, so that a sideways move leaves it in place. */
gboolean fw_corner_is_locked (FwCorner       corner,
                              const FwBoard *board);

G_END_DECLS
