/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Temporal-difference learning of how long a model of a person lasts. The value of a board is the
 * sum of the moves still to come, each counting a little less than the one before, scaled to end at
 * 1. The last tenth of the games also measures what a value means as a chance. */

#include "coach/advice/tools/fw-corner-training.h"

#include "coach/advice/fw-corner-player.h"
#include "coach/advice/fw-opinion.h"
#include "core/fw-random.h"

#define LAMBDA 0.6F
#define FIRST_RATE 0.1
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

/* Four games in five begin with big tiles, in a snake or in one of the shapes of a block. */
static FwBitboard
make_late_opening (guint64 seed)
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
  guint64       top = fw_model_get_max_rank (FW_MODEL_PRACTICED) - fw_random_below (~seed, 2, 4);
  FwBitboard    bits = top;

  if (seed % 5 == 0)
    return G_GUINT64_CONSTANT (1) << 4 * fw_random_below (~seed, 0, 16);

  for (guint64 rank = top - 1; rank >= 7; rank--)
    if (fw_random_below (~seed, rank, 3) < 2)
      bits |= rank << 4 * *++shape;

  return bits;
}

static void
play (const FwCornerPlayer *player,
      guint64               seed,
      GArray               *steps)
{
  FwRules  rules = fw_rules_default (FW_KIND_TILES);
  Step     step = { player->value->model == FW_MODEL_TEXTBOOK ? make_opening (seed)
                                                              : make_late_opening (seed) };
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

      g_array_append_val (steps, step);
    }
}

static void
learn (FwCornerValue *value,
       GArray        *steps,
       float          rate)
{
  float discount = discounts[value->model];
  float target = 0;

  for (guint i = steps->len; i-- > 0;)
    {
      const Step *step = &g_array_index (steps, Step, i);
      FwBitboard  turned = fw_bitboard_transpose (step->after);
      float       error = target - fw_odds_to_value (fw_corner_value_get_odds (value, step->after));

      for (guint table = 0; table < FW_CORNER_VALUE_TABLES; table++)
        value->weights[table][fw_corner_value_get_index (step->after, turned, table)] += rate * error;

      for (guint block = 0; block < FW_CORNER_VALUE_BLOCKS && value->model == FW_MODEL_PRACTICED;
           block++)
        value->blocks[fw_corner_value_get_block_index (step->after, block)] += rate * error;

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
      double progress = (double) done / n_moves;

      play (&player, fw_random_bits (seed, game), steps);
      learn (value, steps, FIRST_RATE * pow (LAST_RATE / FIRST_RATE, progress));
      if (progress > 0.9)
        count (&tally, steps);
    }

  set_chances (value, &tally);

  return value;
}
