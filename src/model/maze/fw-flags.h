/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* Flags are notes, not moves, so they stay out of the game's file and are not shared with it. They are
 * kept by the maze's challenge code. */

void fw_flags_keep (FwDatabase  *database,
                    const char  *code,
                    const guint *cells,
                    gsize        n_cells);

/* Gives @game the flags that it had when it was left. A game that has not begun has none. */
void fw_flags_restore (FwDatabase *database,
                       FwMazeGame *game);

G_END_DECLS
