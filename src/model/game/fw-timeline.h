/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* The inside of FwGame: it keeps the subclass's position in step with the record's cursor, and
 * emits nothing. */
typedef struct
{
  FwGame   *game;
  FwRecord *record;
  gpointer  position;    /* kept by the subclass */
  GArray   *checkpoints; /* earlier positions, so that a jump need not replay from the start */
} FwTimeline;

/* Takes @record, and puts its cursor at the opening position. */
void fw_timeline_init (FwTimeline *self,
                       FwGame     *game,
                       FwRecord   *record);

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

/* Plays one new move, if it is legal and there is room for it. */
gboolean fw_timeline_extend (FwTimeline *self,
                             FwDirection direction,
                             gboolean    joined,
                             FwMove     *move);

G_END_DECLS
