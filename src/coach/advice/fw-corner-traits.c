/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads from a board what a person's rules of thumb go by. The models of a person play millions of
 * moves in a review, so all that can be known of a line of four cells is in one table. */

#include "coach/advice/fw-corner-traits.h"

/* The facts of a line lie side by side in a word, so that one addition sums them all. */
typedef enum
{
  FACT_EMPTY_CELLS,
  FACT_PAIRS,
  FACT_RISE,   /* how far tiles are bigger than the one before them */
  FACT_ZIGZAG, /* the same, from the end at which it is less */
  FACT_ROUGHNESS,
  FACT_WEIGHT, /* of the tiles, the first counting most */
} Fact;

#define FACT_BITS 10

static guint64 line_facts[1 << 16];
static guint8  line_tops[1 << 16];

static guint
get_fact (guint64 facts,
          Fact    fact)
{
  return facts >> FACT_BITS * fact & ((1 << FACT_BITS) - 1);
}

static void
tabulate_line (guint line)
{
  guint facts[FACT_WEIGHT + 1] = { 0 };
  int   slopes[2] = { 0 };
  int   last_tile = 0;

  for (guint i = 0; i < 4; i++)
    {
      int rank = line >> 4 * i & 0xf;
      int before = i > 0 ? (int) (line >> 4 * (i - 1) & 0xf) : rank;

      facts[FACT_EMPTY_CELLS] += rank == 0;
      facts[FACT_PAIRS] += rank != 0 && rank == last_tile;
      facts[FACT_ROUGHNESS] += rank != 0 && last_tile != 0 ? ABS (rank - last_tile) : 0;
      facts[FACT_WEIGHT] += rank * rank * (6 - i) / 32;
      slopes[rank > before] += ABS (rank * rank - before * before);
      last_tile = rank != 0 ? rank : last_tile;
      line_tops[line] = MAX (line_tops[line], rank);
    }

  facts[FACT_RISE] = slopes[TRUE] / 4;
  facts[FACT_ZIGZAG] = MIN (slopes[FALSE], slopes[TRUE]) / 4;

  for (Fact fact = 0; fact <= FACT_WEIGHT; fact++)
    line_facts[line] |= (guint64) facts[fact] << FACT_BITS * fact;
}

static gpointer
tabulate_lines (gpointer unused)
{
  fw_bitboard_init ();

  for (guint line = 0; line < 1 << 16; line++)
    tabulate_line (line);

  return NULL;
}

void
fw_traits_init (void)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, tabulate_lines, NULL);
}

guint
fw_traits_get_top (FwBitboard bits)
{
  guint top = 0;

  for (guint shift = 0; shift < 64; shift += 16)
    top = MAX (top, line_tops[bits >> shift & 0xffff]);

  return top;
}

static guint64
sum_lines (FwBitboard bits)
{
  return line_facts[bits & 0xffff] + line_facts[bits >> 16 & 0xffff] +
         line_facts[bits >> 32 & 0xffff] + line_facts[bits >> 48];
}

void
fw_traits_read (FwBitboard  after,
                FwDirection move,
                guint       top,
                float      *traits)
{
  guint64 base = line_facts[after & 0xffff];
  guint64 rows = sum_lines (after);
  guint64 columns = sum_lines (fw_bitboard_transpose (after));

  traits[FW_TRAIT_EMPTY_CELLS] = get_fact (rows, FACT_EMPTY_CELLS);
  traits[FW_TRAIT_PAIRS] = get_fact (rows + columns, FACT_PAIRS);
  traits[FW_TRAIT_BASE_DISORDER] = get_fact (base, FACT_RISE);
  traits[FW_TRAIT_COLUMN_DISORDER] = get_fact (columns, FACT_RISE);
  traits[FW_TRAIT_ROW_DISORDER] = get_fact (rows - base, FACT_ZIGZAG);
  traits[FW_TRAIT_ROUGHNESS] = get_fact (rows + columns, FACT_ROUGHNESS);
  traits[FW_TRAIT_BASE_WEIGHT] = get_fact (base, FACT_WEIGHT);
  traits[FW_TRAIT_BASE_LOCKED] = get_fact (base, FACT_EMPTY_CELLS) + get_fact (base, FACT_PAIRS) == 0;
  traits[FW_TRAIT_CORNER_HELD] = (after & 0xf) >= top;
  traits[FW_TRAIT_TO_SIDE] = move == FW_DIRECTION_LEFT;
  traits[FW_TRAIT_SIDEWAYS] = move == FW_DIRECTION_RIGHT;
  traits[FW_TRAIT_FOURTH] = move == FW_DIRECTION_DOWN;
  traits[FW_TRAIT_END] = 0;
}

float
fw_traits_weigh_line (const float *weights,
                      guint        line,
                      FwLineKind   kind)
{
  guint64 facts = line_facts[line];
  guint   n_empty = get_fact (facts, FACT_EMPTY_CELLS);
  guint   n_pairs = get_fact (facts, FACT_PAIRS);
  float   worth = weights[FW_TRAIT_PAIRS] * n_pairs +
                weights[FW_TRAIT_ROUGHNESS] * get_fact (facts, FACT_ROUGHNESS);

  if (kind == FW_LINE_KIND_COLUMN)
    return worth + weights[FW_TRAIT_COLUMN_DISORDER] * get_fact (facts, FACT_RISE);

  worth += weights[FW_TRAIT_EMPTY_CELLS] * n_empty;
  if (kind == FW_LINE_KIND_ROW)
    return worth + weights[FW_TRAIT_ROW_DISORDER] * get_fact (facts, FACT_ZIGZAG);

  return worth + weights[FW_TRAIT_BASE_DISORDER] * get_fact (facts, FACT_RISE) +
         weights[FW_TRAIT_BASE_WEIGHT] * get_fact (facts, FACT_WEIGHT) +
         weights[FW_TRAIT_BASE_LOCKED] * (n_empty + n_pairs == 0);
}
