/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-puzzle.h"

G_BEGIN_DECLS

/* A line of a puzzle file. Free it with g_free(). */
char *fw_puzzle_to_string (const FwPuzzle *puzzle);

/* Reads a puzzle file into an array of FwPuzzle, which the caller owns. */
GArray *fw_puzzle_parse_file (GBytes  *contents,
                              GError **error);

G_END_DECLS
