/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "coach/fw-bitboard.h"
#include "coach/advice/fw-coach.h"

G_BEGIN_DECLS

/* Four rows, four columns and nine squares of four cells. */
#define FW_CORNER_VALUE_TABLES 17
#define FW_CORNER_VALUE_KNOTS 21

/* What the corner coach has learned: how long its textbook player lasts from a board that awaits
 * its new tile, with the base row at the top and the corner on the left. The weights of the board's
 * groups of cells add up to the log-odds of a value from 0 to 1. Once made it never changes, so
 * threads may share it. */
struct _FwCornerValue
{
  float weights[FW_CORNER_VALUE_TABLES][1 << 16];
  float chances[FW_CORNER_VALUE_KNOTS]; /* of lasting 200 moves, at even steps of the value */
};

/* Reads what fw_corner_value_to_bytes() wrote. Damaged data is refused. Free it with g_free(). */
FwCornerValue *fw_corner_value_new (GBytes  *bytes,
                                    GError **error);

GBytes *fw_corner_value_to_bytes (const FwCornerValue *self);

/* The textbook player's chance of lasting FW_OPINION_HORIZON moves from a board of this @value. */
double fw_corner_value_to_chance (const FwCornerValue *self,
                                  double               value);

/* The place of @bits in table number @table. @turned is its transpose. */
static inline guint
fw_corner_value_get_index (FwBitboard bits,
                           FwBitboard turned,
                           guint      table)
{
  if (table < 8)
    return (table < 4 ? bits : turned) >> 16 * (table % 4) & 0xffff;

  bits >>= 16 * ((table - 8) / 3) + 4 * ((table - 8) % 3);

  return (bits & 0xff) | (bits >> 8 & 0xff00);
}

static inline float
fw_corner_value_get_odds (const FwCornerValue *self,
                          FwBitboard           bits)
{
  FwBitboard turned = fw_bitboard_transpose (bits);
  float      sum = 0;

#pragma GCC unroll 17
  for (guint table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    sum += self->weights[table][fw_corner_value_get_index (bits, turned, table)];

  return sum;
}

static inline float
fw_odds_to_value (float log_odds)
{
  return 1 / (1 + expf (-log_odds));
}

G_END_DECLS
