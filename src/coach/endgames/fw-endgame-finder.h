/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-endgame.h"

G_BEGIN_DECLS

/* Finds the endgame that a player has on @board. Its tile is 16 or more, its held tiles are packed
 * into a corner and leave at most 10 cells free, and it is not too large to solve. Of several, it
 * is the one with the fewest free cells, but with 8 if it can have them. Returns FALSE, and leaves
 * @endgame alone, if there is none. */
gboolean fw_endgame_find (const FwBoard *board,
                          FwEndgame     *endgame);

/* Whether solving it takes under a second and 100 MB, so that it may be done unasked. */
gboolean fw_endgame_is_quick (const FwEndgame *self);

G_END_DECLS
