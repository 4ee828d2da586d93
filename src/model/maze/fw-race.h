/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"
#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* A game races a rival: another game of the same maze, which was solved. */

/* Whether @rival can be raced. If not, @error says why. */
gboolean fw_race_check_rival (FwGame  *rival,
                              GError **error);

/* Begins the maze of @rival in @session, with a copy of it to race. A ghost shows the way, so one in
 * a maze that is new to the player counts as a hint. */
void fw_race_begin (FwSession  *session,
                    FwMazeGame *rival);

/* How many of its moves the rival of @game has made by the game's clock, with a fraction. */
double fw_race_get_progress (FwMazeGame *game);

/* The rival's time less the game's, in milliseconds. */
gint64 fw_race_get_lead (FwMazeGame *game);

/* Whether @game has a rival, whose ghost is walking now. */
gboolean fw_race_is_on (FwMazeGame *game);

G_END_DECLS
