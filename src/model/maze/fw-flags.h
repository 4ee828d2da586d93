/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* Gives @game the flags that it had when it was left, and keeps them in @settings from now on. A game
 * that has not begun has none. */
void fw_flags_keep (FwMazeGame *game,
                    GSettings  *settings);

G_END_DECLS
