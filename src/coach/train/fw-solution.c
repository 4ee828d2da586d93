/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/train/fw-solution.h"

typedef struct
{
  FwBitboard board;
  double     points;
} Entry;

/* The table is an array of its own, since a GHashTable of so many entries would take three times the
 * memory. */
struct _FwSolution
{
  FwSize size;
  double four;
  guint  table_bits;
  Entry *table;
};

/* By cells; twice what a size needs. 3×3 has 31 million boards that wait for a tile. */
static const guint table_bits[FW_SOLUTION_MAX_CELLS + 1] = { [4] = 8, [6] = 16, [8] = 23, [9] = 26 };

FwSolution *
fw_solution_new (FwSize size)
{
  FwSolution *self;

  g_return_val_if_fail (fw_size_get_cells (size) <= FW_SOLUTION_MAX_CELLS, NULL);

  fw_bitboard_init ();
  self = g_new (FwSolution, 1);
  self->size = size;
  self->four = fw_rules_default (FW_KIND_TILES).fours / 100.0;
  self->table_bits = table_bits[fw_size_get_cells (size)];
  self->table = g_new0 (Entry, (gsize) 1 << self->table_bits);

  return self;
}

void
fw_solution_free (FwSolution *self)
{
  g_free (self->table);
  g_free (self);
}

/* The points that the tiles would have given had every one been made of 2s. A move adds its own
 * points to that. */
static guint
count_points (FwBitboard board)
{
  guint points = 0;

  for (; board != 0; board >>= 4)
    points += (board & 0xf) == 0 ? 0 : ((board & 0xf) - 1) << (board & 0xf);

  return points;
}

double
fw_solution_choose (FwSolution *self,
                    FwBitboard  board,
                    FwBitboard *best)
{
  FwBitboard after[FW_N_DIRECTIONS];
  FwBitboard chosen = 0;
  guint      before = count_points (board);
  double     most = 0;

  fw_bitboard_slide_within (board, self->size, after);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (after[direction] != board)
      {
        double points =
            count_points (after[direction]) - before + fw_solution_expect (self, after[direction]);

        if (chosen == 0 || points > most)
          {
            chosen = after[direction];
            most = points;
          }
      }

  if (best != NULL)
    *best = chosen;

  return most;
}

static Entry *
find (FwSolution *self,
      FwBitboard  key)
{
  gsize place = fw_bitboard_hash (key, self->table_bits);

  while (self->table[place].board != 0 && self->table[place].board != key)
    place = (place + 1) & (((gsize) 1 << self->table_bits) - 1);

  return &self->table[place];
}

double
fw_solution_expect (FwSolution *self,
                    FwBitboard  board)
{
  FwBitboard   key = fw_bitboard_normalize (board, self->size);
  const Entry *known = find (self, key);
  double       sum = 0;

  if (known->board == key)
    return known->points;

  for (guint64 empty = fw_bitboard_get_empty_within (board, self->size); empty != 0;
       empty &= empty - 1)
    sum += (1 - self->four) * fw_solution_choose (self, board | (empty & -empty), NULL) +
           self->four * fw_solution_choose (self, board | (empty & -empty) << 1, NULL);

  sum /= fw_bitboard_count_empty_within (board, self->size);
  *find (self, key) = (Entry){ key, sum };

  return sum;
}

double
fw_solution_get_mean (FwSolution *self)
{
  double sum = 0;

  for (guint64 empty = fw_bitboard_get_empty_within (0, self->size); empty != 0; empty &= empty - 1)
    sum += (1 - self->four) * fw_solution_expect (self, empty & -empty) +
           self->four * fw_solution_expect (self, (empty & -empty) << 1);

  return sum / fw_size_get_cells (self->size);
}
