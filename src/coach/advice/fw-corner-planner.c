/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The coach's model of a person who thinks ahead. Such a player gets out of a crowded board by their
 * own wits, and loses to what rules of thumb cannot see coming. Its weights are fitted to a game, so
 * it builds in the shapes that the player does, which the learned models may never have met. */

#include "coach/advice/fw-corner-planner.h"

#include "core/fw-random.h"

/* With more empty cells than this, a person thinks of a 2 alone. */
#define CROWDED 2
#define FOURS 0.1F

void
fw_planner_set_weights (FwPlanner   *self,
                        const float *weights)
{
  fw_traits_init ();
  memcpy (self->weights, weights, sizeof self->weights);

  for (FwLineKind kind = 0; kind < FW_N_LINE_KINDS; kind++)
    for (guint line = 0; line < 1 << 16; line++)
      self->worths[kind][line] = fw_traits_weigh_line (weights, line, kind);
}

static inline float
weigh_corner (const FwPlanner *self,
              FwBitboard       bits,
              guint            top)
{
  return (bits & 0xf) >= top ? self->weights[FW_TRAIT_CORNER_HELD] : 0;
}

static inline float
weigh_board (const FwPlanner *self,
             FwBitboard       bits,
             guint            top)
{
  const float *rows = self->worths[FW_LINE_KIND_ROW];
  const float *columns = self->worths[FW_LINE_KIND_COLUMN];
  FwBitboard   turned = fw_bitboard_transpose (bits);

  return (self->worths[FW_LINE_KIND_BASE][bits & 0xffff] + rows[bits >> 16 & 0xffff]) +
         (rows[bits >> 32 & 0xffff] + rows[bits >> 48]) +
         ((columns[turned & 0xffff] + columns[turned >> 16 & 0xffff]) +
          (columns[turned >> 32 & 0xffff] + columns[turned >> 48])) +
         weigh_corner (self, bits, top);
}

/* Returns the worth of the best reply on @bits. @best receives the board that it leaves, or @bits if
 * the game is over. */
static inline float
find_reply (const FwPlanner *self,
            FwBitboard       bits,
            guint            top,
            FwBitboard      *best)
{
  FwBitboard after[FW_N_DIRECTIONS];
  float      highest = -G_MAXFLOAT;

  *best = bits;
  fw_bitboard_slide_all (bits, 4, after);

#pragma GCC unroll 4
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    {
      float worth = weigh_board (self, after[move], top);

      worth = after[move] != bits ? worth : -G_MAXFLOAT;
      *best = worth > highest ? after[move] : *best;
      highest = worth > highest ? worth : highest;
    }

  return highest > -G_MAXFLOAT ? highest : weigh_board (self, bits, top) + self->weights[FW_TRAIT_END];
}

/* Lists the boards that the planner expects the new tile to make of @after, with their @chances.
 * Returns how many they are. */
static inline guint
list_tiles (FwBitboard  after,
            FwBitboard *boards,
            float      *chances)
{
  guint n_empty = fw_bitboard_count_empty (after, 4);
  float share = 1.0F / n_empty;
  guint n = 0;

  for (guint64 empty = fw_bitboard_get_empty (after, 4); empty != 0; empty &= empty - 1)
    {
      boards[n] = after | (empty & -empty);
      chances[n++] = n_empty > CROWDED ? share : (1 - FOURS) * share;
      if (n_empty <= CROWDED)
        {
          boards[n] = after | (empty & -empty) << 1;
          chances[n++] = FOURS * share;
        }
    }

  return n;
}

static void
expect_traits (const FwPlanner *self,
               FwBitboard       after,
               FwDirection      move,
               guint            top,
               float           *traits)
{
  FwBitboard boards[16];
  float      chances[16];
  guint      n_boards = list_tiles (after, boards, chances);

  memset (traits, 0, FW_N_TRAITS * sizeof (float));
  traits[FW_TRAIT_CORNER_HELD] = (after & 0xf) >= top;

  for (guint i = 0; i < n_boards; i++)
    {
      float      found[FW_N_TRAITS] = { 0 };
      FwBitboard best;

      find_reply (self, boards[i], top, &best);
      fw_traits_read (best, move, top, found);
      found[FW_TRAIT_END] = best == boards[i];

      for (FwTrait trait = 0; trait < FW_N_TRAITS; trait++)
        traits[trait] += chances[i] * found[trait];
    }
}

void
fw_planner_look (const FwPlanner *self,
                 FwBitboard       bits,
                 FwChoice        *choice)
{
  FwBitboard after[FW_N_DIRECTIONS];

  fw_bitboard_slide_all (bits, 4, after);
  choice->n_moves = 0;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits)
      {
        choice->moves[choice->n_moves] = move;
        choice->after[choice->n_moves] = after[move];
        expect_traits (self, after[move], move, fw_traits_get_top (bits),
                       choice->traits[choice->n_moves++]);
      }
}

/* Returns the board after the move whose expected traits weigh most, or @bits if there is none. */
static FwBitboard
choose (const FwPlanner *self,
        FwBitboard       bits)
{
  const float habits[FW_N_DIRECTIONS] = {
    [FW_DIRECTION_LEFT] = self->weights[FW_TRAIT_TO_SIDE],
    [FW_DIRECTION_RIGHT] = self->weights[FW_TRAIT_SIDEWAYS],
    [FW_DIRECTION_DOWN] = self->weights[FW_TRAIT_FOURTH],
  };
  FwBitboard after[FW_N_DIRECTIONS];
  FwBitboard chosen = bits;
  guint      top = fw_traits_get_top (bits);
  float      highest = -G_MAXFLOAT;

  fw_bitboard_slide_all (bits, 4, after);

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits)
      {
        FwBitboard boards[16], unused;
        float      chances[16];
        guint      n_boards = list_tiles (after[move], boards, chances);
        float      worth = habits[move] + weigh_corner (self, after[move], top);

        for (guint i = 0; i < n_boards; i++)
          worth += chances[i] * find_reply (self, boards[i], top, &unused);

        if (worth > highest)
          {
            highest = worth;
            chosen = after[move];
          }
      }

  return chosen;
}

guint
fw_planner_play (const FwPlanner *self,
                 FwBitboard      *after,
                 const FwRules   *rules,
                 guint64          seed,
                 guint            max_moves)
{
  for (guint n = 0; n < max_moves; n++)
    {
      FwBitboard bits = fw_bitboard_spawn (*after, 4, fw_random_bits (seed, n), rules);

      *after = choose (self, bits);
      if (*after == bits)
        return n;
    }

  return max_moves;
}
