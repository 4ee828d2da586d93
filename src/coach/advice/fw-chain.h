/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"

G_BEGIN_DECLS

/* A chain is a run of merges in which each makes the tile for the next. This is what becomes of one
 * after each of two moves, with the best play. */
typedef struct
{
  guint  rank;    /* of the tile that it ends in */
  guint  n_moves; /* that it is given, the first one included */
  double worse_chance;
  double better_chance;
} FwChain;

/* Finds the biggest tile that is far likelier to be made soon after @better than after @worse. Returns
 * FALSE if there is none, if @board is not 4×4, or if it would take over a few milliseconds to tell. */
gboolean fw_chain_find (FwChain       *chain,
                        const FwBoard *board,
                        const FwRules *rules,
                        FwCorner       corner,
                        FwDirection    worse,
                        FwDirection    better);

/* Marks in @lit the tiles of @board that go into @chain. */
void fw_chain_light (const FwChain *chain,
                     const FwBoard *board,
                     guint8        *lit);

G_END_DECLS
