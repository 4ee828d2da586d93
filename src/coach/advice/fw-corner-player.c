/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The coach's models of a person. The textbook player has rules of thumb, some experience, and noise.
 * The practiced one looks only at moves that keep its corner, and weighs them by experience. */

#include "coach/advice/fw-corner-player.h"

#include "core/fw-random.h"

/* How much better, in log-odds, the fourth direction must look to the practiced player. */
#define RELUCTANCE 0.03F

FwCornerPlayer
fw_corner_player_get_textbook (const FwCornerValue *value)
{
  fw_traits_init ();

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
        [FW_TRAIT_END] = -30.0F,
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
  guint      top = fw_traits_get_top (bits);
  guint      n = 0;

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
        fw_traits_read (after[move], move, top, choice->traits[n++]);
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

#pragma GCC unroll 15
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
                       FwBitboard           *after,
                       const FwRules        *rules,
                       guint64               seed,
                       guint                 max_moves)
{
  for (guint64 n = 0; n < max_moves; n++)
    {
      FwBitboard bits = fw_bitboard_spawn (*after, 4, fw_random_bits (seed, 2 * n), rules);
      FwChoice   choice;
      float      chances[FW_N_DIRECTIONS];

      if (!fw_corner_player_look (self, bits, &choice))
        return n;

      fw_corner_player_weigh (self, &choice, chances);
      *after = choice.after[fw_choice_pick (&choice, chances, fw_random_bits (seed, 2 * n + 1))];
    }

  return max_moves;
}
