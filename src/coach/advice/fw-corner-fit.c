/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits the corner coach's model of a person to one game. The weights are those that make the moves
 * played likeliest, with a pull towards the textbook's. They are found by Newton's method, a weight
 * at a time, and a move counts for less the more it looks like a slip of the finger. */

#include "coach/advice/fw-corner-fit.h"

#include "coach/advice/fw-corner-view.h"

#define MAX_SAMPLES 1000
#define N_SWEEPS 24

/* The textbook's rate of slips counts as this many moves. */
#define PRIOR_MOVES 100

/* How far players differ from the textbook in each weight: a standard deviation. */
static const float spreads[FW_N_TRAITS] = {
  [FW_TRAIT_EXPERIENCE] = 6,
  [FW_TRAIT_RESCUE] = 2,
  [FW_TRAIT_EMPTY_CELLS] = 1,
  [FW_TRAIT_PAIRS] = 1,
  [FW_TRAIT_BASE_DISORDER] = 0.2F,
  [FW_TRAIT_COLUMN_DISORDER] = 0.2F,
  [FW_TRAIT_ROW_DISORDER] = 0.2F,
  [FW_TRAIT_ROUGHNESS] = 0.2F,
  [FW_TRAIT_BASE_WEIGHT] = 0.5F,
  [FW_TRAIT_BASE_LOCKED] = 1,
  [FW_TRAIT_CORNER_HELD] = 2,
  [FW_TRAIT_TO_SIDE] = 2,
  [FW_TRAIT_SIDEWAYS] = 3,
  [FW_TRAIT_FOURTH] = 3,
};

typedef struct
{
  FwChoice choice;
  guint    played;
} Sample;

static GArray *
take_samples (const FwCornerPlayer *player,
              const FwTurn         *turns,
              const FwVerdict      *verdicts,
              guint                 n_turns)
{
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));

  for (guint i = 0; i < n_turns; i += 1 + n_turns / MAX_SAMPLES)
    {
      FwCornerView view;
      Sample       sample;

      fw_corner_view_init (&view, &turns[i].board, verdicts[i].corner,
                           fw_model_get_max_rank (FW_MODEL_TEXTBOOK));
      fw_corner_player_look (player, view.bits, &sample.choice);

      for (sample.played = 0; sample.played < sample.choice.n_moves; sample.played++)
        if (sample.choice.n_moves > 1 &&
            sample.choice.moves[sample.played] == view.turned[turns[i].played])
          g_array_append_val (samples, sample);
    }

  return samples;
}

/* Fills in the @chances of the moves when none is a slip, and returns the chance that the one
 * played was meant. */
static double
weigh_sample (const FwCornerPlayer *player,
              const Sample         *sample,
              float                *chances)
{
  FwCornerPlayer steady = *player;
  double         meant;

  steady.slips = 0;
  fw_corner_player_weigh (&steady, &sample->choice, chances);
  meant = (1 - player->slips) * chances[sample->played];

  return meant / (meant + player->slips / sample->choice.n_moves);
}

/* Returns the number of slips among @samples, as it seemed before the step. */
static double
step_weight (FwCornerPlayer       *player,
             const FwCornerPlayer *textbook,
             GArray               *samples,
             FwTrait               trait)
{
  double curvature = 1 / (spreads[trait] * spreads[trait]);
  double slope = curvature * (textbook->weights[trait] - player->weights[trait]);
  double n_slips = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);
      float         chances[FW_N_DIRECTIONS];
      double        meant = weigh_sample (player, sample, chances);
      double        mean = 0;
      double        square = 0;

      for (guint move = 0; move < sample->choice.n_moves; move++)
        {
          double lead =
              sample->choice.traits[sample->played][trait] - sample->choice.traits[move][trait];

          mean += chances[move] * lead;
          square += chances[move] * lead * lead;
        }

      slope += meant * mean;
      curvature += meant * (square - mean * mean);
      n_slips += 1 - meant;
    }

  player->weights[trait] += CLAMP (slope / curvature, -spreads[trait] / 2, spreads[trait] / 2);

  return n_slips;
}

FwCornerPlayer
fw_corner_fit_player (const FwCornerValue *value,
                      const FwTurn        *turns,
                      const FwVerdict     *verdicts,
                      guint                n_turns)
{
  FwCornerPlayer textbook = fw_corner_player_get_textbook (value);
  FwCornerPlayer player = textbook;
  g_autoptr (GArray) samples = take_samples (&textbook, turns, verdicts, n_turns);

  for (guint sweep = 0; sweep < N_SWEEPS; sweep++)
    {
      double n_slips = 0;

      for (FwTrait trait = 0; trait < FW_N_TRAITS; trait++)
        n_slips = step_weight (&player, &textbook, samples, trait);

      player.slips = (n_slips + PRIOR_MOVES * textbook.slips) / (samples->len + PRIOR_MOVES);
    }

  return player;
}
