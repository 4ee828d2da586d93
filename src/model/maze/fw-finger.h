/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* A finger that traces the way has gone from the cell @previous to @cell. Moves the player after
 * it, if the way there is plain, and otherwise does nothing. */
void fw_follow_finger (FwMazeGame *game,
                       guint       previous,
                       guint       cell);

G_END_DECLS
