/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver that the real one is measured against: recursion, with a hash table of the boards
 * after a move. It has the engine's bitboards and open addressing, and looks no further where a
 * move wins, so it is as quick as this method readily gets. */

#include "fw-plain-endgame.h"

#include "coach/fw-bitboard.h"

typedef struct
{
  FwBitboard board; /* 0 in an unused entry */
  double     chance;
} Entry;

typedef struct
{
  FwBitboard held; /* all four bits of each held cell */
  guint      rank;
  Entry     *entries;
  guint      n_bits; /* there are 2 to the @n_bits entries */
  guint64    n_boards;
} Plain;

static Entry *
find_entry (const Plain *plain,
            FwBitboard   board)
{
  gsize i = fw_bitboard_hash (board, plain->n_bits);

  while (plain->entries[i].board != 0 && plain->entries[i].board != board)
    i = (i + 1) & (((gsize) 1 << plain->n_bits) - 1);

  return &plain->entries[i];
}

static void
add_entry (Plain *plain,
           Entry  entry)
{
  gsize size = (gsize) 1 << plain->n_bits;

  if (++plain->n_boards > size / 4 * 3)
    {
      g_autofree Entry *old = plain->entries;

      plain->entries = g_new0 (Entry, 2 * size);
      plain->n_bits++;
      for (gsize i = 0; i < size; i++)
        if (old[i].board != 0)
          *find_entry (plain, old[i].board) = old[i];
    }

  *find_entry (plain, entry.board) = entry;
}

static guint
count_tiles (FwBitboard board,
             guint      rank)
{
  return fw_bitboard_count_empty (board ^ rank * FW_BITBOARD_ONES, FW_ENDGAME_SIDE);
}

static double choose (Plain     *plain,
                      FwBitboard board);

static double
expect (Plain     *plain,
        FwBitboard board)
{
  const Entry *known = find_entry (plain, board);
  double       sum = 0;

  if (known->board != 0)
    return known->chance;

  for (guint64 empty = fw_bitboard_get_empty (board, FW_ENDGAME_SIDE); empty != 0;
       empty &= empty - 1)
    {
      FwBitboard two = empty & -empty;

      sum += 0.9 * choose (plain, board | two) + 0.1 * choose (plain, board | two << 1);
    }

  sum /= fw_bitboard_count_empty (board, FW_ENDGAME_SIDE);
  add_entry (plain, (Entry){ board, sum });

  return sum;
}

static double
choose (Plain     *plain,
        FwBitboard board)
{
  FwBitboard after[FW_N_DIRECTIONS];
  guint      n_doubles = count_tiles (board, plain->rank + 1);
  double     best = 0;

  fw_bitboard_slide_all (board, FW_ENDGAME_SIDE, after);
  if (count_tiles (after[FW_DIRECTION_LEFT], plain->rank + 1) > n_doubles ||
      count_tiles (after[FW_DIRECTION_UP], plain->rank + 1) > n_doubles)
    return 1;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (after[direction] != board && ((after[direction] ^ board) & plain->held) == 0)
      {
        double chance = expect (plain, after[direction]);

        best = MAX (best, chance);
      }

  return best;
}

double
fw_plain_endgame_solve (const FwEndgame *endgame,
                        guint64         *n_boards)
{
  Plain  plain = { .rank = endgame->rank, .entries = g_new0 (Entry, 1 << 16), .n_bits = 16 };
  double chance;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (fw_endgame_is_held (endgame, cell))
      plain.held |= G_GUINT64_CONSTANT (0xf) << 4 * cell;

  fw_bitboard_init ();
  chance = choose (&plain, fw_bitboard_pack (&endgame->start));
  *n_boards = plain.n_boards;
  g_free (plain.entries);

  return chance;
}
