/* SPDX-License-Identifier: GPL-3.0-or-later */

/* One measure of difficulty for every style. Each wrong move that is on offer along the solution is
 * a lure, and the more places that lie behind it, the longer it takes to see through. So a lure
 * weighs the logarithm of those places, and the difficulty is the sum of the lures. */

#include "core/maze/fw-difficulty.h"

#include <math.h>

/* Nobody looks farther than this many places. */
#define MAX_LOOK 63

/* Under fog a lure must be walked to be seen through. */
#define FOG_FACTOR 1.5

static gboolean
has_cell (const FwPlace *places,
          guint          n_places,
          guint          cell)
{
  for (guint i = 0; i < n_places; i++)
    {
      if (places[i].cell == cell)
        return TRUE;
    }

  return FALSE;
}

/* Counts the cells to stop in from @lure on, without entering one that @is_on_way. */
static guint
count_places (const FwMaze *maze,
              FwPlace       lure,
              const guint8 *is_on_way)
{
  FwPlace places[MAX_LOOK] = { lure };
  guint   n_places = 1;

  for (guint i = 0; i < n_places; i++)
    {
      for (FwDirection side = 0; side < FW_N_DIRECTIONS && n_places < MAX_LOOK; side++)
        {
          FwPlace next = places[i];

          if (fw_maze_move (maze, &next, side) && !is_on_way[next.cell] &&
              !has_cell (places, n_places, next.cell))
            places[n_places++] = next;
        }
    }

  return n_places;
}

double
fw_maze_measure_difficulty (const FwMaze *maze,
                            gboolean      fog)
{
  g_autofree guint8 *is_on_way = g_new0 (guint8, fw_size_get_cells (fw_maze_get_size (maze)));
  FwPlace            place = fw_maze_get_start (maze);
  guint              previous = place.cell;
  double             difficulty = 0;

  do
    is_on_way[place.cell] = TRUE;
  while (fw_maze_advance (maze, &place, NULL));

  for (place = fw_maze_get_start (maze); !fw_maze_is_solved (maze, place);)
    {
      for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
        {
          FwPlace next = place;

          if (fw_maze_move (maze, &next, side) && next.cell != previous &&
              fw_maze_get_distance (maze, next) >= fw_maze_get_distance (maze, place))
            difficulty += log2 (1 + count_places (maze, next, is_on_way));
        }

      previous = place.cell;
      fw_maze_advance (maze, &place, NULL);
    }

  return fog ? difficulty * FOG_FACTOR : difficulty;
}
