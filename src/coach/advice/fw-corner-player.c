/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The coach's models of a person. The textbook player has rules of thumb, some experience, and noise.
 * The practiced one looks only at moves that keep its corner, and weighs them by experience. Both play
 * millions of moves in a review, so all that can be known of a line of four cells is in one table. */

#include "coach/advice/fw-corner-player.h"

#include "core/fw-random.h"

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

/* How much better, in log-odds, the fourth direction must look to the practiced player. */
#define RELUCTANCE 0.03F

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

FwCornerPlayer
fw_corner_player_get_textbook (const FwCornerValue *value)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, tabulate_lines, NULL);

  return (FwCornerPlayer){
    .value = value,
    .weights = {
        [FW_TRAIT_EXPERIENCE] = 8.0F,
        [FW_TRAIT_RESCUE] = 0.0F,
        [FW_TRAIT_EMPTY_CELLS] = 1.0F,
        [FW_TRAIT_PAIRS] = 0.9F,
        [FW_TRAIT_BASE_DISORDER] = -0.15F,
        [FW_TRAIT_COLUMN_DISORDER] = -0.05F,
        [FW_TRAIT_ROW_DISORDER] = -0.08F,
        [FW_TRAIT_ROUGHNESS] = -0.15F,
        [FW_TRAIT_BASE_WEIGHT] = 1.0F,
        [FW_TRAIT_BASE_LOCKED] = 0.7F,
        [FW_TRAIT_CORNER_HELD] = 4.0F,
        [FW_TRAIT_SIDEWAYS] = -1.5F,
        [FW_TRAIT_FOURTH] = -6.0F,
    },
    .slips = 0.01F,
  };
}

FwCornerPlayer
fw_corner_player_get_practiced (const FwCornerValue *value,
                                float                care)
{
  FwCornerPlayer self = fw_corner_player_get_textbook (value);

  self.weights[FW_TRAIT_EXPERIENCE] = care;
  self.slips = 0;

  return self;
}

static guint64
sum_lines (FwBitboard bits)
{
  return line_facts[bits & 0xffff] + line_facts[bits >> 16 & 0xffff] +
         line_facts[bits >> 32 & 0xffff] + line_facts[bits >> 48];
}

static void
read_traits (FwBitboard  after,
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
}

static gboolean
look_with_practice (const FwCornerPlayer *self,
                    FwBitboard            bits,
                    const FwBitboard     *after,
                    guint                 top,
                    FwChoice             *choice)
{
  guint least = 0;
  guint n = 0;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits && (after[move] & 0xf) >= top)
      least = top;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits && (after[move] & 0xf) >= least)
      {
        choice->moves[n] = move;
        choice->after[n] = after[move];
        choice->log_odds[n++] = fw_corner_value_get_odds (self->value, after[move]);
      }

  choice->n_moves = n;

  return n > 0;
}

gboolean
fw_corner_player_look (const FwCornerPlayer *self,
                       FwBitboard            bits,
                       FwChoice             *choice)
{
  FwBitboard after[FW_N_DIRECTIONS];
  guint      top = 0;
  guint      n = 0;

  for (guint shift = 0; shift < 64; shift += 16)
    top = MAX (top, line_tops[bits >> shift & 0xffff]);

  fw_bitboard_slide_all (bits, 4, after);
  if (self->value->model == FW_MODEL_PRACTICED)
    return look_with_practice (self, bits, after, top, choice);

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits)
      {
        choice->moves[n] = move;
        choice->after[n] = after[move];
        choice->log_odds[n] = fw_corner_value_get_odds (self->value, after[move]);
        choice->traits[n][FW_TRAIT_EXPERIENCE] = (bits & 0xf) == top ? choice->log_odds[n] : 0;
        choice->traits[n][FW_TRAIT_RESCUE] = (bits & 0xf) == top ? 0 : choice->log_odds[n];
        read_traits (after[move], move, top, choice->traits[n++]);
      }

  choice->n_moves = n;

  return n > 0;
}

static inline float
get_appeal (const FwCornerPlayer *self,
            const FwChoice       *choice,
            guint                 i)
{
  float appeal = 0;

  if (self->value->model == FW_MODEL_PRACTICED)
    return self->weights[FW_TRAIT_EXPERIENCE] *
           (choice->log_odds[i] - (choice->moves[i] == FW_DIRECTION_DOWN ? RELUCTANCE : 0));

#pragma GCC unroll 14
  for (FwTrait trait = 0; trait < FW_N_TRAITS; trait++)
    appeal += self->weights[trait] * choice->traits[i][trait];

  return appeal;
}

void
fw_corner_player_weigh (const FwCornerPlayer *self,
                        const FwChoice       *choice,
                        float                *chances)
{
  float highest = -G_MAXFLOAT;
  float sum = 0;

  for (guint i = 0; i < choice->n_moves; i++)
    {
      chances[i] = get_appeal (self, choice, i);
      highest = MAX (highest, chances[i]);
    }

  for (guint i = 0; i < choice->n_moves; i++)
    {
      chances[i] = expf (MAX (chances[i] - highest, -30));
      sum += chances[i];
    }

  for (guint i = 0; i < choice->n_moves; i++)
    chances[i] = chances[i] * ((1 - self->slips) / sum) + self->slips / choice->n_moves;
}

guint
fw_choice_pick (const FwChoice *choice,
                const float    *chances,
                guint64         random)
{
  float left = (random >> 40) * 0x1p-24F;
  guint i = 0;

  for (; i + 1 < choice->n_moves && left >= chances[i]; i++)
    left -= chances[i];

  return i;
}

guint
fw_corner_player_play (const FwCornerPlayer *self,
                       FwBitboard            after,
                       const FwRules        *rules,
                       guint64               seed,
                       guint                 max_moves)
{
  for (guint64 n = 0; n < max_moves; n++)
    {
      FwBitboard bits = fw_bitboard_spawn (after, 4, fw_random_bits (seed, 2 * n), rules);
      FwChoice   choice;
      float      chances[FW_N_DIRECTIONS];

      if (!fw_corner_player_look (self, bits, &choice))
        return n;

      fw_corner_player_weigh (self, &choice, chances);
      after = choice.after[fw_choice_pick (&choice, chances, fw_random_bits (seed, 2 * n + 1))];
    }

  return max_moves;
}
