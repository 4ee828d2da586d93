/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-levels.h"
#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* How far the player has come. It is a plain value, and all zeros before the first level. */
typedef struct
{
  guint8 stars[FW_N_LEVELS]; /* the most earned; 0 for a level not yet solved */
} FwJourney;

/* Reads the contents of the progress file. */
gboolean fw_journey_parse (GBytes    *contents,
                           FwJourney *journey,
                           GError   **error);

/* Reads the progress in the data folder. If that fails, @journey is empty, and @error is a sentence
 * for the player. A damaged file is set aside, and one that could not be read is left alone. */
gboolean fw_journey_load (FwJourney *journey,
                          GError   **error);

/* Notes @stars for @level in the data folder, unless it had as many. @error is as above; the stars
 * are kept after a damaged file, too. */
gboolean fw_journey_save_stars (guint    level,
                                guint    stars,
                                GError **error);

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
