/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-coach.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* What a screen reader says of the games. Free each result with g_free(). */

/* "8, row 2, column 3" */
char *fw_speech_cell (const FwBoard *board,
                      guint          cell);

/* All that can be seen: the whole board, or the player's surroundings in the maze. */
char *fw_speech_position (FwGame *game);

char *fw_speech_move (FwGame       *game,
                      const FwMove *move);

/* How the game ended, or NULL if it goes on. */
char *fw_speech_ending (FwGame *game);

char *fw_speech_blocked (FwDirection direction);

char *fw_speech_advice (const FwAdvice *advice);

/* The first legs of the way that a maze's hint shows. */
char *fw_speech_guide (FwMazeGame *game);

G_END_DECLS
