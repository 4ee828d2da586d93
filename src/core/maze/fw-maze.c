/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of moving in a maze, and its solver. Making a maze measures how far every cell is from
 * the goal and from each gem. After that the distance of any place, and so the best move from it,
 * is a few look-ups, whatever the maze's size. */

#include "core/maze/fw-maze.h"

#include "core/maze/fw-generator.h"

/* A hint passes this many forks, then goes on far enough to show which way it took. */
#define STRETCH_FORKS 2
#define STRETCH_BEYOND 3

/* On ice it is this many slides. */
#define STRETCH_SLIDES 2

struct _FwMaze
{
  FwStyle    style;
  FwMazePlan plan;
  guint16   *to_goal;
  guint16   *to_gems[FW_MAZE_MAX_GEMS];
  FwTour    *tour; /* NULL without gems */
};

static void
solve_gems (FwMaze *maze)
{
  const FwMazePlan *plan = &maze->plan;

  maze->tour = g_new0 (FwTour, 1);
  maze->tour->n_gems = plan->n_gems;

  for (guint gem = 0; gem < plan->n_gems; gem++)
    {
      maze->to_gems[gem] = g_new (guint16, fw_size_get_cells (plan->grid.size));
      fw_grid_measure_steps (&plan->grid, plan->gems[gem], maze->to_gems[gem]);

      maze->tour->to_goal[gem] = maze->to_gems[gem][plan->goal];
      for (guint other = 0; other < plan->n_gems; other++)
        maze->tour->between[gem][other] = maze->to_gems[gem][plan->gems[other]];
    }

  fw_tour_solve (maze->tour);
}

FwMaze *
fw_maze_new (FwSize  size,
             FwStyle style,
             guint64 seed)
{
  FwMaze *maze;

  g_return_val_if_fail (style < FW_N_STYLES, NULL);
  g_return_val_if_fail (MIN (size.cols, size.rows) >= fw_style_get_min_side (style), NULL);
  g_return_val_if_fail (MAX (size.cols, size.rows) <= FW_MAZE_MAX_SIDE, NULL);

  maze = g_new0 (FwMaze, 1);
  maze->style = style;
  maze->plan = fw_generate (size, style, seed);
  maze->to_goal = g_new (guint16, fw_size_get_cells (size));

  if (style == FW_STYLE_ICE)
    fw_grid_measure_slides (&maze->plan.grid, maze->plan.goal, TRUE, maze->to_goal);
  else
    fw_grid_measure_steps (&maze->plan.grid, maze->plan.goal, maze->to_goal);

  if (maze->plan.n_gems > 0)
    solve_gems (maze);

  return maze;
}

void
fw_maze_free (FwMaze *maze)
{
  for (guint gem = 0; gem < maze->plan.n_gems; gem++)
    g_free (maze->to_gems[gem]);
  g_free (maze->tour);
  g_free (maze->to_goal);
  g_free (maze->plan.grid.openings);
  g_free (maze);
}

FwSize
fw_maze_get_size (const FwMaze *maze)
{
  return maze->plan.grid.size;
}

FwStyle
fw_maze_get_style (const FwMaze *maze)
{
  return maze->style;
}

FwPlace
fw_maze_get_start (const FwMaze *maze)
{
  return (FwPlace){ maze->plan.start, (1u << maze->plan.n_gems) - 1 };
}

guint
fw_maze_get_goal (const FwMaze *maze)
{
  return maze->plan.goal;
}

guint
fw_maze_get_n_gems (const FwMaze *maze)
{
  return maze->plan.n_gems;
}

guint
fw_maze_get_gem (const FwMaze *maze,
                 guint         gem)
{
  g_return_val_if_fail (gem < maze->plan.n_gems, 0);

  return maze->plan.gems[gem];
}

/* The set of the gems in @cell: one, or none. */
static guint
find_gems (const FwMaze *maze,
           guint         cell)
{
  for (guint gem = 0; gem < maze->plan.n_gems; gem++)
    {
      if (maze->plan.gems[gem] == cell)
        return 1u << gem;
    }

  return 0;
}

gboolean
fw_maze_has_gem (const FwMaze *maze,
                 guint         cell,
                 guint         gems)
{
  return (find_gems (maze, cell) & gems) != 0;
}

guint
fw_maze_get_openings (const FwMaze *maze,
                      guint         cell)
{
  return maze->plan.grid.openings[cell];
}

gboolean
fw_maze_is_open (const FwMaze *maze,
                 guint         cell,
                 FwDirection   side)
{
  return fw_grid_is_open (&maze->plan.grid, cell, side);
}

guint
fw_maze_get_neighbor (const FwMaze *maze,
                      guint         cell,
                      FwDirection   side)
{
  return fw_grid_get_neighbor (&maze->plan.grid, cell, side);
}

gboolean
fw_maze_is_in_sight (const FwMaze *maze,
                     guint         from,
                     guint         to,
                     FwDirection  *direction)
{
  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      for (guint cell = from; fw_maze_is_open (maze, cell, side);)
        {
          cell = fw_maze_get_neighbor (maze, cell, side);
          if (cell == to)
            {
              *direction = side;
              return TRUE;
            }
        }
    }

  return FALSE;
}

gboolean
fw_maze_is_solved (const FwMaze *maze,
                   FwPlace       place)
{
  return place.cell == maze->plan.goal && place.gems == 0;
}

gboolean
fw_maze_move (const FwMaze *maze,
              FwPlace      *place,
              FwDirection   direction)
{
  if (fw_maze_is_solved (maze, *place) || !fw_maze_is_open (maze, place->cell, direction))
    return FALSE;

  do
    place->cell = fw_maze_get_neighbor (maze, place->cell, direction);
  while (maze->style == FW_STYLE_ICE && place->cell != maze->plan.goal &&
         fw_maze_is_open (maze, place->cell, direction));

  place->gems &= ~find_gems (maze, place->cell);

  return TRUE;
}

guint
fw_maze_get_distance (const FwMaze *maze,
                      FwPlace       place)
{
  guint to_gems[FW_MAZE_MAX_GEMS] = { 0 };

  if (place.gems == 0)
    return maze->to_goal[place.cell];

  for (guint gem = 0; gem < maze->plan.n_gems; gem++)
    to_gems[gem] = maze->to_gems[gem][place.cell];

  return fw_tour_get_length (maze->tour, to_gems, place.gems);
}

guint
fw_maze_get_shortest (const FwMaze *maze)
{
  return fw_maze_get_distance (maze, fw_maze_get_start (maze));
}

gboolean
fw_maze_find_best_move (const FwMaze *maze,
                        FwPlace       place,
                        FwDirection  *direction)
{
  return fw_maze_advance (maze, &place, direction);
}

gboolean
fw_maze_advance (const FwMaze *maze,
                 FwPlace      *place,
                 FwDirection  *direction)
{
  guint distance = fw_maze_get_distance (maze, *place);

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      FwPlace next = *place;

      if (fw_maze_move (maze, &next, side) && fw_maze_get_distance (maze, next) < distance)
        {
          *place = next;
          if (direction != NULL)
            *direction = side;
          return TRUE;
        }
    }

  return FALSE;
}

gboolean
fw_maze_follow_corridor (const FwMaze *maze,
                         guint         cell,
                         FwDirection  *heading)
{
  guint onward = fw_maze_get_openings (maze, cell) & ~(1u << fw_direction_opposite (*heading));

  if (maze->style == FW_STYLE_ICE || cell == maze->plan.goal || __builtin_popcount (onward) != 1)
    return FALSE;

  *heading = __builtin_ctz (onward);
  return TRUE;
}

FwPlace
fw_maze_get_stretch_end (const FwMaze *maze,
                         FwPlace       place)
{
  guint gems = place.gems;
  guint n_forks = 0;

  if (maze->style == FW_STYLE_ICE)
    {
      for (guint i = 0; i < STRETCH_SLIDES; i++)
        fw_maze_advance (maze, &place, NULL);
    }
  else if (gems != 0)
    {
      while (place.gems == gems && fw_maze_advance (maze, &place, NULL))
        continue;
    }
  else
    {
      for (guint n_beyond = 0; n_beyond < STRETCH_BEYOND && !fw_maze_is_solved (maze, place);)
        {
          n_forks += __builtin_popcount (fw_maze_get_openings (maze, place.cell)) > 2;
          n_beyond += n_forks >= STRETCH_FORKS;
          fw_maze_advance (maze, &place, NULL);
        }
    }

  return place;
}
