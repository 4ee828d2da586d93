/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/maze/fw-walk.h"

G_BEGIN_DECLS

#define FW_MAZE_MAX_FLAGS 64

/* A game in a maze of any style. Make one with fw_game_new().
 *
 * Signals: guide-changed (), when a hint or the solution is asked for; flags-changed ();
 * rival-changed (). */
#define FW_TYPE_MAZE_GAME (fw_maze_game_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeGame, fw_maze_game, FW, MAZE_GAME, FwGame)

/* The game owns the maze and the walk. */
const FwMaze *fw_maze_game_get_maze (FwMazeGame *self);

const FwWalk *fw_maze_game_get_walk (FwMazeGame *self);

FwPlace fw_maze_game_get_place (FwMazeGame *self);

/* The cell of that place. */
guint fw_maze_game_get_player (FwMazeGame *self);

/* The milliseconds played for each move of par, rounded up. */
guint64 fw_maze_game_get_pace (FwMazeGame *self);

/* The first move of a shortest solution from here. Returns FALSE if the maze is solved. */
gboolean fw_maze_game_find_best_move (FwMazeGame  *self,
                                      FwDirection *direction);

/* Walks straight to @cell in one press; on ice, slides towards it. Returns FALSE, and does nothing,
 * unless it is in sight. */
gboolean fw_maze_game_walk_to (FwMazeGame *self,
                               guint       cell);

/* Each counts as a hint, and shows the way from the player: the next stretch, or all of it. */
void fw_maze_game_show_hint (FwMazeGame *self);

void fw_maze_game_show_solution (FwMazeGame *self);

/* Whether a way is on show. It is a shortest solution from the player, wherever they stray, and it
 * ends @distance moves short of solving the maze. It goes once the player has come that near. */
gboolean fw_maze_game_get_guide (FwMazeGame *self,
                                 guint      *distance);

/* Drops a flag on @cell, or lifts the one there. Returns whether it now has one. Flags are the
 * player's notes, and no part of the record. Past FW_MAZE_MAX_FLAGS the oldest is lifted. */
gboolean fw_maze_game_toggle_flag (FwMazeGame *self,
                                   guint       cell);

gboolean fw_maze_game_has_flag (FwMazeGame *self,
                                guint       cell);

/* The cells with a flag, oldest first. The game owns them. */
const guint *fw_maze_game_get_flags (FwMazeGame *self,
                                     guint      *n_flags);

/* The solved game of the same maze whose ghost is raced, or NULL. The game keeps a reference to it.
 * It is no part of the record either. */
FwMazeGame *fw_maze_game_get_rival (FwMazeGame *self);

void fw_maze_game_set_rival (FwMazeGame *self,
                             FwMazeGame *rival);

G_END_DECLS
