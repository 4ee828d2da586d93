/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plain facts about the board after a move, from which the coach's sentences are made. */

#include "coach/advice/fw-outcome.h"

/* Smaller tiles than 8 come and go too fast for their order to matter. */
#define LEAST_ORDERED_RANK 3

/* Goes from @cell to its neighbor, or returns FALSE at the edge. */
static gboolean
step (FwSize      size,
      FwDirection direction,
      guint      *cell)
{
  int column = (int) (*cell % size.cols) + fw_direction_dx (direction);
  int row = (int) (*cell / size.cols) + fw_direction_dy (direction);

  if (column < 0 || column >= size.cols || row < 0 || row >= size.rows)
    return FALSE;

  *cell = row * size.cols + column;

  return TRUE;
}

/* Goes from @cell to the next tile towards @direction, and returns whether that is its equal. */
static gboolean
find_equal (const FwBoard *board,
            FwDirection    direction,
            guint         *cell)
{
  guint rank = board->ranks[*cell];

  while (rank != 0 && step (board->size, direction, cell))
    if (board->ranks[*cell] != 0)
      return board->ranks[*cell] == rank;

  return FALSE;
}

static gboolean
faces_its_equal (const FwBoard *board,
                 guint          cell,
                 FwDirection    direction)
{
  return find_equal (board, direction, &cell);
}

static gboolean
touches_its_equal (const FwBoard *board,
                   guint          cell,
                   FwDirection    direction)
{
  guint rank = board->ranks[cell];

  return rank != 0 && step (board->size, direction, &cell) && board->ranks[cell] == rank;
}

guint
fw_outcome_count_moves (const FwBoard *board)
{
  guint n_moves = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = *board;

      n_moves += fw_board_slide (&after, direction, NULL);
    }

  return n_moves;
}

void
fw_outcome_init (FwOutcome     *self,
                 const FwBoard *board,
                 FwDirection    move)
{
  *self = (FwOutcome){ move, *board };
  fw_board_slide (&self->after, move, &self->trace);

  for (guint i = 0; i < self->trace.n_merges; i++)
    self->merges[self->after.ranks[self->trace.merges[i]] - 1]++;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    {
      guint rank = self->after.ranks[cell];

      self->tiles[rank]++;
      self->pairs[rank] += faces_its_equal (&self->after, cell, FW_DIRECTION_RIGHT) +
                           faces_its_equal (&self->after, cell, FW_DIRECTION_DOWN);
      self->touching[rank] += touches_its_equal (&self->after, cell, FW_DIRECTION_RIGHT) +
                              touches_its_equal (&self->after, cell, FW_DIRECTION_DOWN);
    }
}

void
fw_outcome_light (const FwOutcome *self,
                  guint            cell,
                  guint8          *lit)
{
  for (guint source = 0; source < fw_size_get_cells (self->after.size); source++)
    if (self->trace.before.ranks[source] != 0 && self->trace.targets[source] == cell)
      lit[source] = TRUE;
}

void
fw_outcome_light_merges (const FwOutcome *self,
                         guint            rank,
                         guint8          *lit)
{
  for (guint i = 0; i < self->trace.n_merges; i++)
    if (rank == 0 || self->after.ranks[self->trace.merges[i]] == rank + 1)
      fw_outcome_light (self, self->trace.merges[i], lit);
}

void
fw_outcome_light_pairs (const FwOutcome *self,
                        guint            rank,
                        guint8          *lit)
{
  for (guint cell = 0; cell < fw_size_get_cells (self->after.size); cell++)
    for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
      if ((rank == 0 || self->after.ranks[cell] == rank) &&
          faces_its_equal (&self->after, cell, direction))
        fw_outcome_light (self, cell, lit);
}

gboolean
fw_outcome_keeps_pair (const FwOutcome *self,
                       guint            rank)
{
  const FwBoard *before = &self->trace.before;

  for (guint cell = 0; cell < fw_size_get_cells (before->size); cell++)
    for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
      {
        guint mate = cell, new_mate = self->trace.targets[cell];

        if (before->ranks[cell] == rank && find_equal (before, direction, &mate) &&
            self->after.ranks[new_mate] == rank && find_equal (&self->after, direction, &new_mate) &&
            new_mate == self->trace.targets[mate])
          return TRUE;
      }

  return FALSE;
}

static gboolean
is_only_move (const FwBoard *board,
              FwDirection    only)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = *board;

      if (fw_board_slide (&after, direction, NULL) != (direction == only))
        return FALSE;
    }

  return TRUE;
}

double
fw_outcome_get_force (const FwOutcome *self,
                      const FwRules   *rules,
                      FwDirection      direction)
{
  guint percents = 0;

  for (guint cell = 0; cell < fw_size_get_cells (self->after.size); cell++)
    for (guint rank = 1; rank <= 2 && self->after.ranks[cell] == 0; rank++)
      {
        FwBoard next = self->after;

        next.ranks[cell] = rank;
        if (is_only_move (&next, direction))
          percents += rank == 2 ? rules->fours : 100 - rules->fours;
      }

  return percents / (100.0 * self->tiles[0]);
}

static gboolean
has_way (const FwBoard *board,
         FwDirection    direction,
         guint          cell)
{
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    {
      FwBoard after = *board;

      if ((move == direction || direction == FW_N_DIRECTIONS) && fw_board_slide (&after, move, NULL) &&
          after.ranks[cell] == fw_board_get_highest_rank (&after))
        return TRUE;
    }

  return FALSE;
}

double
fw_outcome_get_way (const FwOutcome *self,
                    const FwRules   *rules,
                    FwDirection      direction,
                    guint            cell)
{
  guint percents = 0;

  for (guint gap = 0; gap < fw_size_get_cells (self->after.size); gap++)
    for (guint rank = 1; rank <= 2 && self->after.ranks[gap] == 0; rank++)
      {
        FwBoard next = self->after;

        next.ranks[gap] = rank;
        if (has_way (&next, direction, cell))
          percents += rank == 2 ? rules->fours : 100 - rules->fours;
      }

  return percents / (100.0 * self->tiles[0]);
}

guint
fw_outcome_get_walls (const FwOutcome *self,
                      guint            cell)
{
  guint lowest = FW_N_RANKS;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      guint neighbor = cell;

      if (step (self->after.size, direction, &neighbor))
        lowest = MIN (lowest, self->after.ranks[neighbor]);
    }

  return lowest >= self->after.ranks[cell] + 2U ? lowest : 0;
}

guint
fw_outcome_measure_gap (const FwOutcome *self,
                        guint            rank,
                        guint            other_rank,
                        guint           *cells)
{
  int   cols = self->after.size.cols;
  int   n_cells = fw_size_get_cells (self->after.size);
  guint least = 0;

  for (int a = 0; a < n_cells; a++)
    for (int b = 0; b < n_cells && self->after.ranks[a] == rank; b++)
      {
        guint gap = ABS (a / cols - b / cols) + ABS (a % cols - b % cols);

        if (a != b && self->after.ranks[b] == other_rank && (least == 0 || gap < least))
          {
            least = gap;
            cells[0] = a;
            cells[1] = b;
          }
      }

  return least;
}

static gboolean
is_out_of_order (const FwBoard *board,
                 FwCorner       corner,
                 guint          cell,
                 guint         *neighbor)
{
  *neighbor = cell;

  return (step (board->size, corner.base, neighbor) || step (board->size, corner.side, neighbor)) &&
         board->ranks[*neighbor] != 0 && board->ranks[*neighbor] < board->ranks[cell];
}

gboolean
fw_outcome_find_disorder (const FwOutcome *self,
                          const FwOutcome *other,
                          FwCorner         corner,
                          gboolean         only_new,
                          guint           *big,
                          guint           *small)
{
  guint highest = 0;

  for (guint source = 0; source < fw_size_get_cells (self->after.size); source++)
    {
      guint cell;
      guint neighbor;
      guint unused;

      if (self->trace.before.ranks[source] == 0 ||
          (only_new && is_out_of_order (&self->trace.before, corner, source, &unused)))
        continue;

      cell = self->trace.targets[source];
      if (self->after.ranks[cell] >= MAX (LEAST_ORDERED_RANK, highest + 1) &&
          is_out_of_order (&self->after, corner, cell, &neighbor) &&
          !is_out_of_order (&other->after, corner, other->trace.targets[source], &unused))
        {
          highest = self->after.ranks[cell];
          *big = cell;
          *small = neighbor;
        }
    }

  return highest > 0;
}
