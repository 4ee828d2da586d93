/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the moves that cost this player most, by successive halving: every trial gets a few games,
 * the better half gets more, and so on. While a trial has few games, its doubt stands in for
 * them. */

#include "coach/advice/fw-corner-trial.h"

#include "core/fw-random.h"

#define N_FINALISTS 5
#define MAX_GAMES 3000

/* Two moves nearer than this are mostly one mistake made twice. Two grave ones seldom are. */
#define LEAST_DISTANCE 10
#define LEAST_GRAVE_DISTANCE 4
#define GRAVE_DOUBT 0.7

/* The gain that a doubt foretells, and for how many games that guess counts. */
#define GAIN_PER_DOUBT 0.8
#define GUESS_GAMES 250

double
fw_corner_trial_get_gain (const FwCornerTrial *trial)
{
  double chance = (trial->n_played_lasted + trial->n_best_lasted + 1.0) / (2 * trial->n_games + 2);
  double guess = GAIN_PER_DOUBT * MIN (trial->doubt, 1) * chance * (1 - chance);

  return (GUESS_GAMES * guess + trial->n_best_lasted - trial->n_played_lasted) /
         (GUESS_GAMES + trial->n_games);
}

static int
compare_gains (gconstpointer a,
               gconstpointer b)
{
  double difference = fw_corner_trial_get_gain (b) - fw_corner_trial_get_gain (a);

  return (difference > 0) - (difference < 0);
}

/* Both games have the same luck. Returns the moves that they took. */
static guint
play_pair (FwCornerTrial        *trial,
           const FwCornerPlayer *player,
           const FwRules        *rules)
{
  guint64 seed = fw_random_bits (trial->turn, trial->n_games++);
  guint   played = fw_corner_player_play (player, trial->played, rules, seed, FW_OPINION_HORIZON);
  guint   best = fw_corner_player_play (player, trial->best, rules, seed, FW_OPINION_HORIZON);

  trial->n_played_lasted += played == FW_OPINION_HORIZON;
  trial->n_best_lasted += best == FW_OPINION_HORIZON;

  return played + best + 2;
}

static gboolean
are_near (const FwCornerTrial *a,
          const FwCornerTrial *b)
{
  gboolean are_grave = MIN (a->doubt, b->doubt) >= GRAVE_DOUBT;

  return ABS ((int) a->turn - (int) b->turn) < (are_grave ? LEAST_GRAVE_DISTANCE : LEAST_DISTANCE);
}

/* Keeps the first @n_kept of @trials, but none of which @n_near earlier ones are near, and only as
 * many unsure ones as would leave one finalist. */
static void
thin_out (GArray *trials,
          guint   n_kept,
          guint   n_near)
{
  FwCornerTrial *all = (FwCornerTrial *) (gpointer) trials->data;
  guint          length = 0;
  guint          n_unsure = 0;

  g_array_sort (trials, compare_gains);

  for (guint i = 0; i < trials->len && length < n_kept; i++)
    {
      guint count = 0;

      for (guint j = 0; j < length; j++)
        count += are_near (&all[j], &all[i]);

      if (count >= n_near || (all[i].is_unsure && n_unsure * N_FINALISTS >= n_kept))
        continue;

      n_unsure += all[i].is_unsure;
      all[length++] = all[i];
    }

  g_array_set_size (trials, length);
}

void
fw_corner_trial_run_all (GArray               *trials,
                         const FwCornerPlayer *player,
                         guint64               budget,
                         FwReviewJob          *job,
                         double                fraction)
{
  /* How many trials each round has, and its share of the budget. */
  static const struct
  {
    guint  n_trials;
    double share;
  } rounds[] = { { 64, 0.12 }, { 24, 0.22 }, { 10, 0.26 }, { N_FINALISTS, 0.4 } };
  double done = 0;

  for (guint round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      thin_out (trials, rounds[round].n_trials, G_N_ELEMENTS (rounds) - round);

      for (guint i = 0; i < trials->len; i++)
        {
          FwCornerTrial *trial = &g_array_index (trials, FwCornerTrial, i);
          double         share = rounds[round].share / trials->len;

          for (guint64 spent = 0; spent < share * budget && trial->n_games < MAX_GAMES;)
            {
              spent += play_pair (trial, player, job->rules);
              if (!fw_review_job_report (job, fraction + (1 - fraction) *
                                                             MIN (done + (double) spent / budget, 1)))
                return;
            }

          done += share;
        }
    }

  g_array_sort (trials, compare_gains);
}
