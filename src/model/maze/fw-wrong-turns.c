/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A wrong turn begins with a move that brings the end no nearer, and lasts until the player is as
 * near again. It costs the moves that it took, less any ground gained. The same turn taken twice
 * counts as one, with both costs. */

#include "model/maze/fw-wrong-turns.h"

static int
compare_turns (gconstpointer a,
               gconstpointer b)
{
  const FwWrongTurn *one = a;
  const FwWrongTurn *other = b;

  return (one->cost < other->cost) - (one->cost > other->cost);
}

static guint
get_distance (const FwMaze *maze,
              const FwWalk *walk,
              guint         move_count)
{
  return fw_maze_get_distance (maze, fw_walk_get_place (walk, move_count));
}

GArray *
fw_find_wrong_turns (const FwMaze *maze,
                     const FwWalk *walk,
                     guint         move_count)
{
  GArray           *turns = g_array_new (FALSE, FALSE, sizeof (FwWrongTurn));
  g_autofree guint *numbers =
      g_new0 (guint, (gsize) fw_size_get_cells (fw_maze_get_size (maze)) * FW_N_DIRECTIONS);

  for (guint first = 0, last = 1; first < move_count; first = last++)
    {
      guint       before = get_distance (maze, walk, first);
      FwWrongTurn turn = { fw_walk_get_place (walk, first).cell };
      guint       cost;
      guint      *number;

      while (last < move_count && get_distance (maze, walk, last) > before)
        last++;

      cost = last - first + get_distance (maze, walk, last) - before;
      if (cost == 0)
        continue;

      fw_maze_is_in_sight (maze, turn.cell, fw_walk_get_place (walk, first + 1).cell,
                           &turn.direction);
      number = &numbers[turn.cell * FW_N_DIRECTIONS + turn.direction];
      if (*number == 0)
        *number = g_array_append_val (turns, turn)->len;
      g_array_index (turns, FwWrongTurn, *number - 1).cost += cost;
    }

  g_array_sort (turns, compare_turns);

  return turns;
}
