/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-explanation.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* What every page does with a board that the coach speaks of. */

/* Makes @view hold still, take swipes, and have its cells read with Ctrl and an arrow. */
void fw_coach_board_prepare (FwPage      *page,
                             FwBoardView *view);

/* Puts out the arrows and the lights of @view, and lights the tiles of @explanation unless it is
 * NULL. */
void fw_coach_board_explain (FwBoardView         *view,
                             const FwExplanation *explanation,
                             FwColor              color);

/* Shows and says that nothing moves towards @direction. */
void fw_coach_board_block (FwPage      *page,
                           FwBoardView *view,
                           FwDirection  direction);

void fw_coach_board_copy (FwPage        *page,
                          const FwBoard *board);

G_END_DECLS
