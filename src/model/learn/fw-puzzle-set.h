/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-puzzle.h"

G_BEGIN_DECLS

/* The puzzles that come with the program, the easiest first. They are read at the first call, and
 * last as long as the program. */
const FwPuzzle *fw_puzzle_set_get (guint *n_puzzles);

/* The puzzle that everyone gets on @day, counted from 1970. */
const FwPuzzle *fw_puzzle_set_get_daily (guint day);

G_END_DECLS
