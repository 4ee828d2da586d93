/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Temporal-difference learning of how long a model of a person lasts. The value of a board is the
 * sum of the moves still to come, each counting a little less than the one before, scaled to end at
 * 1. The last tenth of the games also measures what a value means as a chance.
 *
 * Those games seldom meet the last stretch before 32768, so the practiced model is then refined on it.
 * That learns only the corrections, and so leaves the value of every other board as it is. */

#include "coach/advice/tools/fw-corner-training.h"

#include "coach/advice/fw-corner-player.h"
#include "coach/advice/fw-opinion.h"
#include "core/fw-random.h"

#define LAMBDA 0.6F
#define FIRST_RATE 0.1
#define REFINING_RATE 0.06
#define LAST_RATE 0.004

static const float discounts[FW_N_MODELS] = { 1 - 1 / 250.0F, 1 - 1 / 1000.0F };

typedef struct
{
  FwBitboard after;
  float      value;    /* of @after, when it was chosen */
  float      expected; /* over the moves that the player might have chosen */
} Step;

typedef struct
{
  double lasted[FW_CORNER_VALUE_KNOTS];
  double seen[FW_CORNER_VALUE_KNOTS];
} Tally;

/* The textbook player seldom gets past 2048 alone, so every other game is given some big tiles. */
static FwBitboard
make_opening (guint64 seed)
{
  FwBitboard bits = 0;
  guint      shift = 0;

  for (guint rank = fw_model_get_max_rank (FW_MODEL_TEXTBOOK);
       rank >= 8 && shift < 16 && seed % 2 == 0; rank--)
    if (fw_random_below (~seed, rank, 5) < 2)
      {
        bits |= rank << shift;
        shift += 4;
      }

  return bits != 0 ? bits : G_GUINT64_CONSTANT (1) << 4 * fw_random_below (~seed, 0, 16);
}

/* Tiles from the rank @top down to 128, in a snake or in one of the shapes of a block. Below the
 * rank @whole, a third of them are missing. */
static FwBitboard
make_chain (guint64 seed,
            guint   top,
            guint   whole)
{
  static const guint8 shapes[][8] = {
    { 0, 1, 2, 3, 7, 6, 5, 4 },
    { 0, 1, 2, 3, 7, 6, 5, 4 },
    { 0, 1, 2, 3, 7, 6, 5, 4 },
    { 0, 1, 2, 3, 4, 5, 6, 7 },
    { 0, 1, 4, 5, 2, 6, 3, 7 },
    { 0, 4, 1, 5, 2, 6, 3, 7 },
    { 0, 1, 2, 6, 5, 4, 8, 9 },
    { 0, 1, 2, 4, 5, 6, 3, 7 },
  };
  const guint8 *shape = shapes[fw_random_below (~seed, 1, G_N_ELEMENTS (shapes))];
  FwBitboard    bits = top;

  for (guint64 rank = top - 1; rank >= 7; rank--)
    if (rank >= whole || fw_random_below (~seed, rank, 3) < 2)
      bits |= rank << 4 * *++shape;

  return bits;
}

/* Four games in five begin with big tiles. */
static FwBitboard
make_late_opening (guint64 seed)
{
  guint top = fw_model_get_max_rank (FW_MODEL_PRACTICED) - fw_random_below (~seed, 2, 4);

  if (seed % 5 == 0)
    return G_GUINT64_CONSTANT (1) << 4 * fw_random_below (~seed, 0, 16);

  return make_chain (seed, top, top);
}

/* The chain is whole from 16384 down to a tile between 8192 and 256. */
static FwBitboard
make_last_opening (guint64 seed)
{
  return make_chain (seed, fw_model_get_max_rank (FW_MODEL_PRACTICED), 8 + fw_random_below (~seed, 2, 6));
}

/* Plays from @opening until the game is lost, or until a move makes a tile above @max_rank. Returns the
 * value of that end. */
static float
play (const FwCornerPlayer *player,
      FwBitboard            opening,
      guint                 max_rank,
      guint64               seed,
      GArray               *steps)
{
  FwRules  rules = fw_rules_default (FW_KIND_TILES);
  Step     step = { opening };
  FwChoice choice;
  guint64  k = 0;

  g_array_set_size (steps, 0);

  while (fw_corner_player_look (player,
                                fw_bitboard_spawn (step.after, 4, fw_random_bits (seed, k++),
                                                   &rules),
                                &choice))
    {
      float chances[FW_N_DIRECTIONS];
      guint picked;

      fw_corner_player_weigh (player, &choice, chances);
      picked = fw_choice_pick (&choice, chances, fw_random_bits (seed, k++));
      step = (Step){ choice.after[picked], fw_odds_to_value (choice.log_odds[picked]) };

      for (guint i = 0; i < choice.n_moves; i++)
        step.expected += chances[i] * fw_odds_to_value (choice.log_odds[i]);

      if (fw_traits_get_top (step.after) > max_rank)
        return step.expected;

      g_array_append_val (steps, step);
    }

  return 0;
}

static void
adjust_weights (FwCornerValue *value,
                FwBitboard     bits,
                float          change)
{
  FwBitboard turned = fw_bitboard_transpose (bits);

  for (guint table = 0; table < FW_CORNER_VALUE_TABLES; table++)
    value->weights[table][fw_corner_value_get_index (bits, turned, table)] += change;

  for (guint block = 0; block < FW_CORNER_VALUE_BLOCKS && value->model == FW_MODEL_PRACTICED; block++)
    value->blocks[fw_corner_value_get_block_index (bits, block)] += change;
}

static void
adjust_corrections (FwCornerValue *value,
                    FwBitboard     bits,
                    float          change)
{
  FwBitboard turned = fw_bitboard_transpose (bits);

  if (!fw_corner_value_is_last_stretch (bits))
    return;

  for (guint group = 0; group < FW_CORNER_VALUE_CORRECTIONS; group++)
    value->blocks[fw_corner_value_get_correction_index (bits, turned, group)] += change;
}

static void
learn (FwCornerValue *value,
       void (*adjust) (FwCornerValue *value, FwBitboard bits, float change),
       GArray *steps,
       float   target,
       float   rate)
{
  float discount = discounts[value->model];

  for (guint i = steps->len; i-- > 0;)
    {
      const Step *step = &g_array_index (steps, Step, i);
      float       error = target - fw_odds_to_value (fw_corner_value_get_odds (value, step->after));

      adjust (value, step->after, rate * error);
      target = 1 - discount + discount * (step->expected + LAMBDA * (target - step->value));
      target = CLAMP (target, 0, 1);
    }
}

static void
count (Tally  *tally,
       GArray *steps)
{
  for (guint i = 0; i < steps->len; i++)
    {
      guint knot = lrintf (g_array_index (steps, Step, i).value * (FW_CORNER_VALUE_KNOTS - 1));

      tally->seen[knot]++;
      tally->lasted[knot] += steps->len - i > FW_OPINION_HORIZON;
    }
}

/* The chances rise strictly from 0, so that they rank moves as the values do. */
static void
set_chances (FwCornerValue *value,
             const Tally   *tally)
{
  for (guint knot = 1; knot < FW_CORNER_VALUE_KNOTS; knot++)
    {
      double chance = tally->seen[knot] > 0 ? tally->lasted[knot] / tally->seen[knot] : 1;

      chance = MAX (chance, value->chances[knot - 1] + 0.001);
      value->chances[knot] = MIN (chance, 1 - 0.001 * (FW_CORNER_VALUE_KNOTS - knot));
    }
}

FwCornerValue *
fw_corner_training_run (FwModel model,
                        guint64 seed,
                        guint64 n_moves)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  FwCornerValue *value = fw_corner_value_new_blank (model);
  FwCornerPlayer player = model == FW_MODEL_TEXTBOOK
                              ? fw_corner_player_get_textbook (value)
                              : fw_corner_player_get_practiced (value, FW_FULL_CARE);
  Tally          tally = { 0 };

  for (guint64 game = 0, done = 0; done < n_moves; game++, done += steps->len)
    {
      double     progress = (double) done / n_moves;
      guint64    game_seed = fw_random_bits (seed, game);
      FwBitboard opening = model == FW_MODEL_TEXTBOOK ? make_opening (game_seed) : make_late_opening (game_seed);
      float      end = play (&player, opening, FW_BITBOARD_MAX_RANK, game_seed, steps);

      learn (value, adjust_weights, steps, end, FIRST_RATE * pow (LAST_RATE / FIRST_RATE, progress));
      if (progress > 0.9)
        count (&tally, steps);
    }

  set_chances (value, &tally);

  return value;
}

void
fw_corner_training_refine (FwCornerValue *value,
                           guint64        seed,
                           guint64        n_moves)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (Step));
  FwCornerPlayer player = fw_corner_player_get_practiced (value, FW_FULL_CARE);

  for (guint64 game = 0, done = 0; done < n_moves; game++, done += steps->len)
    {
      double  progress = (double) done / n_moves;
      guint64 game_seed = fw_random_bits (~seed, game);
      float   end = play (&player, make_last_opening (game_seed), fw_model_get_max_rank (value->model), game_seed, steps);

      learn (value, adjust_corrections, steps, end, REFINING_RATE * pow (LAST_RATE / REFINING_RATE, progress));
    }
}
