/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The walls of a maze, and the two breadth-first searches that the generators and the solver share:
 * one for walking and one for sliding. */

#include "core/maze/fw-grid.h"

guint
fw_grid_get_inner_sides (const FwGrid *grid,
                         guint         cell)
{
  guint col = cell % grid->size.cols;
  guint row = cell / grid->size.cols;

  return (row > 0) << FW_DIRECTION_UP | (col + 1 < grid->size.cols) << FW_DIRECTION_RIGHT |
         (row + 1 < grid->size.rows) << FW_DIRECTION_DOWN | (col > 0) << FW_DIRECTION_LEFT;
}

void
fw_grid_set_open (FwGrid     *grid,
                  guint       cell,
                  FwDirection side,
                  gboolean    is_open)
{
  guint8     *here = &grid->openings[cell];
  guint8     *there = &grid->openings[fw_grid_get_neighbor (grid, cell, side)];
  FwDirection back = fw_direction_opposite (side);

  *here = is_open ? *here | 1 << side : *here & ~(1 << side);
  *there = is_open ? *there | 1 << back : *there & ~(1 << back);
}

/* Returns a queue that holds @target alone, and has room for every cell. */
static guint16 *
begin_search (const FwGrid *grid,
              guint         target,
              guint16      *distances)
{
  guint    n_cells = fw_size_get_cells (grid->size);
  guint16 *queue = g_new (guint16, n_cells);

  memset (distances, 0xff, n_cells * sizeof (guint16));
  distances[target] = 0;
  queue[0] = target;

  return queue;
}

guint
fw_grid_measure_steps (const FwGrid *grid,
                       guint         target,
                       guint16      *distances)
{
  g_autofree guint16 *queue = begin_search (grid, target, distances);
  guint               farthest = target;

  for (guint head = 0, tail = 1; head < tail; head++)
    {
      guint cell = queue[head];

      if (distances[cell] > distances[farthest] || cell < farthest)
        farthest = cell;

      for (guint sides = grid->openings[cell]; sides != 0; sides &= sides - 1)
        {
          guint next = fw_grid_get_neighbor (grid, cell, __builtin_ctz (sides));

          if (distances[next] == FW_GRID_FAR)
            {
              distances[next] = distances[cell] + 1;
              queue[tail++] = next;
            }
        }
    }

  return farthest;
}

/* It searches backwards: a slide ends in a cell from anywhere in line with a wall of that cell. */
void
fw_grid_measure_slides (const FwGrid *grid,
                        guint         target,
                        gboolean      catches,
                        guint16      *distances)
{
  g_autofree guint16 *queue = begin_search (grid, target, distances);

  for (guint head = 0, tail = 1; head < tail; head++)
    {
      guint stop = queue[head];

      for (FwDirection back = 0; back < FW_N_DIRECTIONS; back++)
        {
          if (fw_grid_is_open (grid, stop, fw_direction_opposite (back)) &&
              !(catches && stop == target))
            continue;

          for (guint cell = stop; fw_grid_is_open (grid, cell, back);)
            {
              cell = fw_grid_get_neighbor (grid, cell, back);
              if (distances[cell] == FW_GRID_FAR)
                {
                  distances[cell] = distances[stop] + 1;
                  queue[tail++] = cell;
                }
            }
        }
    }
}
