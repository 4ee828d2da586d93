/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-record.h"
#include "model/game/fw-move.h"

G_BEGIN_DECLS

/* Makes move number @index of @owner. Returns FALSE, and changes nothing, if it is not legal. */
typedef gboolean (*FwStepFunc) (gpointer owner, guint index, FwMove *move);

/* Keeps a position in step with a record's cursor. The position is a plain value of its owner's,
 * which the timeline only copies. */
typedef struct
{
  FwRecord  *record;
  gpointer   position;
  GArray    *checkpoints; /* earlier positions, so that a jump need not replay from the start */
  FwStepFunc step;
  gpointer   owner;
} FwTimeline;

/* Takes @record, and puts its cursor at the opening @position. */
void fw_timeline_init (FwTimeline *self,
                       FwRecord   *record,
                       gpointer    position,
                       gsize       position_size,
                       FwStepFunc  step,
                       gpointer    owner);

void fw_timeline_clear (FwTimeline *self);

/* Brings @self, just begun with the same moves as @source, to the same place without a replay. */
void fw_timeline_catch_up (FwTimeline       *self,
                           const FwTimeline *source);

/* Steps over the next recorded move, and adds it to @move. Returns FALSE if it is not legal. */
gboolean fw_timeline_advance (FwTimeline *self,
                              FwMove     *move);

/* Goes to a @cursor that was reached before. */
void fw_timeline_jump (FwTimeline *self,
                       guint       cursor);

/* Forgets the moves past the cursor. */
void fw_timeline_cut (FwTimeline *self);

G_END_DECLS
