/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Ice: an open rink strewn with rocks and short walls. A stop is a cell in which a slide ends. The
 * start is put where every stop that can be reached leads back to it, and the goal on a slide
 * between those stops. So no position is a trap. The merit is the number of slides needed. */

#include "core/maze/fw-generator.h"

/* An obstacle is tried for each so many cells, and one in so many is a rock. */
#define CELLS_AN_OBSTACLE 3
#define ROCK_ODDS 3

/* What can be reached by sliding from one cell. */
typedef struct
{
  guint16 *stops; /* nearest first */
  guint    n_stops;
  guint    farthest; /* the cell that is the last to be slid over */
  guint    n_slides; /* that it takes to do so */
} Reach;

static gboolean
is_clear (const FwGrid *grid,
          guint         cell)
{
  return grid->openings[cell] == fw_grid_get_inner_sides (grid, cell);
}

/* No cell touches two obstacles. That leaves no pockets, in which a small round of slides could
 * hold the player for good. */
static void
try_obstacle (FwGrid *grid,
              FwDice *dice)
{
  guint cell = fw_dice_roll (dice, fw_size_get_cells (grid->size));
  guint sides = fw_grid_get_inner_sides (grid, cell);

  if (fw_dice_roll (dice, ROCK_ODDS) != 0)
    sides = 1 << fw_dice_pick_side (dice, sides);

  if (!is_clear (grid, cell))
    return;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      if ((sides & 1 << side) && !is_clear (grid, fw_grid_get_neighbor (grid, cell, side)))
        return;
    }

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      if (sides & 1 << side)
        fw_grid_set_open (grid, cell, side, FALSE);
    }
}

static void
explore (const FwGrid *grid,
         guint         start,
         Reach        *reach)
{
  guint               n_cells = fw_size_get_cells (grid->size);
  g_autofree guint16 *depths = g_new0 (guint16, n_cells); /* of a stop: 1 + the slides to it */
  g_autofree guint8  *is_crossed = g_new0 (guint8, n_cells);

  *reach = (Reach){ .stops = reach->stops, .n_stops = 1, .farthest = start };
  reach->stops[0] = start;
  depths[start] = 1;
  is_crossed[start] = TRUE;

  for (guint i = 0; i < reach->n_stops; i++)
    {
      guint stop = reach->stops[i];

      for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
        {
          guint cell = stop;

          while (fw_grid_is_open (grid, cell, side))
            {
              cell = fw_grid_get_neighbor (grid, cell, side);
              if (!is_crossed[cell])
                {
                  is_crossed[cell] = TRUE;
                  reach->farthest = cell;
                  reach->n_slides = depths[stop];
                }
            }

          if (depths[cell] == 0)
            {
              depths[cell] = depths[stop] + 1;
              reach->stops[reach->n_stops++] = cell;
            }
        }
    }
}

/* Moves @start to the last stop from which there is no way back, if there is one. */
static gboolean
move_on (const FwGrid *grid,
         const Reach  *reach,
         guint        *start)
{
  g_autofree guint16 *back = g_new (guint16, fw_size_get_cells (grid->size));

  fw_grid_measure_slides (grid, *start, FALSE, back);

  for (guint i = reach->n_stops; i-- > 0;)
    {
      if (back[reach->stops[i]] == FW_GRID_FAR)
        {
          *start = reach->stops[i];
          return TRUE;
        }
    }

  return FALSE;
}

guint
fw_draft_ice (FwMazePlan *plan,
              FwDice     *dice)
{
  FwGrid             *grid = &plan->grid;
  guint               n_cells = fw_size_get_cells (grid->size);
  g_autofree guint16 *stops = g_new (guint16, n_cells);
  Reach               reach = { .stops = stops };

  for (guint cell = 0; cell < n_cells; cell++)
    grid->openings[cell] = fw_grid_get_inner_sides (grid, cell);
  for (guint i = 0; i < n_cells / CELLS_AN_OBSTACLE; i++)
    try_obstacle (grid, dice);

  do
    plan->start = fw_dice_roll (dice, n_cells);
  while (grid->openings[plan->start] == 0);

  do
    explore (grid, plan->start, &reach);
  while (move_on (grid, &reach, &plan->start));

  plan->goal = reach.farthest;

  return reach.n_slides;
}
