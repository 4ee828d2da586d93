/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"
#include "coach/advice/fw-explanation.h"

G_BEGIN_DECLS

/* Finds what sets two moves apart, on a board of any size. Each direction must be a move on @board.
 * Which move is the better is the caller's judgement; what is said of it is a fact. */

/* The gravest thing that @move does and @better does not. */
FwExplanation fw_contrast_against (const FwBoard *board,
                                   const FwRules *rules,
                                   FwCorner       corner,
                                   FwDirection    move,
                                   FwDirection    better);

/* Whether any such thing, be it the gravest or not, is of @theme. */
gboolean fw_contrast_has_theme (const FwBoard *board,
                                const FwRules *rules,
                                FwCorner       corner,
                                FwDirection    move,
                                FwDirection    better,
                                FwMoveTheme    theme);

/* What speaks for the first of the @n_moves in @ranking, against the others, which come best
 * first. It is alone there only if it is the only move. */
FwExplanation fw_contrast_for (const FwBoard     *board,
                               const FwRules     *rules,
                               FwCorner           corner,
                               const FwDirection *ranking,
                               guint              n_moves);

G_END_DECLS
