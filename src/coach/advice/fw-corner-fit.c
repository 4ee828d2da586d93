/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fits a model of a person to one game. The weights are those that make the moves
 * played likeliest, with a pull towards the textbook's. They are found by Newton's method, a weight
 * at a time, and a move counts for less the more it looks like a slip of the finger. */

#include "coach/advice/fw-corner-fit.h"

#include "coach/advice/fw-corner-view.h"

#define MAX_SAMPLES 1000
#define N_SWEEPS 24

/* The replies that the planner expects depend on its weights, so it is fitted this many times over.
 * It has no noise to make up for, and its weights may stray so many times as far. */
#define N_PLANS 3
#define PLANNER_FREEDOM 3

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
  [FW_TRAIT_END] = 3,
};

typedef struct
{
  FwChoice choice;
  guint    played;
} Sample;

/* The choices are as @planner sees them or, if that is NULL, @player. */
static GArray *
take_samples (const FwReviewJob    *job,
              const FwCornerPlayer *player,
              const FwPlanner      *planner)
{
  GArray       *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  const FwTurn *turns = job->turns;
  guint         n_turns = job->review->n_verdicts;

  for (guint i = 0; i < n_turns; i += 1 + n_turns / MAX_SAMPLES)
    {
      FwCornerView view;
      Sample       sample;

      fw_corner_view_init (
          &view, &turns[i].board, job->review->verdicts[i].corner,
          fw_model_get_max_rank (planner != NULL ? FW_MODEL_PRACTICED : FW_MODEL_TEXTBOOK));
      if (planner != NULL)
        fw_planner_look (planner, view.bits, &sample.choice);
      else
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
             FwTrait               trait,
             float                 spread)
{
  double curvature = 1 / (spread * spread);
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

  player->weights[trait] += CLAMP (slope / curvature, -spread / 2, spread / 2);

  return n_slips;
}

/* Returns the log-likelihood of @samples. */
static double
fit (FwCornerPlayer *player,
     GArray         *samples,
     float           freedom)
{
  FwCornerPlayer textbook = fw_corner_player_get_textbook (player->value);
  double         likelihood = 0;

  for (guint sweep = 0; sweep < N_SWEEPS; sweep++)
    {
      double n_slips = 0;

      for (FwTrait trait = 0; trait < FW_N_TRAITS; trait++)
        n_slips = step_weight (player, &textbook, samples, trait, freedom * spreads[trait]);

      player->slips = (n_slips + PRIOR_MOVES * textbook.slips) / (samples->len + PRIOR_MOVES);
    }

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);
      float         chances[FW_N_DIRECTIONS];

      fw_corner_player_weigh (player, &sample->choice, chances);
      likelihood += logf (chances[sample->played]);
    }

  return likelihood;
}

double
fw_corner_fit_player (const FwReviewJob *job,
                      FwCornerPlayer    *player)
{
  g_autoptr (GArray) samples = NULL;

  *player = fw_corner_player_get_textbook (job->models[FW_MODEL_TEXTBOOK]);
  samples = take_samples (job, player, NULL);

  return fit (player, samples, 1);
}

double
fw_corner_fit_planner (const FwReviewJob *job,
                       FwPlanner         *planner)
{
  FwCornerPlayer player = fw_corner_player_get_textbook (job->models[FW_MODEL_TEXTBOOK]);
  double         likelihood = 0;

  fw_planner_set_weights (planner, player.weights);

  for (guint i = 0; i < N_PLANS; i++)
    {
      g_autoptr (GArray) samples = take_samples (job, &player, planner);

      likelihood = fit (&player, samples, PLANNER_FREEDOM);
      fw_planner_set_weights (planner, player.weights);
    }

  return likelihood;
}
