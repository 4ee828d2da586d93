/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-puzzle.h"
#include "coach/advice/fw-coach.h"

G_BEGIN_DECLS

/* FwMiner finds puzzles in the games of simulated players. The same games give the same puzzles. */
typedef struct _FwMiner FwMiner;

/* It keeps up to @per_theme puzzles of each theme, spread over the horizons and the tiles. The first of
 * the two @coaches must choose a puzzle's best move, and the second may not fault it. */
FwMiner *fw_miner_new (const FwCoach coaches[2],
                       guint         per_theme);

void fw_miner_free (FwMiner *self);

/* Plays and searches the game of @seed. */
void fw_miner_dig (FwMiner *self,
                   guint64  seed);

gboolean fw_miner_is_full (const FwMiner *self);

/* The FwPuzzle found so far, the easiest first. The miner owns the array. */
const GArray *fw_miner_get_puzzles (FwMiner *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwMiner, fw_miner_free)

G_END_DECLS
