/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/study/fw-study.h"
#include "ui/study/fw-move-card.h"
#include "ui/tiles/fw-board-view.h"

G_BEGIN_DECLS

/* Shows the move from the position of @study on @card, and as arrows and lights on @view, which is
 * NULL for a maze. */
void fw_study_move_show (FwStudy     *study,
                         FwMoveCard  *card,
                         FwBoardView *view);

G_END_DECLS
