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
  GArray         *mistakes;   /* guint, in order: those that are named, and all that are grave */
  gboolean        has_turned; /* whether the game was lost */
  guint           turning;    /* the position from which it fell and never came back */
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

/* The reason for the move from a position, if the review names it. Else NULL. */
const FwReason *fw_curve_find_reason (const FwCurve *self,
                                      guint          move_count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwCurve, fw_curve_free)

G_END_DECLS
