/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/maze/fw-maze.h"

#include "core/fw-random.h"

/* A hint passes this many junctions, then goes on far enough to show which way it took. */
#define STRETCH_JUNCTIONS 2
#define STRETCH_BEYOND 3

/* The maze is a tree rooted at the start. Carving numbers the cells as it reaches them, so all that
 * lies beyond a cell has the numbers from its @first to its @last, and no search is ever needed. */
typedef struct
{
  guint16 first;
  guint16 last;
  guint8  openings;
  guint8  back; /* the FwDirection towards the start */
} Cell;

struct _FwMaze
{
  FwSize size;
  guint  shortest;
  Cell   cells[];
};

G_STATIC_ASSERT (FW_MAZE_MAX_SIDE <= G_MAXUINT8);

static guint
list_uncarved_sides (const FwMaze *maze,
                     guint         cell,
                     FwDirection  *sides)
{
  int   col = cell % maze->size.cols;
  int   row = cell / maze->size.cols;
  guint n_sides = 0;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      int x = col + fw_direction_dx (side);
      int y = row + fw_direction_dy (side);

      if (x >= 0 && x < maze->size.cols && y >= 0 && y < maze->size.rows &&
          maze->cells[y * maze->size.cols + x].openings == 0)
        sides[n_sides++] = side;
    }

  return n_sides;
}

/* Backtracks along the cells' own links, so it needs no stack. Saved mazes depend on every choice
 * made here: see docs/file-format.md. */
static void
carve (FwMaze *maze,
       guint64 seed)
{
  guint cell = FW_MAZE_START;
  guint n_carved = 0;
  guint depth = 0;

  for (;;)
    {
      FwDirection sides[FW_N_DIRECTIONS];
      guint       n_sides = list_uncarved_sides (maze, cell, sides);

      if (cell == fw_maze_get_goal (maze))
        maze->shortest = depth;

      if (n_sides > 0)
        {
          FwDirection side = sides[fw_random_below (seed, n_carved++, n_sides)];
          FwDirection back = fw_direction_opposite (side);

          maze->cells[cell].openings |= 1 << side;
          cell = fw_maze_get_neighbor (maze, cell, side);
          maze->cells[cell] = (Cell){ .first = n_carved, .openings = 1 << back, .back = back };
          depth++;
          continue;
        }

      maze->cells[cell].last = n_carved;
      if (cell == FW_MAZE_START)
        return;

      cell = fw_maze_get_neighbor (maze, cell, maze->cells[cell].back);
      depth--;
    }
}

FwMaze *
fw_maze_new (FwSize  size,
             guint64 seed)
{
  FwMaze *maze;

  g_return_val_if_fail (size.cols >= FW_MIN_SIDE && size.rows >= FW_MIN_SIDE, NULL);

  maze = g_malloc0 (sizeof (FwMaze) + fw_size_get_cells (size) * sizeof (Cell));
  maze->size = size;
  carve (maze, seed);

  return maze;
}

void
fw_maze_free (FwMaze *maze)
{
  g_free (maze);
}

FwSize
fw_maze_get_size (const FwMaze *maze)
{
  return maze->size;
}

guint
fw_maze_get_goal (const FwMaze *maze)
{
  return fw_size_get_cells (maze->size) - 1;
}

guint
fw_maze_get_openings (const FwMaze *maze,
                      guint         cell)
{
  return maze->cells[cell].openings;
}

gboolean
fw_maze_is_open (const FwMaze *maze,
                 guint         cell,
                 FwDirection   side)
{
  return (maze->cells[cell].openings >> side) & 1;
}

guint
fw_maze_get_neighbor (const FwMaze *maze,
                      guint         cell,
                      FwDirection   side)
{
  return cell + fw_direction_dx (side) + fw_direction_dy (side) * maze->size.cols;
}

guint
fw_maze_get_shortest (const FwMaze *maze)
{
  return maze->shortest;
}

static gboolean
leads_to (const Cell *cell,
          const Cell *other)
{
  return cell->first <= other->first && other->first <= cell->last;
}

gboolean
fw_maze_way_crosses (const FwMaze *maze,
                     guint         from,
                     guint         to,
                     guint         cell,
                     FwDirection   side)
{
  const Cell *here = &maze->cells[cell];
  const Cell *there = &maze->cells[fw_maze_get_neighbor (maze, cell, side)];
  const Cell *deeper = here->first > there->first ? here : there;

  return leads_to (deeper, &maze->cells[from]) != leads_to (deeper, &maze->cells[to]);
}

gboolean
fw_maze_point_to_goal (const FwMaze *maze,
                       guint         cell,
                       FwDirection  *direction)
{
  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      if (fw_maze_is_open (maze, cell, side) &&
          fw_maze_way_crosses (maze, cell, fw_maze_get_goal (maze), cell, side))
        {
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
  guint onward = maze->cells[cell].openings & ~(1u << fw_direction_opposite (*heading));

  if (cell == fw_maze_get_goal (maze) || __builtin_popcount (onward) != 1)
    return FALSE;

  *heading = __builtin_ctz (onward);
  return TRUE;
}

guint
fw_maze_get_stretch_end (const FwMaze *maze,
                         guint         cell)
{
  guint       n_junctions = 0;
  guint       n_beyond = 0;
  FwDirection direction;

  while (n_beyond < STRETCH_BEYOND && fw_maze_point_to_goal (maze, cell, &direction))
    {
      n_junctions += __builtin_popcount (maze->cells[cell].openings) > 2;
      n_beyond += n_junctions >= STRETCH_JUNCTIONS;
      cell = fw_maze_get_neighbor (maze, cell, direction);
    }

  return cell;
}
