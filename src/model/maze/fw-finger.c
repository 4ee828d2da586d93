/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A finger cuts corners and brushes over walls. The player follows it in a straight line, or for a
 * few steps that each come nearer. That forgives a cut corner, but never solves the maze for the
 * finger, nor goes round the end of a wall that it only strayed across. */

#include "model/maze/fw-finger.h"

#define MAX_CROOKED_STEPS 4

/* Whether a step towards @side brings @from nearer to @to, as the crow flies. */
static gboolean
is_towards (const FwMaze *maze,
            guint         from,
            guint         to,
            FwDirection   side)
{
  guint cols = fw_maze_get_size (maze).cols;
  int   dx = (int) (to % cols) - (int) (from % cols);
  int   dy = (int) (to / cols) - (int) (from / cols);

  return dx * fw_direction_dx (side) + dy * fw_direction_dy (side) > 0;
}

/* Finds the @first step of such a way, of at most @max_steps. */
static gboolean
find_crooked_way (const FwMaze *maze,
                  guint         from,
                  guint         to,
                  guint         max_steps,
                  FwDirection  *first)
{
  for (FwDirection side = 0; max_steps > 0 && side < FW_N_DIRECTIONS; side++)
    {
      guint next;

      if (!fw_maze_is_open (maze, from, side) || !is_towards (maze, from, to, side))
        continue;

      next = fw_maze_get_neighbor (maze, from, side);
      if (next == to || find_crooked_way (maze, next, to, max_steps - 1, first))
        {
          *first = side;
          return TRUE;
        }
    }

  return FALSE;
}

void
fw_follow_finger (FwMazeGame *game,
                  guint       previous,
                  guint       cell)
{
  const FwMaze *maze;
  FwDirection   side;

  g_return_if_fail (FW_IS_MAZE_GAME (game));

  maze = fw_maze_game_get_maze (game);

  /* A slide leaves the finger behind, which must not call the player back as it catches up. */
  if (fw_maze_get_style (maze) == FW_STYLE_ICE)
    {
      if (fw_maze_is_in_sight (maze, fw_maze_game_get_player (game), cell, &side) &&
          is_towards (maze, previous, cell, side))
        fw_maze_game_walk_to (game, cell);
      return;
    }

  /* As with a held key, each straight stretch is one press. */
  while (!(fw_game_get_status (FW_GAME (game)) & FW_STATUS_OVER) &&
         (fw_maze_is_in_sight (maze, fw_maze_game_get_player (game), cell, &side) ||
          find_crooked_way (maze, fw_maze_game_get_player (game), cell, MAX_CROOKED_STEPS, &side)) &&
         fw_game_move (FW_GAME (game), side, FW_PRESS_HOLD))
    continue;
}
