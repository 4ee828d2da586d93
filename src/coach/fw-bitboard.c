/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/fw-bitboard.h"

guint16 fw_bitboard_rows[2][1 << 16];

static guint16
slide_row_left (guint row)
{
  guint result = 0;
  guint shift = 0;
  guint waiting = 0;

  for (; row != 0; row >>= 4)
    {
      guint rank = row & 0xf;

      if (rank == 0)
        continue;

      if (rank == waiting)
        {
          if (rank < FW_BITBOARD_MAX_RANK)
            result += 1U << (shift - 4);
          waiting = 0;
        }
      else
        {
          result |= rank << shift;
          shift += 4;
          waiting = rank;
        }
    }

  return result;
}

static gpointer
fill_rows (gpointer unused)
{
  for (guint row = 0; row < 1 << 16; row++)
    {
      fw_bitboard_rows[0][row] = slide_row_left (row);
      fw_bitboard_rows[1][fw_bitboard_mirror (row)] = fw_bitboard_mirror (fw_bitboard_rows[0][row]);
    }

  return NULL;
}

void
fw_bitboard_init (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, fill_rows, NULL);
}

FwBitboard
fw_bitboard_pack (const FwBoard *board)
{
  const guint8 *rank = board->ranks;
  FwBitboard    bits = 0;

  for (guint row = 0; row < board->size.rows; row++)
    for (guint column = 0; column < board->size.cols; column++)
      bits |= (guint64) *rank++ << (16 * row + 4 * column);

  return bits;
}

gboolean
fw_bitboard_from_board (const FwBoard *board,
                        FwBitboard    *bits)
{
  guint side = board->size.cols;

  if ((side != 3 && side != 4) || board->size.rows != side ||
      fw_board_get_highest_rank (board) > FW_BITBOARD_MAX_RANK)
    return FALSE;

  *bits = fw_bitboard_pack (board);

  return TRUE;
}

FwBitboard
fw_bitboard_normalize (FwBitboard bits,
                       FwSize     size)
{
  FwBitboard least = G_MAXUINT64;

  /* Mirroring and transposing by turns goes through all eight symmetries. */
  for (guint turn = 0; turn < 4; turn++)
    {
      FwBitboard mirrored = fw_bitboard_mirror (bits) >> 4 * (4 - size.cols);

      if (size.cols >= size.rows)
        least = MIN (least, MIN (bits, mirrored));

      bits = fw_bitboard_transpose (mirrored);
      size = (FwSize){ size.rows, size.cols };
    }

  return least;
}
