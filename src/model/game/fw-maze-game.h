/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-maze.h"
#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* A walk through a maze. Make one with fw_game_new().
 *
 * Signals: guide-changed (), when a hint or the solution is asked for. */
#define FW_TYPE_MAZE_GAME (fw_maze_game_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeGame, fw_maze_game, FW, MAZE_GAME, FwGame)

/* The game owns the maze. */
const FwMaze *fw_maze_game_get_maze (FwMazeGame *self);

/* The player's cell. */
guint fw_maze_game_get_player (FwMazeGame *self);

/* Whether the player had stood in @cell within the first @move_count moves. */
gboolean fw_maze_game_was_visited (FwMazeGame *self,
                                   guint       cell,
                                   guint       move_count);

/* Whether the player had seen @cell, in a straight line, within the first @move_count moves. */
gboolean fw_maze_game_was_seen (FwMazeGame *self,
                                guint       cell,
                                guint       move_count);

/* Each counts as a hint, and shows the way from the player: the next stretch, or all of it. */
void fw_maze_game_show_hint (FwMazeGame *self);

void fw_maze_game_show_solution (FwMazeGame *self);

/* The cell to which the way is shown. Returns FALSE if none was asked for, or it has been reached.
 */
gboolean fw_maze_game_get_guide (FwMazeGame *self,
                                 guint      *end);

G_END_DECLS
