/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* A game of 2048. Make one with fw_game_new().
 *
 * Properties: score, highest-tile.
 * Signals: goal-reached (), between the `moved` and any `finished` of the live move that won. */
#define FW_TYPE_TILES_GAME (fw_tiles_game_get_type ())
G_DECLARE_FINAL_TYPE (FwTilesGame, fw_tiles_game, FW, TILES_GAME, FwGame)

/* The game owns the board, and changes it with every move. */
const FwBoard *fw_tiles_game_get_board (FwTilesGame *self);

guint64 fw_tiles_game_get_score (FwTilesGame *self);

guint64 fw_tiles_game_get_highest_tile (FwTilesGame *self);

/* Tells what a redo would do, without making it. Returns FALSE if there is none. */
gboolean fw_tiles_game_peek_redo (FwTilesGame *self,
                                  FwTrace     *trace,
                                  FwBoard     *after);

G_END_DECLS
