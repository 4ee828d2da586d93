/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* The shape of the network, shared by the trainer and the search.
 *
 * A board is read as strips of two rows: the outer and the inner one, in each of 8 symmetries.
 * A strip selects a fine and a coarse weight for each of two shapes:
 *
 *              row        block                   row        block
 *     fine     x x x x    x x x .        coarse   x x x x    x x . .
 *              x x . .    x x x .                 . . . .    x x . .
 *
 * The board's value is the sum. Coarse weights learn quickly, and stand in for the fine ones that
 * are too rare to learn or to ship. */
typedef enum
{
  FW_TABLE_OUTER_ROW,
  FW_TABLE_INNER_ROW,
  FW_TABLE_OUTER_BLOCK,
  FW_TABLE_INNER_BLOCK,
  FW_TABLE_SMALL_BOARD, /* the blocks of 3×3, which has no other table */
} FwTable;

#define FW_N_FINE (5U << 24)
#define FW_N_COARSE (5U << 16)

#define FW_N_SYMMETRIES 8
#define FW_MAX_TUPLES 32

/* The network knows tiles up to 8192. It sees a 16384 made of two of them as 8192 again, so that
 * all its training goes into one cycle, which serves every larger tile too. */
#define FW_TUPLES_TOP_RANK 13

/* The weights that one board selects. */
typedef struct
{
  guint32 fine[FW_MAX_TUPLES];
  guint32 coarse[FW_MAX_TUPLES];
  guint   length;
} FwTuples;

/* Halves every tile above FW_TUPLES_TOP_RANK. */
static inline FwBitboard
fw_tuples_wrap (FwBitboard bits)
{
  return bits - ((bits >> 1) & (bits >> 2) & (bits >> 3) & FW_BITBOARD_ONES);
}

/* Reorders six ranks so that their low halves come first. Similar strips then share cache lines and
 * pages, and waiting for memory is most of the cost of a value. It is its own inverse. */
static inline guint32
fw_tuples_cluster (guint32 cells)
{
  return (cells & 0xccc333) | (cells >> 10 & 0xccc) | (cells & 0xccc) << 10;
}

G_ALWAYS_INLINE static inline void
fw_tuples_add (FwTuples      *tuples,
               FwTable        table,
               const guint32 *strips)
{
  guint first = tuples->length;

  for (guint i = 0; i < FW_N_SYMMETRIES; i++)
    {
      guint32  strip = strips[i];
      guint32  block = (strip & 0xfff) | (strip >> 4 & 0xfff000);
      guint32  square = (strip & 0xff) | (strip >> 8 & 0xff00);
      gboolean is_row = table < FW_TABLE_OUTER_BLOCK;

      tuples->fine[first + i] = table << 24 | fw_tuples_cluster (is_row ? strip : block);
      tuples->coarse[first + i] = table << 16 | (is_row ? strip & 0xffff : square);
    }

  tuples->length += FW_N_SYMMETRIES;
}

G_ALWAYS_INLINE static inline void
fw_tuples_init (FwTuples  *tuples,
                FwBitboard bits,
                guint      side)
{
  FwBitboard turned = fw_bitboard_transpose (bits);
  guint      spare = 4 * (4 - side);
  FwBitboard views[] = { bits, fw_bitboard_mirror (bits) >> spare, turned,
                         fw_bitboard_mirror (turned) >> spare };
  guint32    outer[FW_N_SYMMETRIES];
  guint32    inner[FW_N_SYMMETRIES];

  for (guint i = 0; i < 4; i++)
    {
      guint32 middle = views[i] >> 16;
      guint32 bottom = views[i] >> 16 * (side - 2);

      outer[i] = views[i];
      outer[i + 4] = bottom << 16 | bottom >> 16;
      inner[i] = middle;
      inner[i + 4] = middle << 16 | middle >> 16;
    }

  tuples->length = 0;

  if (side == 3)
    {
      fw_tuples_add (tuples, FW_TABLE_SMALL_BOARD, outer);
      return;
    }

  fw_tuples_add (tuples, FW_TABLE_OUTER_ROW, outer);
  fw_tuples_add (tuples, FW_TABLE_INNER_ROW, inner);
  fw_tuples_add (tuples, FW_TABLE_OUTER_BLOCK, outer);
  fw_tuples_add (tuples, FW_TABLE_INNER_BLOCK, inner);
}

/* The coarse weight that is always read together with the weight @fine. */
static inline guint32
fw_tuples_get_coarse (guint32 fine)
{
  guint32 table = fine >> 24;
  guint32 cells = fw_tuples_cluster (fine);

  return table << 16 |
         (table < FW_TABLE_OUTER_BLOCK ? cells & 0xffff : (cells & 0xff) | (cells >> 4 & 0xff00));
}

G_END_DECLS
