/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/review/fw-game-review.h"
#include "ui/analysis/fw-move-card.h"
#include "ui/tiles/fw-board-view.h"

G_BEGIN_DECLS

/* Shows the move from the position of @game_review on @card, and as arrows and lights on @view,
 * which is NULL for a maze. */
void fw_review_move_show (FwGameReview *game_review,
                          FwMoveCard   *card,
                          FwBoardView  *view);

G_END_DECLS
