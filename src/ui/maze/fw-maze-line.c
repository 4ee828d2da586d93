/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A line is a stack of places with its fixed end at the bottom, and a count of how often it passes
 * each side of each cell. When the player moves, only the top of the stack changes, so a long line
 * costs no more to keep than a short one. */

#include "ui/maze/fw-maze-line.h"

typedef guint8 Passes[FW_N_DIRECTIONS];

struct _FwMazeLine
{
  const FwMaze  *maze;
  FwMazeLineFunc func;
  gpointer       data;
  GArray        *places;
  Passes        *passes; /* for each cell */
};

FwMazeLine *
fw_maze_line_new (const FwMaze  *maze,
                  FwMazeLineFunc func,
                  gpointer       data)
{
  FwMazeLine *line = g_new0 (FwMazeLine, 1);

  line->maze = maze;
  line->func = func;
  line->data = data;
  line->places = g_array_new (FALSE, FALSE, sizeof (FwPlace));
  line->passes = g_new0 (Passes, fw_size_get_cells (fw_maze_get_size (maze)));

  return line;
}

void
fw_maze_line_free (FwMazeLine *line)
{
  g_array_unref (line->places);
  g_free (line->passes);
  g_free (line);
}

/* Adds @change to the passes of the move on top of the stack. */
static void
count_top (FwMazeLine *line,
           int         change)
{
  FwDirection side;
  guint       cell, end;

  if (line->places->len < 2)
    return;

  cell = g_array_index (line->places, FwPlace, line->places->len - 1).cell;
  end = g_array_index (line->places, FwPlace, line->places->len - 2).cell;
  if (!fw_maze_is_in_sight (line->maze, cell, end, &side))
    g_return_if_reached ();

  while (cell != end)
    {
      line->passes[cell][side] += change;
      cell = fw_maze_get_neighbor (line->maze, cell, side);
      line->passes[cell][fw_direction_opposite (side)] += change;
    }
}

static void
cut (FwMazeLine *line,
     guint       n_places)
{
  while (line->places->len > n_places)
    {
      count_top (line, -1);
      g_array_set_size (line->places, line->places->len - 1);
    }
}

void
fw_maze_line_clear (FwMazeLine *line)
{
  cut (line, 0);
}

void
fw_maze_line_pull (FwMazeLine *line,
                   FwPlace     place)
{
  g_autoptr (GArray) added = g_array_new (FALSE, FALSE, sizeof (FwPlace));
  guint   n_kept = 0;
  FwPlace next;

  for (;; place = next)
    {
      guint depth = line->func (line->data, place, &next);

      if (depth < line->places->len &&
          fw_place_equal (g_array_index (line->places, FwPlace, depth), place))
        {
          n_kept = depth + 1;
          break;
        }

      g_array_append_val (added, place);
      if (depth == 0)
        break;
    }

  cut (line, n_kept);
  for (guint i = added->len; i-- > 0;)
    {
      g_array_append_val (line->places, g_array_index (added, FwPlace, i));
      count_top (line, 1);
    }
}

guint
fw_maze_line_get_sides (const FwMazeLine *line,
                        guint             cell)
{
  guint sides = 0;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    sides |= (line->passes[cell][side] > 0) << side;

  return sides;
}

const FwPlace *
fw_maze_line_get_places (const FwMazeLine *line,
                         guint            *n_places)
{
  *n_places = line->places->len;

  return (const FwPlace *) line->places->data;
}
