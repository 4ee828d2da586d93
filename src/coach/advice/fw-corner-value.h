/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>
#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* Four rows, four columns and nine squares of four cells. */
#define FW_CORNER_VALUE_TABLES 17
#define FW_CORNER_VALUE_KNOTS 21

/* Blocks of six cells have too many patterns to list, so all of them hash into one table. */
#define FW_CORNER_VALUE_BLOCKS 8
#define FW_CORNER_VALUE_BLOCK_BITS 21

/* In the last stretch before 32768, each of those groups of cells also has a correction. These hash into a
 * smaller table, which follows that of the blocks. */
#define FW_CORNER_VALUE_CORRECTIONS (FW_CORNER_VALUE_TABLES + FW_CORNER_VALUE_BLOCKS)
#define FW_CORNER_VALUE_CORRECTION_BITS 17

/* The coach's two models of a person. */
typedef enum
{
  FW_MODEL_TEXTBOOK,  /* goes by rules of thumb, and knows tiles up to 4096 */
  FW_MODEL_PRACTICED, /* goes by experience alone, of snakes and of blocks, up to 16384 */
} FwModel;

#define FW_N_MODELS 2

/* How long a model lasts from a board that awaits its new tile, with the base row at the top and the
 * corner on the left. The weights of the board's groups of cells add up to the log-odds of a value
 * from 0 to 1. Once made it never changes, so threads may share it. */
typedef struct
{
  FwModel model;
  float   chances[FW_CORNER_VALUE_KNOTS]; /* of lasting 200 moves, at even steps of the value */
  float   weights[FW_CORNER_VALUE_TABLES][1 << 16];
  float   blocks[]; /* and the corrections; of the practiced model alone */
} FwCornerValue;

/* One that has learned nothing. Free it with g_free(). */
FwCornerValue *fw_corner_value_new_blank (FwModel model);

/* Reads what fw_corner_value_to_bytes() wrote for @model. Damaged data is refused. */
FwCornerValue *fw_corner_value_new (FwModel  model,
                                    GBytes  *bytes,
                                    GError **error);

GBytes *fw_corner_value_to_bytes (const FwCornerValue *self);

/* The model's chance of lasting FW_OPINION_HORIZON moves from a board of this @value. */
double fw_corner_value_to_chance (const FwCornerValue *self,
                                  double               value);

static inline guint
fw_model_get_max_rank (FwModel model)
{
  return model == FW_MODEL_TEXTBOOK ? 12 : 14;
}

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

/* The same for a @block: the six that lie along the rows, and two upright at the far edge. */
static inline gsize
fw_corner_value_get_block_index (FwBitboard bits,
                                 guint      block)
{
  guint64 cells = block < 6 ? bits >> (16 * (block / 2) + 4 * (block % 2)) & 0x0fff0fff
                            : bits >> (16 * (block - 6) + 8) & G_GUINT64_CONSTANT (0xff00ff00ff);

  return fw_bitboard_hash (cells << 3 | block, FW_CORNER_VALUE_BLOCK_BITS);
}

/* Whether a 16384 is in the corner, and an 8192 on the board. */
static inline gboolean
fw_corner_value_is_last_stretch (FwBitboard bits)
{
  return (bits & 0xf) == 14 && fw_bitboard_has_rank (bits, 13);
}

/* The place among the blocks of the correction to @group, which counts the tables and then the blocks. */
static inline gsize
fw_corner_value_get_correction_index (FwBitboard bits,
                                      FwBitboard turned,
                                      guint      group)
{
  guint64 cells = group < FW_CORNER_VALUE_TABLES
                      ? fw_corner_value_get_index (bits, turned, group)
                      : fw_corner_value_get_block_index (bits, group - FW_CORNER_VALUE_TABLES);

  return (1 << FW_CORNER_VALUE_BLOCK_BITS) +
         fw_bitboard_hash (cells << 5 | group, FW_CORNER_VALUE_CORRECTION_BITS);
}

static inline float
fw_corner_value_get_odds (const FwCornerValue *self,
                          FwBitboard           bits)
{
  FwBitboard turned = fw_bitboard_transpose (bits);
  float      sum = 0;
  float      block_sum = 0;

  if (self->model == FW_MODEL_PRACTICED)
    {
#pragma GCC unroll 8
      for (guint block = 0; block < FW_CORNER_VALUE_BLOCKS; block++)
        block_sum += self->blocks[fw_corner_value_get_block_index (bits, block)];

      if (fw_corner_value_is_last_stretch (bits))
        {
#pragma GCC unroll 25
          for (guint group = 0; group < FW_CORNER_VALUE_CORRECTIONS; group++)
            block_sum += self->blocks[fw_corner_value_get_correction_index (bits, turned, group)];
        }
    }

#pragma GCC unroll 17
  for (guint table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    sum += self->weights[table][fw_corner_value_get_index (bits, turned, table)];

  return sum + block_sum;
}

static inline float
fw_odds_to_value (float log_odds)
{
  return 1 / (1 + expf (-log_odds));
}

G_END_DECLS
