/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gems: a branching maze with loops cut into it, and gems spread over it. The merit is what it
 * costs always to go for the nearest gem, so that the order is worth a thought. */

#include "core/maze/fw-generator.h"

/* One dead end in so many is opened into a loop. */
#define LOOP_ODDS 2

/* Of so many cells drawn for a gem, the loneliest gets it. */
#define N_CANDIDATES 3

static void
cut_loops (FwGrid *grid,
           FwDice *dice)
{
  gboolean has_loop = FALSE;

  for (guint cell = 0; cell < fw_size_get_cells (grid->size); cell++)
    {
      guint walls = fw_grid_get_inner_sides (grid, cell) & ~grid->openings[cell];

      if (__builtin_popcount (grid->openings[cell]) != 1 ||
          (has_loop && fw_dice_roll (dice, LOOP_ODDS) != 0))
        continue;

      fw_grid_set_open (grid, cell, fw_dice_pick_side (dice, walls), TRUE);
      has_loop = TRUE;
    }
}

static guint
count_gems (FwSize size)
{
  guint n_gems = 3;

  while (n_gems < FW_MAZE_MAX_GEMS && 4 * n_gems * n_gems <= fw_size_get_cells (size))
    n_gems++;

  return n_gems;
}

/* @room has each cell's steps to the nearest thing placed so far. */
static guint
pick_lonely_cell (FwDice        *dice,
                  const guint16 *room,
                  guint          n_cells)
{
  guint best = fw_dice_roll (dice, n_cells);

  for (guint i = 1; i < N_CANDIDATES || room[best] == 0; i++)
    {
      guint cell = fw_dice_roll (dice, n_cells);

      if (room[cell] > room[best])
        best = cell;
    }

  return best;
}

/* The length of the best walk that always goes to a nearest gem. */
static guint
measure_greed (const FwTour *tour,
               const guint  *to_gems,
               guint         gems)
{
  guint nearest = G_MAXUINT;
  guint length = G_MAXUINT;

  for (guint gem = 0; gem < tour->n_gems; gem++)
    {
      if (gems & 1 << gem)
        nearest = MIN (nearest, to_gems[gem]);
    }

  for (guint gem = 0; gem < tour->n_gems; gem++)
    {
      guint others = gems & ~(1u << gem);
      guint rest;

      if (others == gems || to_gems[gem] != nearest)
        continue;

      rest = others == 0 ? tour->to_goal[gem] : measure_greed (tour, tour->between[gem], others);
      length = MIN (length, nearest + rest);
    }

  return length;
}

/* Measures the @steps from a new thing in @cell, and takes it into account in @room. */
static void
claim_cell (const FwGrid *grid,
            guint         cell,
            guint16      *steps,
            guint16      *room)
{
  fw_grid_measure_steps (grid, cell, steps);
  for (guint i = 0; i < fw_size_get_cells (grid->size); i++)
    room[i] = MIN (room[i], steps[i]);
}

guint
fw_draft_gems (FwMazePlan *plan,
               FwDice     *dice)
{
  FwGrid             *grid = &plan->grid;
  guint               n_cells = fw_size_get_cells (grid->size);
  g_autofree guint16 *room = g_new (guint16, n_cells);
  g_autofree guint16 *steps = g_new (guint16, n_cells);
  g_autofree FwTour  *tour = g_new0 (FwTour, 1);
  guint               from_start[FW_MAZE_MAX_GEMS] = { 0 };
  guint               all;

  fw_grow_tree (grid, dice);
  cut_loops (grid, dice);

  plan->start = fw_dice_roll (dice, n_cells);
  fw_grid_measure_steps (grid, plan->start, room);
  plan->goal = pick_lonely_cell (dice, room, n_cells);
  claim_cell (grid, plan->goal, steps, room);

  plan->n_gems = tour->n_gems = count_gems (grid->size);
  for (guint gem = 0; gem < plan->n_gems; gem++)
    {
      plan->gems[gem] = pick_lonely_cell (dice, room, n_cells);
      claim_cell (grid, plan->gems[gem], steps, room);

      from_start[gem] = steps[plan->start];
      tour->to_goal[gem] = steps[plan->goal];
      for (guint other = 0; other < gem; other++)
        tour->between[gem][other] = tour->between[other][gem] = steps[plan->gems[other]];
    }

  fw_tour_solve (tour);
  all = (1u << plan->n_gems) - 1;

  return measure_greed (tour, from_start, all) - fw_tour_get_length (tour, from_start, all);
}
