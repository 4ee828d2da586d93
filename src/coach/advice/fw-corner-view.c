/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns a board so that the player's corner is the one that the corner coach knows. */

#include "coach/advice/fw-corner-view.h"

#include "coach/advice/fw-corner-value.h"

/* 16384 and 8192, and those with 4096 and 2048, as sets of ranks. */
#define LAST_PAIR 0x6000
#define LAST_ROW 0x7800

/* The practiced model knows a 16384 with an 8192 only in the last stretch. Until then the board plays
 * like one on the way to 16384. */
static gboolean
is_in_range (guint64 present,
             guint   max_rank)
{
  if (present >> max_rank > 1)
    return FALSE;

  return max_rank != fw_model_get_max_rank (FW_MODEL_PRACTICED) ||
         (present & LAST_PAIR) != LAST_PAIR || (present & LAST_ROW) == LAST_ROW;
}

/* Halves every tile above the largest missing one, until all are in range. The order of the tiles,
 * and which are equal, stay as they are. */
static void
map_ranks (const FwBoard *board,
           guint          max_rank,
           guint8        *map)
{
  guint64 present = 0;

  for (guint cell = 0; cell < 16; cell++)
    present |= G_GUINT64_CONSTANT (1) << board->ranks[cell];

  for (guint rank = 0; rank < FW_N_RANKS; rank++)
    map[rank] = rank;

  for (guint missing = fw_board_get_highest_rank (board); missing > 0 && !is_in_range (present, max_rank); missing--)
    {
      guint64 lower = (G_GUINT64_CONSTANT (1) << missing) - 1;

      if (present >> missing & 1)
        continue;

      present = (present & lower) | (present & ~lower) >> 1;
      for (guint rank = missing + 1; rank < FW_N_RANKS; rank++)
        map[rank]--;
    }
}

static FwBitboard
pack (const FwBoard *board,
      FwCorner       corner,
      const guint8  *map)
{
  FwBitboard bits = 0;

  for (guint i = 0; i < 16; i++)
    {
      guint64 rank = map[board->ranks[fw_corner_get_cell (corner, board->size, i % 4, i / 4)]];

      bits |= MIN (rank, FW_BITBOARD_MAX_RANK) << 4 * i;
    }

  return bits;
}

void
fw_corner_view_init (FwCornerView  *view,
                     const FwBoard *board,
                     FwCorner       corner,
                     guint          max_rank)
{
  guint8     map[FW_N_RANKS];
  FwBitboard slid[FW_N_DIRECTIONS];

  g_return_if_fail (board->size.cols == 4 && board->size.rows == 4);

  fw_bitboard_init ();
  map_ranks (board, max_rank, map);
  view->bits = pack (board, corner, map);
  view->turned[corner.base] = FW_DIRECTION_UP;
  view->turned[corner.side] = FW_DIRECTION_LEFT;
  view->turned[fw_direction_opposite (corner.base)] = FW_DIRECTION_DOWN;
  view->turned[fw_direction_opposite (corner.side)] = FW_DIRECTION_RIGHT;
  fw_bitboard_slide_all (view->bits, 4, slid);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = *board;

      view->after[direction] =
          fw_board_slide (&after, direction, NULL) ? slid[view->turned[direction]] : 0;
    }
}
