/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/advice/fw-move-comparison.h"

#include <math.h>

#include "coach/advice/fw-rollout.h"
#include "core/fw-random.h"

#define BATCH 32
#define MAX_PAIRS 512

#define EXPLAIN_PAIRS 256
#define EXPLAIN_MOVES 200

/* In standard errors. It is wide because a review makes hundreds of trials. */
#define DOUBT 2.5

/* A smaller difference between two chances would not show in whole percentages. */
#define LEAST_DIFFERENCE 0.02

static const double thresholds[] = {
  [FW_GRADE_INACCURACY] = 0.01,
  [FW_GRADE_MISTAKE] = 0.04,
  [FW_GRADE_BLUNDER] = 0.15,
};

typedef struct
{
  FwRollout played;
  FwRollout best;
} Pair;

/* Sums over paired samples. */
typedef struct
{
  guint  n;
  double played;
  double best;
  double squares; /* of the differences */
} Sums;

static void
add_sample (Sums  *sums,
            double played,
            double best)
{
  sums->n++;
  sums->played += played;
  sums->best += best;
  sums->squares += (best - played) * (best - played);
}

static double
get_difference (const Sums *sums)
{
  return (sums->best - sums->played) / sums->n;
}

static double
get_standard_error (const Sums *sums)
{
  double mean = get_difference (sums);

  return sqrt (MAX (sums->squares / sums->n - mean * mean, 0) / (sums->n - 1));
}

static gboolean
play_pair (const FwMoveComparison *comparison,
           guint                   number,
           guint                   max_moves,
           Pair                   *pair)
{
  const FwTurn *turn = comparison->turn;
  guint64       seed = fw_random_bits (comparison->seed, number);

  pair->played =
      fw_rollout_play (comparison->engine, &turn->board, turn->played, comparison->rules, seed,
                       max_moves);
  pair->best =
      fw_rollout_play (comparison->engine, &turn->board, comparison->best, comparison->rules, seed,
                       max_moves);

  return comparison->spend (pair->played.n_moves + pair->best.n_moves, comparison->user_data);
}

/* Lasting longer counts a little, so that moves still differ when every rollout is lost. */
static double
get_prospects (const FwRollout *rollout)
{
  return 0.95 * rollout->outlook + 0.05 * rollout->n_moves / FW_MOVE_COMPARISON_MOVES;
}

static FwGrade
grade_loss (double loss)
{
  FwGrade grade = FW_GRADE_BLUNDER;

  while (grade > FW_GRADE_GOOD && loss < thresholds[grade])
    grade--;

  return grade;
}

FwGrade
fw_move_comparison_weigh (const FwMoveComparison *comparison,
                          double                 *loss)
{
  Sums   sums = { 0 };
  double error = 0;

  *loss = 0;

  while (sums.n < MAX_PAIRS)
    {
      Pair pair;

      if (!play_pair (comparison, sums.n, FW_MOVE_COMPARISON_MOVES, &pair))
        return FW_GRADE_GOOD;

      add_sample (&sums, get_prospects (&pair.played), get_prospects (&pair.best));
      if (sums.n % BATCH != 0)
        continue;

      *loss = get_difference (&sums) * sums.n / sums.best;
      error = get_standard_error (&sums) * sums.n / sums.best;

      if (*loss > 2 * DOUBT * error ||
          (sums.n > BATCH && *loss + error / 2 < thresholds[FW_GRADE_INACCURACY]))
        break;
    }

  /* The estimate must reach a grade's threshold, and its lower bound a quarter of that. */
  return grade_loss (MIN (*loss, 4 * (*loss - DOUBT * error)));
}

/* Takes the chances from @sums, if those of the better move are clearly the higher. */
static gboolean
take_if_clear (const Sums *sums,
               FwReason   *reason)
{
  reason->played_chance = sums->played / sums->n;
  reason->best_chance = sums->best / sums->n;

  return get_difference (sums) >= MAX (LEAST_DIFFERENCE, DOUBT * get_standard_error (sums));
}

static gboolean
survives (const FwRollout *rollout,
          guint            n_moves)
{
  return !rollout->lost || rollout->n_moves > n_moves;
}

static Sums
sum_survival (const Pair *pairs,
              guint       n_moves)
{
  Sums sums = { 0 };

  for (guint i = 0; i < EXPLAIN_PAIRS; i++)
    add_sample (&sums, survives (&pairs[i].played, n_moves), survives (&pairs[i].best, n_moves));

  return sums;
}

/* A risk tells the story only if it is at least half of the whole difference. */
static gboolean
explain_by_risk (const Pair *pairs,
                 guint       n_moves,
                 FwReason   *reason)
{
  Sums soon = sum_survival (pairs, n_moves);
  Sums ever = sum_survival (pairs, EXPLAIN_MOVES);

  if (!take_if_clear (&soon, reason) || get_difference (&soon) < get_difference (&ever) / 2)
    return FALSE;

  reason->kind = FW_REASON_RISK;
  reason->n_moves = n_moves;
  reason->played_chance = 1 - reason->played_chance;
  reason->best_chance = 1 - reason->best_chance;

  return TRUE;
}

static gboolean
explain_by_next_tile (const Pair *pairs,
                      guint       top_rank,
                      FwReason   *reason)
{
  Sums sums = { 0 };

  for (guint i = 0; i < EXPLAIN_PAIRS; i++)
    {
      gboolean played_reaches = pairs[i].played.top_rank > top_rank;
      gboolean best_reaches = pairs[i].best.top_rank > top_rank;

      /* A rollout that was cut short of both the tile and the end leaves the chance unknown. */
      if (!(played_reaches || pairs[i].played.lost) || !(best_reaches || pairs[i].best.lost))
        return FALSE;

      add_sample (&sums, played_reaches, best_reaches);
    }

  if (!take_if_clear (&sums, reason))
    return FALSE;

  reason->kind = FW_REASON_NEXT_TILE;
  reason->tile = fw_rank_to_value (top_rank + 1);

  return TRUE;
}

gboolean
fw_move_comparison_explain (const FwMoveComparison *comparison,
                            FwReason               *reason)
{
  Pair pairs[EXPLAIN_PAIRS];
  Sums sums = { 0 };

  /* Fresh luck: the rollouts that singled this move out tend to overstate its loss. */
  for (guint i = 0; i < EXPLAIN_PAIRS; i++)
    if (!play_pair (comparison, MAX_PAIRS + i, EXPLAIN_MOVES, &pairs[i]))
      return FALSE;

  if (explain_by_risk (pairs, 3, reason) || explain_by_risk (pairs, 10, reason) ||
      explain_by_next_tile (pairs, fw_board_get_highest_rank (&comparison->turn->board), reason) ||
      explain_by_risk (pairs, 25, reason) || explain_by_risk (pairs, 50, reason) ||
      explain_by_risk (pairs, EXPLAIN_MOVES, reason))
    return TRUE;

  for (guint i = 0; i < EXPLAIN_PAIRS; i++)
    add_sample (&sums, pairs[i].played.outlook, pairs[i].best.outlook);

  reason->kind = FW_REASON_POSITION;
  take_if_clear (&sums, reason);

  return get_difference (&sums) >= LEAST_DIFFERENCE / 2;
}
