/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* A 4×4 board in one word: the rank of cell i is in bits 4i to 4i + 3. A smaller board lies in the
 * top left corner of one; a @size says which is meant, or for a square board its @side. */
typedef guint64 FwBitboard;

#define FW_BITBOARD_MAX_RANK 15

/* The lowest bit of every cell. */
#define FW_BITBOARD_ONES G_GUINT64_CONSTANT (0x1111111111111111)

/* Each row after a slide to the left, and to the right. */
extern guint16 fw_bitboard_rows[2][1 << 16];

/* Fills the row tables. Call it, from any thread, before any slide. */
void fw_bitboard_init (void);

/* Fails unless @board is 3×3 or 4×4, with no rank above FW_BITBOARD_MAX_RANK. */
gboolean fw_bitboard_from_board (const FwBoard *board,
                                 FwBitboard    *bits);

/* Takes a @board of at most 4×4, with no rank above FW_BITBOARD_MAX_RANK. */
FwBitboard fw_bitboard_pack (const FwBoard *board);

/* One word for all the turns and mirror images of a board. An oblong one lies on its long side. */
FwBitboard fw_bitboard_normalize (FwBitboard bits,
                                  FwSize     size);

/* A place in a table of 2 to the @n_bits, to which every cell contributes. */
static inline gsize
fw_bitboard_hash (FwBitboard bits,
                  guint      n_bits)
{
  return bits * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - n_bits);
}

static inline FwBitboard
fw_bitboard_transpose (FwBitboard bits)
{
  guint64 swap = (bits ^ (bits >> 12)) & G_GUINT64_CONSTANT (0x0000f0f00000f0f0);

  bits ^= swap | (swap << 12);
  swap = (bits ^ (bits >> 24)) & G_GUINT64_CONSTANT (0x00000000ff00ff00);

  return bits ^ (swap | (swap << 24));
}

/* Exchanges left and right. */
static inline FwBitboard
fw_bitboard_mirror (FwBitboard bits)
{
  const guint64 cells = G_GUINT64_CONSTANT (0x0f0f0f0f0f0f0f0f);
  const guint64 pairs = G_GUINT64_CONSTANT (0x00ff00ff00ff00ff);

  bits = ((bits & cells) << 4) | ((bits >> 4) & cells);

  return ((bits & pairs) << 8) | ((bits >> 8) & pairs);
}

static inline FwBitboard
fw_bitboard_map_rows (FwBitboard     bits,
                      const guint16 *table)
{
  return (guint64) table[bits & 0xffff] | (guint64) table[(bits >> 16) & 0xffff] << 16 |
         (guint64) table[(bits >> 32) & 0xffff] << 32 | (guint64) table[bits >> 48] << 48;
}

/* The board after a slide in each direction; it equals @bits where nothing can move.
 * Two tiles of FW_BITBOARD_MAX_RANK merge into one of the same rank. */
static inline void
fw_bitboard_slide_within (FwBitboard  bits,
                          FwSize      size,
                          FwBitboard *after)
{
  FwBitboard turned = fw_bitboard_transpose (bits);

  after[FW_DIRECTION_LEFT] = fw_bitboard_map_rows (bits, fw_bitboard_rows[0]);
  after[FW_DIRECTION_RIGHT] =
      fw_bitboard_map_rows (bits, fw_bitboard_rows[1]) >> 4 * (4 - size.cols);
  after[FW_DIRECTION_UP] =
      fw_bitboard_transpose (fw_bitboard_map_rows (turned, fw_bitboard_rows[0]));
  after[FW_DIRECTION_DOWN] =
      fw_bitboard_transpose (fw_bitboard_map_rows (turned, fw_bitboard_rows[1])) >>
      16 * (4 - size.rows);
}

/* The lowest bit of every empty cell. */
static inline guint64
fw_bitboard_get_empty_within (FwBitboard bits,
                              FwSize     size)
{
  guint64 row = 0x1111 >> 4 * (4 - size.cols);

  bits |= bits >> 2;

  return ~(bits | (bits >> 1)) &
         (row * G_GUINT64_CONSTANT (0x0001000100010001)) >> 16 * (4 - size.rows);
}

/* Whether a cell holds @rank, which is not 0. */
static inline gboolean
fw_bitboard_has_rank (FwBitboard bits,
                      guint      rank)
{
  return fw_bitboard_get_empty_within (bits ^ rank * FW_BITBOARD_ONES, (FwSize){ 4, 4 }) != 0;
}

/* The sum of the tiles of @rank or more, from 8 on, which only the making of such a tile changes. */
static inline guint
fw_bitboard_sum_from (FwBitboard bits,
                      guint      rank)
{
  guint sum = 0;

  for (; bits != 0; bits >>= 4)
    sum += (bits & 0xf) >= rank ? 1U << (bits & 0xf) : 0;

  return sum;
}

/* @bits must hold a tile: sixteen does not fit the four bits that are summed. */
static inline guint
fw_bitboard_count_empty_within (FwBitboard bits,
                                FwSize     size)
{
  return (fw_bitboard_get_empty_within (bits, size) * FW_BITBOARD_ONES) >> 60;
}

/* Adds a tile to @bits, which must hold a tile and have room, where the word @random says. */
static inline FwBitboard
fw_bitboard_spawn_within (FwBitboard     bits,
                          FwSize         size,
                          guint64        random,
                          const FwRules *rules)
{
  guint64  empty = fw_bitboard_get_empty_within (bits, size);
  guint    skip = ((random >> 32) * fw_bitboard_count_empty_within (bits, size)) >> 32;
  gboolean is_four = ((random & G_MAXUINT32) * 100) >> 32 < rules->fours;

  while (skip-- > 0)
    empty &= empty - 1;

  return bits | (empty & -empty) << is_four;
}

/* The same for square boards. */

static inline void
fw_bitboard_slide_all (FwBitboard  bits,
                       guint       side,
                       FwBitboard *after)
{
  fw_bitboard_slide_within (bits, (FwSize){ side, side }, after);
}

static inline guint64
fw_bitboard_get_empty (FwBitboard bits,
                       guint      side)
{
  return fw_bitboard_get_empty_within (bits, (FwSize){ side, side });
}

static inline guint
fw_bitboard_count_empty (FwBitboard bits,
                         guint      side)
{
  return fw_bitboard_count_empty_within (bits, (FwSize){ side, side });
}

static inline FwBitboard
fw_bitboard_spawn (FwBitboard     bits,
                   guint          side,
                   guint64        random,
                   const FwRules *rules)
{
  return fw_bitboard_spawn_within (bits, (FwSize){ side, side }, random, rules);
}

G_END_DECLS
