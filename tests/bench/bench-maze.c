/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The time to generate the largest maze and walk its solution. */

#include "core/maze/fw-maze.h"
#include "fw-times.h"

#define N_MAZES 200

static void
generate_and_solve (guint64 seed)
{
  g_autoptr (FwMaze) maze = fw_maze_new ((FwSize){ FW_MAZE_MAX_SIDE, FW_MAZE_MAX_SIDE }, seed);
  guint       cell = FW_MAZE_START;
  FwDirection direction;

  while (fw_maze_point_to_goal (maze, cell, &direction))
    cell = fw_maze_get_neighbor (maze, cell, direction);
  g_assert (cell == fw_maze_get_goal (maze));
}

int
main (void)
{
  g_autoptr (GArray) times = fw_times_new ();

  for (guint seed = 0; seed < N_MAZES; seed++)
    {
      gint64 start = g_get_monotonic_time ();

      generate_and_solve (seed);
      fw_times_add (times, start);
    }

  fw_times_print (times, "A 200x200 maze, generated and solved (target 10 ms)");

  return 0;
}
