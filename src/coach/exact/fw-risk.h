/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* Exact answers by the plain rules, which owe nothing to the network or the heuristic.
 * @direction must be a move on @board, and counts as the first of the @n_moves. */

/* The chance that the game is over after at most @n_moves, when all later moves aim only to prevent
 * that. The cost grows steeply with @n_moves. */
double fw_risk_of_move (const FwBoard *board,
                        FwDirection    direction,
                        const FwRules *rules,
                        guint          n_moves);

/* Whether that chance is 1. This is much cheaper, since one way out settles it. */
gboolean fw_risk_is_certain (const FwBoard *board,
                             FwDirection    direction,
                             const FwRules *rules,
                             guint          n_moves);

G_END_DECLS
