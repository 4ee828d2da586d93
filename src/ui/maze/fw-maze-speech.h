/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* What a screen reader says of a maze. Free each result with g_free(). */

/* The player's surroundings. */
char *fw_maze_speech_position (FwGame *game);

char *fw_maze_speech_move (FwGame       *game,
                           const FwMove *move);

/* How a finished game ended. */
char *fw_maze_speech_ending (FwGame *game);

/* The first legs of the way that a hint shows. */
char *fw_maze_speech_guide (FwMazeGame *game);

G_END_DECLS
