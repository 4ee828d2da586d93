/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shares 4×4 between its two networks. The first stage has played far more games, but only up to
 * 16384 and only in a snake, and it thinks too well of any other crowded board. The late stage takes
 * what the first does not know. */

#include "coach/engine/fw-stage.h"

#include "coach/engine/fw-late-tuples.h"

/* A board is crowded once it has this many big tiles, with an 8192 or more among them. The late
 * stage has seen few games that a 4096 leads, and none below that. */
#define CROWD_TILES 4
#define CROWD_TILES_WITH_4096 6

/* The greatest rank in @cells. */
static guint
find_highest (guint64 cells)
{
  guint highest = 0;

  for (; cells != 0; cells >>= 4)
    highest = MAX (highest, cells & 0xf);

  return highest;
}

/* Whether no tile of @rest is bigger than any of the four in @side. */
static gboolean
holds_biggest (guint16 side,
               guint64 rest)
{
  return FW_BITBOARD_MAX_RANK - find_highest (side ^ 0xffff) >= find_highest (rest);
}

/* Whether the four biggest tiles fill a side. */
static gboolean
is_snake (FwBitboard bits)
{
  FwBitboard turned = fw_bitboard_transpose (bits);

  return holds_biggest (bits, bits >> 16) || holds_biggest (bits >> 48, bits << 16) ||
         holds_biggest (turned, turned >> 16) || holds_biggest (turned >> 48, turned << 16);
}

gboolean
fw_stage_is_late (FwBitboard bits)
{
  guint n_big = __builtin_popcountll (fw_late_find_big (bits));
  guint highest = find_highest (bits);

  /* The first stage would take these two for a pair. */
  if (fw_bitboard_has_rank (bits, FW_TUPLES_TOP_RANK + 1) &&
      fw_bitboard_has_rank (bits, FW_TUPLES_TOP_RANK))
    return TRUE;

  if (highest < FW_TUPLES_TOP_RANK - 1)
    return FALSE;

  return n_big >= (highest >= FW_TUPLES_TOP_RANK ? CROWD_TILES : CROWD_TILES_WITH_4096) &&
         !is_snake (bits);
}
