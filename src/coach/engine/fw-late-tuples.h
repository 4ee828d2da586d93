/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-tuples.h"

G_BEGIN_DECLS

/* The shape of the late network, shared by the trainer and the search.
 *
 * A big tile that cannot merge soon is only in the way, whatever its number. So this network sees
 * the part that a big tile plays instead of its rank, and what it learns in one order of the big
 * tiles holds for the others. It reads a 4×4 board in three ways:
 *
 * - With the parts of the big tiles, in the outer row and the blocks of fw-tuples.h. These tell
 *   whether the big tiles can be merged in the end.
 * - With all big tiles alike. A cell then takes three bits, so one weight covers eight cells, which
 *   are all that a full snake or block leaves free:
 *
 *       strip   x x x x     hook   x x x x
 *               x x x x            x x . .
 *                                  x . . .
 *                                  x . . .
 *
 * - By the sum of the tiles. That says how crowded the board must become, which no move changes, so
 *   the other weights are left to tell the moves apart. */

/* The tables that it takes for its own shapes. */
#define FW_TABLE_STRIP FW_TABLE_INNER_ROW
#define FW_TABLE_TILE_SUM FW_TABLE_SMALL_BOARD

/* A tile from 128 up is big. */
#define FW_LATE_BIG_RANK 7

/* What is seen in place of a big tile. The smallest of them keeps its rank, up to a limit. */
typedef enum
{
  FW_PART_SMALLEST_LIMIT = 10,
  FW_PART_AFTER_SMALLEST, /* twice the smallest */
  FW_PART_PAIR,           /* it has an equal */
  FW_PART_AFTER_PAIR,     /* twice one of a pair */
  FW_PART_THIRD,          /* four times one of a pair, or of the smallest if there is none */
  FW_PART_WALL,           /* any other */
} FwPart;

/* The lowest bit of every cell with a big tile. */
static inline guint64
fw_late_find_big (FwBitboard bits)
{
  return (bits >> 3 | (bits >> 2 & bits >> 1 & bits)) & FW_BITBOARD_ONES;
}

/* Replaces each big tile with its FwPart. */
static inline FwBitboard
fw_late_see_parts (FwBitboard bits)
{
  guint64 big = fw_late_find_big (bits);
  guint   tiles = 0;
  guint   pairs = 0;
  guint   smallest;
  guint   thirds;

  for (guint64 left = big; left != 0; left &= left - 1)
    {
      guint tile = 1U << (bits >> __builtin_ctzll (left) & 0xf);

      pairs |= tiles & tile;
      tiles |= tile;
    }

  smallest = tiles & -tiles;
  thirds = 4 * (pairs != 0 ? pairs : smallest);

  for (guint64 left = big; left != 0; left &= left - 1)
    {
      guint shift = __builtin_ctzll (left);
      guint rank = bits >> shift & 0xf;
      guint tile = 1U << rank;
      guint part = tile & thirds ? FW_PART_THIRD : FW_PART_WALL;

      part = tile == 2 * smallest ? FW_PART_AFTER_SMALLEST : part;
      part = tile == smallest ? MIN (rank, FW_PART_SMALLEST_LIMIT) : part;
      part = tile & 2 * pairs ? FW_PART_AFTER_PAIR : part;
      part = tile & pairs ? FW_PART_PAIR : part;
      bits ^= (guint64) (rank ^ part) << shift;
    }

  return bits;
}

/* Adds the weights for eight @cells, with every big tile as a 128. */
G_ALWAYS_INLINE static inline void
fw_late_add_eight (FwTuples       *tuples,
                   FwTable         table,
                   const FwStrips *cells)
{
  FwStrips high = *cells & 0x88888888;
  FwStrips packed = *cells | (high - (high >> 3));

  packed = (packed & 0x07070707) | (packed >> 1 & 0x38383838);
  packed = (packed & 0x003f003f) | (packed >> 2 & 0x0fc00fc0);
  packed = (packed & 0xfff) | (packed >> 4 & 0xfff000);
  fw_tuples_add (tuples, table, &packed, FW_N_SYMMETRIES);
}

static inline guint
fw_late_sum_tiles (FwBitboard bits)
{
  guint sum = 0;

  for (guint shift = 0; shift < 64; shift += 4)
    sum += 1U << (bits >> shift & 0xf) & ~1U;

  return sum;
}

/* The tiles from @rank up that @sum calls for, in six bits: their number, and how many of them
 * form a chain that one more tile of @rank would set off. */
static inline guint
fw_late_describe_chain (guint sum,
                        guint rank)
{
  return MIN (__builtin_popcount (sum >> rank), 7) << 3 | MIN (__builtin_ctz (~(sum >> rank)), 7);
}

G_ALWAYS_INLINE static inline void
fw_late_add_tile_sum (FwTuples  *tuples,
                      FwBitboard bits)
{
  guint    sum = fw_late_sum_tiles (bits);
  guint    n_empty = __builtin_popcountll (fw_bitboard_get_empty (bits, 4)) & 0xf;
  guint    n_needed = __builtin_popcount (sum >> 4);
  guint    near = fw_late_describe_chain (sum, 8) << 1 | (sum >> 7 & 1);
  guint    far = fw_late_describe_chain (sum, 10);
  FwStrips coarse = { far << 5 | (sum >> 5 & 0x1f), 1U << 14 | near << 3 | (sum >> 4 & 7),
                      2U << 14 | near << 4 | MIN (n_empty + n_needed, 15),
                      3U << 14 | n_needed << 4 | n_empty };
  FwStrips detail = { sum >> 1, sum >> 1 & 7, sum >> 3, sum >> 1 & 7 };

  /* As a block, whose third cell only the fine weight sees. */
  FwStrips cells = (coarse & 0xff) | (coarse & 0xff00) << 8 | (detail & 0xf) << 8;

  fw_tuples_add (tuples, FW_TABLE_TILE_SUM, &cells, 4);
}

G_ALWAYS_INLINE static inline void
fw_late_tuples_init (FwTuples  *tuples,
                     FwBitboard bits)
{
  FwStrips outer;
  FwStrips inner;
  FwStrips opposite;
  FwStrips hook;

  fw_tuples_cut_square (fw_late_see_parts (bits), 4, &outer, &inner);
  opposite = (FwStrips){ outer[4], outer[5], outer[6], outer[7],
                         outer[0], outer[1], outer[2], outer[3] };

  /* The cells at its corner come first, since the coarse weight sees five. */
  hook = (outer & 0xfff) | (outer >> 4 & 0xff000) | (outer << 8 & 0xf00000) |
         (opposite << 8 & 0xf000000) | opposite << 28;

  tuples->length = 0;
  fw_tuples_add (tuples, FW_TABLE_OUTER_ROW, &outer, FW_N_SYMMETRIES);
  fw_tuples_add (tuples, FW_TABLE_OUTER_BLOCK, &outer, FW_N_SYMMETRIES);
  fw_tuples_add (tuples, FW_TABLE_INNER_BLOCK, &inner, FW_N_SYMMETRIES);
  fw_late_add_eight (tuples, FW_TABLE_STRIP, &outer);
  fw_late_add_eight (tuples, FW_TABLE_HOOK, &hook);
  fw_late_add_tile_sum (tuples, bits);
}

G_END_DECLS
