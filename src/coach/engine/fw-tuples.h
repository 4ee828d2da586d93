/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* The shape of the networks, shared by the trainer and the search.
 *
 * A board is read as strips of two rows: the outer and the inner one, in each of its symmetries.
 * A strip selects a fine and a coarse weight for each of two shapes:
 *
 *              row        block                   row        block
 *     fine     x x x x    x x x .        coarse   x x x x    x x . .
 *              x x . .    x x x .                 . . . .    x x . .
 *
 * The board's value is the sum. Coarse weights learn quickly, and stand in for the fine ones that
 * are too rare to learn or to ship. The tables are named for their use on 4×4. */
typedef enum
{
  FW_TABLE_OUTER_ROW,
  FW_TABLE_INNER_ROW,
  FW_TABLE_OUTER_BLOCK,
  FW_TABLE_INNER_BLOCK,
  FW_TABLE_SMALL_BOARD, /* the blocks of 3×3, which has no other table */
  FW_TABLE_HOOK,        /* only the late network has it; see fw-late-tuples.h */
} FwTable;

#define FW_N_TABLES 6U
#define FW_N_FINE (FW_N_TABLES << 24)
#define FW_N_COARSE (FW_N_TABLES << 16)

#define FW_N_SYMMETRIES 8
#define FW_MAX_TUPLES 44

/* The first stage knows tiles up to 8192. It sees a 16384 made of two of them as 8192 again, so
 * that all its training goes into one cycle, which serves every larger tile too. */
#define FW_TUPLES_TOP_RANK 13

/* A network's weights may add up to the log-odds of a value instead. One danger then spoils the
 * value whatever else the board holds, as it does in the game, and a plain sum cannot say that.
 *
 * This is the logistic function. expf() may round differently from one C library to the next, so
 * (1 − x/256) to the 256th power stands in for it. */
static inline float
fw_tuples_odds_to_value (float log_odds)
{
  float power = 1 - CLAMP (log_odds, -30, 30) / 256;

  for (guint i = 0; i < 8; i++)
    power *= power;

  return 1 / (1 + power);
}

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

static inline gboolean
fw_table_holds_blocks (FwTable table)
{
  return table >= FW_TABLE_OUTER_BLOCK && table <= FW_TABLE_SMALL_BOARD;
}

/* Reorders six ranks so that their low halves come first. Similar strips then share cache lines and
 * pages, and waiting for memory is most of the cost of a value. It is its own inverse. */
#define FW_TUPLES_CLUSTER(cells) \
  ((0xccc333 & (cells)) | (0xccc & (cells) >> 10) | (0xccc & (cells)) << 10)

/* One strip in each symmetry. The compiler then works on all of them at once. */
typedef guint32 FwStrips __attribute__ ((vector_size (FW_N_SYMMETRIES * sizeof (guint32))));

G_ALWAYS_INLINE static inline void
fw_tuples_add (FwTuples       *tuples,
               FwTable         table,
               const FwStrips *strips,
               guint           n_strips)
{
  FwStrips fine = *strips;
  FwStrips coarse = *strips & 0xffff;

  if (fw_table_holds_blocks (table))
    {
      fine = (*strips & 0xfff) | (*strips >> 4 & 0xfff000);
      coarse = (*strips & 0xff) | (*strips >> 8 & 0xff00);
    }

  fine = FW_TUPLES_CLUSTER (fine) | (guint32) table << 24;
  coarse |= (guint32) table << 16;

  memcpy (tuples->fine + tuples->length, &fine, n_strips * sizeof (guint32));
  memcpy (tuples->coarse + tuples->length, &coarse, n_strips * sizeof (guint32));
  tuples->length += n_strips;
}

G_ALWAYS_INLINE static inline void
fw_tuples_cut_square (FwBitboard bits,
                      guint      side,
                      FwStrips  *outer_strips,
                      FwStrips  *inner_strips)
{
  FwBitboard     turned = fw_bitboard_transpose (bits);
  guint          spare = 4 * (4 - side);
  FwBitboard     views[] = { bits, fw_bitboard_mirror (bits) >> spare, turned,
                             fw_bitboard_mirror (turned) >> spare };
  guint          last = 16 * (side - 2);
  FwStrips       outer = { views[0], views[1], views[2], views[3],
                           views[0] >> last, views[1] >> last, views[2] >> last, views[3] >> last };
  FwStrips       inner = { views[0] >> 16, views[1] >> 16, views[2] >> 16, views[3] >> 16,
                           views[0] >> 16, views[1] >> 16, views[2] >> 16, views[3] >> 16 };
  const FwStrips upside_down = { 0, 0, 0, 0, ~0U, ~0U, ~0U, ~0U };

  *outer_strips = outer ^ ((outer ^ (outer << 16 | outer >> 16)) & upside_down);
  *inner_strips = inner ^ ((inner ^ (inner << 16 | inner >> 16)) & upside_down);
}

G_ALWAYS_INLINE static inline void
fw_tuples_add_square (FwTuples  *tuples,
                      FwBitboard bits,
                      guint      side)
{
  FwStrips outer;
  FwStrips inner;

  fw_tuples_cut_square (bits, side, &outer, &inner);

  if (side == 3)
    {
      fw_tuples_add (tuples, FW_TABLE_SMALL_BOARD, &outer, FW_N_SYMMETRIES);
      return;
    }

  fw_tuples_add (tuples, FW_TABLE_OUTER_ROW, &outer, FW_N_SYMMETRIES);
  fw_tuples_add (tuples, FW_TABLE_INNER_ROW, &inner, FW_N_SYMMETRIES);
  fw_tuples_add (tuples, FW_TABLE_OUTER_BLOCK, &outer, FW_N_SYMMETRIES);
  fw_tuples_add (tuples, FW_TABLE_INNER_BLOCK, &inner, FW_N_SYMMETRIES);
}

/* A board of four columns and two or three @rows has four symmetries. */
G_ALWAYS_INLINE static inline void
fw_tuples_add_oblong (FwTuples  *tuples,
                      FwBitboard bits,
                      guint      rows)
{
  FwBitboard flipped = fw_bitboard_mirror (fw_bitboard_transpose (bits)) >> 4 * (4 - rows);
  FwBitboard views[4] = { bits, fw_bitboard_mirror (bits), fw_bitboard_transpose (flipped) };
  FwStrips   outer = { 0 };
  FwStrips   inner = { 0 };
  FwStrips   outer_columns = { 0 };
  FwStrips   inner_columns = { 0 };

  views[3] = fw_bitboard_mirror (views[2]);

  for (guint i = 0; i < 4; i++)
    {
      FwBitboard turned = fw_bitboard_transpose (views[i]);

      outer[i] = views[i];
      /* Two rows have no inner one, so the outer is read again, with the middle of the other. */
      inner[i] = rows == 3 ? views[i] >> 16 : (views[i] & 0xffff) | (views[i] >> 4 & 0xff0000);
      outer_columns[i] = turned;
      inner_columns[i] = turned >> 16;
    }

  fw_tuples_add (tuples, FW_TABLE_OUTER_ROW, &outer, 4);
  fw_tuples_add (tuples, FW_TABLE_INNER_ROW, &inner, 4);
  fw_tuples_add (tuples, FW_TABLE_OUTER_BLOCK, &outer, 4);

  if (rows == 3)
    {
      fw_tuples_add (tuples, FW_TABLE_INNER_BLOCK, &outer_columns, 4);
      fw_tuples_add (tuples, FW_TABLE_SMALL_BOARD, &inner_columns, 4);
    }
}

/* @size is 3×3, 4×4, 4×3 or 4×2, or one of those on its side. */
G_ALWAYS_INLINE static inline void
fw_tuples_init (FwTuples  *tuples,
                FwBitboard bits,
                FwSize     size)
{
  tuples->length = 0;

  if (size.cols == size.rows)
    fw_tuples_add_square (tuples, bits, size.cols);
  else
    fw_tuples_add_oblong (tuples, size.cols == 4 ? bits : fw_bitboard_transpose (bits),
                          MIN (size.cols, size.rows));
}

/* The coarse weight that is always read together with the weight @fine. */
static inline guint32
fw_tuples_get_coarse (guint32 fine)
{
  guint32 table = fine >> 24;
  guint32 cells = FW_TUPLES_CLUSTER (fine);

  return table << 16 |
         (fw_table_holds_blocks (table) ? (cells & 0xff) | (cells >> 4 & 0xff00) : cells & 0xffff);
}

G_END_DECLS
