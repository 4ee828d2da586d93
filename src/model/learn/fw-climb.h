/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-tiles-game.h"
#include "model/learn/fw-attempt-progress.h"

G_BEGIN_DECLS

/* The stages of the road, by the rank of their tile. */
#define FW_FIRST_STAGE 9
#define FW_LAST_STAGE 15
#define FW_N_STAGES (FW_LAST_STAGE - FW_FIRST_STAGE + 1)

/* How often a climb must be made to be done. */
#define FW_CLIMBS_TO_PASS 3

/* FwClimb is one attempt at the last stretch to a stage's tile: an ordinary game without undo, from
 * a position of a real one. Its result is kept in the database, which must outlast it. */
typedef struct _FwClimb FwClimb;

typedef enum
{
  FW_CLIMB_PLAYING,
  FW_CLIMB_MADE,
  FW_CLIMB_LOST,
} FwClimbState;

/* The start that @seed gives the climb to the tile of @rank, in the default corner. */
FwBoard fw_climb_get_start (guint   rank,
                            guint32 seed);

FwAttemptTally fw_climb_tally (FwDatabase *database,
                               guint       rank);

/* Goes on with the attempt that was left, or else begins one in the player's corner. */
FwClimb *fw_climb_new (FwDatabase *database,
                       guint       rank);

void fw_climb_free (FwClimb *self);

/* The climb owns it. Only fw_climb_play() may move in it. */
FwGame *fw_climb_get_game (const FwClimb *self);

FwClimbState fw_climb_get_state (const FwClimb *self);

/* How much of the way is behind, by the sum of the tiles. It is 1 only once the tile is made. */
double fw_climb_get_progress (const FwClimb *self);

/* Whether the tiles add up to far more than the stage's, so that they cannot simply be rolled up. */
gboolean fw_climb_is_astray (const FwClimb *self);

/* Whether the player had advice on it, so that it cannot count as made. */
gboolean fw_climb_is_helped (const FwClimb *self);

/* Returns FALSE if the climb is over, or nothing moves. */
gboolean fw_climb_play (FwClimb    *self,
                        FwDirection direction);

/* Ends a climb that is under way, which counts as not made. */
void fw_climb_give_up (FwClimb *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwClimb, fw_climb_free)

G_END_DECLS
