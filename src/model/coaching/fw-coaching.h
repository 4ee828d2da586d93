/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>
#include "coach/advice/fw-coach.h"
#include "model/game/fw-tiles-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* Which coach is to judge, and for whom. It is a plain value. */
typedef struct
{
  FwCoachKind kind;
  guint       usual_rank; /* see FwCoach */
} FwCoaching;

/* The coach that the player has chosen in @settings. */
FwCoachKind fw_coaching_get_chosen (GSettings *settings);

/* The rank of the tile that the player's last games of 4×4 ended with, in the middle. Games with a
 * hint do not count. It is 0 if there are too few, or @database is NULL. */
guint fw_coaching_get_usual_rank (FwDatabase *database);

/* The corner in which most of the player's last games of 4×4 stand or ended. It is
 * FW_CORNER_DEFAULT if there are none. */
FwCorner fw_coaching_get_usual_corner (FwDatabase *database);

/* The chosen coach and the usual rank. */
FwCoaching fw_coaching_for_player (GSettings  *settings,
                                   FwDatabase *database);

/* The coach that advises on @board. Its data is read at the first call from any thread, and is kept
 * until the program ends. The engine stands in where the corner coach does not serve the board, or
 * its data is missing or damaged. The result can always be used; if data could not be read, @error
 * also has a message for the player. */
FwCoach fw_coaching_get_coach (FwCoaching     coaching,
                               const FwBoard *board,
                               GError       **error);

/* The same without the engine's data. */
FwCoach fw_coaching_get_bare_coach (FwCoaching     coaching,
                                    const FwBoard *board,
                                    GError       **error);

/* The same for a whole game of @size, to play or to review. It always has the engine's data. */
FwCoach fw_coaching_get_game_coach (FwCoaching coaching,
                                    FwSize     size,
                                    GError   **error);

/* The corner that the player of @game keeps at its cursor, by the recent boards. */
FwCorner fw_coaching_find_corner (FwTilesGame *game);

G_END_DECLS
