/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* What a screen reader says of 2048. Free each result with g_free(). */

/* The whole board, and the score. */
char *fw_tiles_speech_position (FwGame *game);

/* The merges and the new tile of the move that led to @board. It must have brought a tile. */
char *fw_tiles_speech_trace (const FwBoard *board,
                             const FwTrace *trace);

char *fw_tiles_speech_move (FwGame       *game,
                            const FwMove *move);

/* How a finished game ended. */
char *fw_tiles_speech_ending (FwGame *game);

G_END_DECLS
