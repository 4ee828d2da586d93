/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review.h"
#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* The first tile of @rank stood on the board after @move_count moves. */
typedef struct
{
  guint move_count;
  guint rank;
} FwMilestone;

/* How a reviewed game went. A position is known by the number of moves before it, and so is the move
 * that was made from it. */
typedef struct
{
  const FwReview *review;
  GArray         *milestones; /* FwMilestone, in order */
  GArray         *moments;    /* guint, in order: the named moves, and the one that lost the game */
  GArray         *mistakes;   /* the same, with all that are grave */
  guint           turning;    /* the position from which it was lost, or the last */
} FwCurve;

/* @review, which is of the first moves of @game, must outlast the curve. */
FwCurve *fw_curve_new (const FwReview *review,
                       FwTilesGame    *game);

void fw_curve_free (FwCurve *self);

/* The mean health of the positions up to @reach moves from one that was reviewed. The reach narrows
 * towards the ends, so that they are exact. */
double fw_curve_get_health (const FwCurve *self,
                            guint          move_count,
                            guint          reach);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwCurve, fw_curve_free)

G_END_DECLS
