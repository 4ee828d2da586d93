/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-levels.h"
#include "model/game/fw-maze-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* How far the player has come. It is a plain value, and all zeros before the first level. */
typedef struct
{
  guint8 stars[FW_N_LEVELS]; /* the most earned; 0 for a level not yet solved */
} FwJourney;

FwJourney fw_journey_load (FwDatabase *database);

/* A level keeps its best. */
void fw_journey_add_stars (FwDatabase    *database,
                           const FwSetup *level,
                           guint          stars);

/* Adds the stars of @game, if it is a level that is solved. */
void fw_journey_note (FwDatabase *database,
                      FwGame     *game);

/* The stars that @game, which is a level, earns if it is solved with no further move. It is 0 if
 * some of the moves are not the player's own. */
guint fw_journey_rate (FwMazeGame *game);

/* The level after the last one solved; at the journey's end, the first that can be bettered. */
guint fw_journey_get_next (const FwJourney *journey);

/* Whether @level may be played. A level that will not yield can be skipped, but not many. */
gboolean fw_journey_is_open (const FwJourney *journey,
                             guint            level);

guint fw_journey_count_stars (const FwJourney *journey);

G_END_DECLS
