/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A walk notes the move count at which each thing first happened. Such notes hold for every place
 * of the cursor, so undo, redo and replay only compare numbers. */

#include "model/maze/fw-walk.h"

#define NEVER G_MAXUINT

typedef struct
{
  guint visited;
  guint seen;
  guint walked[FW_N_DIRECTIONS];
} Firsts;

typedef struct
{
  guint move_count; /* of the first arrival */
  guint depth;      /* the moves in the trail that leads here */
} Arrival;

struct _FwWalk
{
  const FwMaze *maze;
  guint         n_cells;
  guint         n_arrivals;
  GArray       *places;   /* the FwPlace after each number of moves */
  Firsts       *firsts;   /* for each cell */
  Arrival      *arrivals; /* for each place */
};

/* A walk only ever loses gems, so the number that are left tells which they are. */
static Arrival *
get_arrival (const FwWalk *walk,
             FwPlace       place)
{
  return &walk->arrivals[__builtin_popcount (place.gems) * walk->n_cells + place.cell];
}

static void
note (guint *first,
      guint  move_count)
{
  *first = MIN (*first, move_count);
}

static void
visit (FwWalk *walk,
       guint   cell,
       guint   move_count)
{
  note (&walk->firsts[cell].visited, move_count);
  note (&walk->firsts[cell].seen, move_count);
}

/* On ice there is time for this only where a slide ends. */
static void
look_round (FwWalk *walk,
            guint   cell,
            guint   move_count)
{
  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      for (guint far = cell; fw_maze_is_open (walk->maze, far, side);)
        {
          far = fw_maze_get_neighbor (walk->maze, far, side);
          note (&walk->firsts[far].seen, move_count);
        }
    }
}

FwWalk *
fw_walk_new (const FwMaze *maze)
{
  FwWalk *walk = g_new0 (FwWalk, 1);
  FwPlace start = fw_maze_get_start (maze);

  walk->maze = maze;
  walk->n_cells = fw_size_get_cells (fw_maze_get_size (maze));
  walk->n_arrivals = walk->n_cells * (fw_maze_get_n_gems (maze) + 1);
  walk->places = g_array_new (FALSE, FALSE, sizeof (FwPlace));
  walk->firsts = memset (g_new (Firsts, walk->n_cells), 0xff, walk->n_cells * sizeof (Firsts));
  walk->arrivals =
      memset (g_new (Arrival, walk->n_arrivals), 0xff, walk->n_arrivals * sizeof (Arrival));

  g_array_append_val (walk->places, start);
  *get_arrival (walk, start) = (Arrival){ 0, 0 };
  visit (walk, start.cell, 0);
  look_round (walk, start.cell, 0);

  return walk;
}

void
fw_walk_free (FwWalk *walk)
{
  g_array_unref (walk->places);
  g_free (walk->firsts);
  g_free (walk->arrivals);
  g_free (walk);
}

void
fw_walk_assign (FwWalk       *walk,
                const FwWalk *source)
{
  g_return_if_fail (walk->n_arrivals == source->n_arrivals);

  g_array_unref (walk->places);
  walk->places = g_array_copy (source->places);
  memcpy (walk->firsts, source->firsts, walk->n_cells * sizeof (Firsts));
  memcpy (walk->arrivals, source->arrivals, walk->n_arrivals * sizeof (Arrival));
}

guint
fw_walk_get_length (const FwWalk *walk)
{
  return walk->places->len - 1;
}

void
fw_walk_append (FwWalk     *walk,
                FwDirection direction,
                FwPlace     place)
{
  guint    move_count = walk->places->len;
  FwPlace  from = fw_walk_get_place (walk, move_count - 1);
  Arrival *arrival = get_arrival (walk, place);

  g_array_append_val (walk->places, place);
  if (arrival->move_count == NEVER)
    {
      *arrival = (Arrival){ move_count, get_arrival (walk, from)->depth + 1 };
      look_round (walk, place.cell, move_count);
    }

  for (guint cell = from.cell; cell != place.cell;)
    {
      note (&walk->firsts[cell].walked[direction], move_count);
      cell = fw_maze_get_neighbor (walk->maze, cell, direction);
      note (&walk->firsts[cell].walked[fw_direction_opposite (direction)], move_count);
      visit (walk, cell, move_count);
    }
}

static void
forget (guint *first,
        guint  length)
{
  if (*first > length)
    *first = NEVER;
}

void
fw_walk_cut (FwWalk *walk,
             guint   length)
{
  g_return_if_fail (length <= fw_walk_get_length (walk));

  for (guint i = length + 1; i < walk->places->len; i++)
    forget (&get_arrival (walk, fw_walk_get_place (walk, i))->move_count, length);
  g_array_set_size (walk->places, length + 1);

  for (Firsts *firsts = walk->firsts; firsts < walk->firsts + walk->n_cells; firsts++)
    {
      forget (&firsts->visited, length);
      forget (&firsts->seen, length);
      for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
        forget (&firsts->walked[side], length);
    }
}

FwPlace
fw_walk_get_place (const FwWalk *walk,
                   guint         move_count)
{
  return g_array_index (walk->places, FwPlace, MIN (move_count, walk->places->len - 1));
}

gboolean
fw_walk_was_visited (const FwWalk *walk,
                     guint         cell,
                     guint         move_count)
{
  return walk->firsts[cell].visited <= move_count;
}

gboolean
fw_walk_was_seen (const FwWalk *walk,
                  guint         cell,
                  guint         move_count)
{
  return walk->firsts[cell].seen <= move_count;
}

guint
fw_walk_get_walked_sides (const FwWalk *walk,
                          guint         cell,
                          guint         move_count)
{
  guint sides = 0;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    sides |= (walk->firsts[cell].walked[side] <= move_count) << side;

  return sides;
}

guint
fw_walk_trace_back (const FwWalk *walk,
                    FwPlace       place,
                    FwPlace      *previous)
{
  const Arrival *arrival = get_arrival (walk, place);

  g_return_val_if_fail (arrival->move_count != NEVER, 0);

  *previous = fw_walk_get_place (walk, MAX (arrival->move_count, 1) - 1);

  return arrival->depth;
}
