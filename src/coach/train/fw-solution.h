/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* Perfect play under the default rules on one size, for making books and measuring the engine. A
 * board is worked out, with all that can follow it, when it is first asked about. It must be one
 * that a game can reach. All of 3×3 takes a minute and 1 GB of memory. */
typedef struct _FwSolution FwSolution;

#define FW_SOLUTION_MAX_CELLS 9

FwSolution *fw_solution_new (FwSize size);

void fw_solution_free (FwSolution *self);

/* The mean points to come on @board, which waits for its new tile. */
double fw_solution_expect (FwSolution *self,
                           FwBitboard  board);

/* The same for a @board that waits for a move. Unless it is NULL, @best receives the board after the
 * best move, or 0 if the game is over. */
double fw_solution_choose (FwSolution *self,
                           FwBitboard  board,
                           FwBitboard *best);

/* The mean score of a whole game. */
double fw_solution_get_mean (FwSolution *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwSolution, fw_solution_free)

G_END_DECLS
