/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two styles of perfect maze, in which exactly one way joins any two cells. Classic is one long
 * winding corridor with a few branches. Branching grows in many places at once, and is judged by
 * its deep forks: the cells on the way from which a wrong branch leads half the shorter side. */

#include "core/maze/fw-generator.h"

/* One time in this many, a tree grows from any of its cells rather than from the newest. */
#define BRANCH_ODDS 5

/* Opens a wall from @cell to a neighbor that is walled in, and makes that the @next. */
static gboolean
carve (FwGrid  *grid,
       FwDice  *dice,
       guint    cell,
       guint16 *next)
{
  guint       sides = fw_grid_get_inner_sides (grid, cell);
  FwDirection chosen;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      if ((sides & 1 << side) && grid->openings[fw_grid_get_neighbor (grid, cell, side)] != 0)
        sides &= ~(1 << side);
    }

  if (sides == 0)
    return FALSE;

  chosen = fw_dice_pick_side (dice, sides);
  fw_grid_set_open (grid, cell, chosen, TRUE);
  *next = fw_grid_get_neighbor (grid, cell, chosen);

  return TRUE;
}

guint
fw_draft_classic (FwMazePlan *plan,
                  FwDice     *dice)
{
  guint               n_cells = fw_size_get_cells (plan->grid.size);
  g_autofree guint16 *way = g_new0 (guint16, n_cells);

  for (guint length = 1; length > 0;)
    length += carve (&plan->grid, dice, way[length - 1], &way[length]) ? 1 : -1;

  plan->start = 0;
  plan->goal = n_cells - 1;

  return 0;
}

void
fw_grow_tree (FwGrid *grid,
              FwDice *dice)
{
  guint               n_cells = fw_size_get_cells (grid->size);
  g_autofree guint16 *growing = g_new (guint16, n_cells);
  guint               n_growing = 1;

  growing[0] = fw_dice_roll (dice, n_cells);

  for (guint n_reached = 1; n_reached < n_cells;)
    {
      guint i =
          fw_dice_roll (dice, BRANCH_ODDS) == 0 ? fw_dice_roll (dice, n_growing) : n_growing - 1;

      if (carve (grid, dice, growing[i], &growing[n_growing]))
        {
          n_growing++;
          n_reached++;
        }
      else
        {
          n_growing--;
          memmove (&growing[i], &growing[i + 1], (n_growing - i) * sizeof (guint16));
        }
    }
}

/* A cell's two distances tell where its branch leaves the way, and how far off the way it lies. */
static guint
count_deep_forks (FwSize         size,
                  const guint16 *from_start,
                  const guint16 *from_goal,
                  guint          length)
{
  g_autofree gboolean *is_deep = g_new0 (gboolean, length + 1);
  guint                n_forks = 0;

  for (guint cell = 0; cell < fw_size_get_cells (size); cell++)
    {
      guint depth = (from_start[cell] + from_goal[cell] - length) / 2;
      guint fork = from_start[cell] - depth;

      if (2 * depth >= MIN (size.cols, size.rows) && !is_deep[fork])
        {
          is_deep[fork] = TRUE;
          n_forks++;
        }
    }

  return n_forks;
}

guint
fw_draft_branching (FwMazePlan *plan,
                    FwDice     *dice)
{
  FwGrid             *grid = &plan->grid;
  g_autofree guint16 *from_start = g_new (guint16, fw_size_get_cells (grid->size));
  g_autofree guint16 *from_goal = g_new (guint16, fw_size_get_cells (grid->size));

  fw_grow_tree (grid, dice);

  /* The farthest cell from any cell is one end of the longest way. */
  plan->start = fw_grid_measure_steps (grid, 0, from_start);
  plan->goal = fw_grid_measure_steps (grid, plan->start, from_start);
  fw_grid_measure_steps (grid, plan->goal, from_goal);

  return count_deep_forks (grid->size, from_start, from_goal, from_start[plan->goal]);
}
