/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-puzzle.h"

G_BEGIN_DECLS

/* Cell number @index of the snake that winds away from @corner. */
guint fw_miner_get_snake_cell (FwCorner corner,
                               guint    index);

/* Completes the goal of @puzzle, which has its theme, board and number of moves. Returns FALSE if the
 * board of a player who keeps @corner has no such puzzle, or is too roomy to be worth a search. */
gboolean fw_miner_set_goal (FwPuzzle *puzzle,
                            FwCorner  corner);

/* Whether the best two moves of @puzzle, which now has its chances, are what its theme says. */
gboolean fw_miner_fits_theme (const FwPuzzle *puzzle,
                              FwCorner        corner);

G_END_DECLS
