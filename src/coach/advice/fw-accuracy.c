/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Parts skill from luck, by a measure that does not depend on who played. A move gives away the share
 * by which its value falls short of the best move's. The practiced model and the engine are both
 * asked, and the kinder answer counts: the one knows the block, and the other rescues that only the
 * strongest players find. One grave loss counts for more than many slight ones, and all count
 * for less among big tiles, where there is less room and exact play is harder. */

#include "coach/advice/fw-accuracy.h"

#include "coach/advice/fw-corner-coach.h"

/* A slighter loss is within the noise, and from the second on a loss counts by its square. */
#define LEAST_LOSS 0.005
#define GRAVE_LOSS 0.05

/* A position is as hard as the sum of its tiles is a multiple of this, from 1 to the most. */
#define EASY_SUM 512
#define MOST_HARDNESS 32

/* The cost for each unit of hardness that gives an accuracy of 50, and how steeply that follows it. */
#define MIDDLING_COST 0.0015
#define STEEPNESS 0.5

/* A new tile matters if the worst leaves this share less than the best. */
#define TELLING_SHARE 0.03

static double
get_loss (const double *values,
          FwDirection   played)
{
  double best = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    best = MAX (best, values[direction]);

  return best > 0 ? 1 - values[played] / best : 0;
}

static double
ask_engine (FwEngine      *engine,
            const FwTurn  *turn,
            const FwRules *rules)
{
  double   values[FW_N_DIRECTIONS];
  FwAdvice advice;

  fw_engine_advise (engine, &turn->board, rules, FW_EFFORT_QUICK, &advice);
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    values[direction] = advice.options[direction].value;

  return get_loss (values, turn->played);
}

static double
get_best_reply (const FwCornerPlayer *player,
                FwBitboard            bits)
{
  FwChoice choice;
  float    best = -G_MAXFLOAT;

  if (!fw_corner_player_look (player, bits, &choice))
    return 0;

  for (guint i = 0; i < choice.n_moves; i++)
    best = MAX (best, choice.log_odds[i]);

  return fw_odds_to_value (best);
}

/* @after awaits its new tile, which is the one that @result has in an empty cell of it. */
static void
count_luck (FwReviewJob          *job,
            const FwCornerPlayer *player,
            FwBitboard            after,
            FwBitboard            result)
{
  guint64 empty = fw_bitboard_get_empty (after, 4);
  double  actual = get_best_reply (player, after | (result & 3 * empty));
  double  values[32];
  double  least = 1, most = 0, chance = 0;
  guint   n = 0;

  for (; empty != 0; empty &= empty - 1)
    for (guint is_four = 0; is_four < 2; is_four++, n++)
      {
        values[n] = get_best_reply (player, after | (empty & -empty) << is_four);
        least = MIN (least, values[n]);
        most = MAX (most, values[n]);
      }

  for (guint i = 0; i < n; i++)
    if (2 * values[i] > least + most)
      chance += (i % 2 == 1 ? job->rules->fours : 100 - job->rules->fours) / (50.0 * n);

  if (least < (1 - TELLING_SHARE) * most)
    fw_luck_add (&job->review->luck, chance, 2 * actual > least + most);
}

float *
fw_accuracy_measure_moves (FwReviewJob *job,
                           double       fraction)
{
  g_autoptr (FwEngine) engine = fw_engine_new (job->engine_data);
  FwCornerPlayer player = fw_corner_coach_get_player (job->models, FW_STRENGTH_EXPERT);
  guint          max_rank = fw_model_get_max_rank (player.value->model);
  guint          n_turns = job->review->n_verdicts;
  float         *losses = g_new0 (float, n_turns);

  for (guint i = 0; i < n_turns && fw_review_job_report (job, fraction * i / n_turns); i++)
    {
      const FwTurn  *turn = &job->turns[i];
      const FwBoard *result = fw_review_job_get_result (job, i);
      double         values[FW_N_DIRECTIONS];
      FwCornerView   view, next;

      fw_corner_view_init (&view, &turn->board, job->review->verdicts[i].corner, max_rank);
      fw_corner_coach_look_ahead (&player, &view, job->rules, 1, values);
      losses[i] = get_loss (values, turn->played);
      if (losses[i] > LEAST_LOSS && job->engine_data != NULL)
        losses[i] = fmin (losses[i], ask_engine (engine, turn, job->rules));

      if (result != NULL)
        {
          fw_corner_view_init (&next, result, job->review->verdicts[i].corner, max_rank);
          count_luck (job, &player, view.after[turn->played], next.bits);
        }
    }

  return losses;
}

double
fw_accuracy_from_losses (const float  *losses,
                         const FwTurn *turns,
                         guint         n_turns)
{
  double cost = 0;
  double hardness = 0;

  for (guint i = 0; i < n_turns; i++)
    {
      double loss = fmax (losses[i] - LEAST_LOSS, 0);
      double sum = 0;

      for (guint cell = 0; cell < fw_size_get_cells (turns[i].board.size); cell++)
        sum += (double) fw_rank_to_value (turns[i].board.ranks[cell]);

      cost += loss * (loss + GRAVE_LOSS);
      hardness += CLAMP (sum / EASY_SUM, 1, MOST_HARDNESS);
    }

  return 100 / (1 + pow (cost / fmax (hardness, 1) / MIDDLING_COST, STEEPNESS));
}
