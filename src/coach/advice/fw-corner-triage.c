/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the costliest moves of a game by successive halving. Many suspects get a few short games,
 * the better part of them more, and the best get whole games, until a few finalists have hundreds. */

#include "coach/advice/fw-corner-triage.h"

#define N_FINALISTS 6
#define MAX_GAMES 1500

/* The cost of all trials, in moves of the textbook player. A short game has fewer moves that deserve
 * one, and a long one more. */
#define BUDGET 2500000
#define BUDGET_PER_TURN 2200
#define MOST_BUDGET 20000000
#define SHORT_BUDGET_PER_TURN 20000

/* Two moves nearer than this are mostly one mistake made twice. Two grave ones seldom are. */
#define LEAST_DISTANCE 10
#define LEAST_GRAVE_DISTANCE 4
#define GRAVE_DOUBT 0.7

/* The last moves of a lost game are one collapse, of which its ending tells. */
#define COLLAPSE_MOVES 20

/* A game of this many more moves has as many more trials again. */
#define TURNS_PER_FIELD 3000
#define MOST_FIELDS 3

static const struct
{
  guint    n_trials;
  guint    n_near; /* a trial is dropped if so many better ones are near it */
  double   share;  /* of the budget */
  gboolean is_short;
} rounds[] = {
  { 160, 8, 0.12, TRUE },
  { 48, 4, 0.14, TRUE },
  { 22, 3, 0.2, FALSE },
  { 11, 2, 0.24, FALSE },
  { N_FINALISTS, 1, 0.3, FALSE },
};

static int
compare_gains (gconstpointer a,
               gconstpointer b)
{
  double difference = fw_corner_trial_get_gain (b) - fw_corner_trial_get_gain (a);

  return (difference > 0) - (difference < 0);
}

gboolean
fw_corner_triage_is_late (const FwReview *review,
                          guint           turn)
{
  return review->is_lost && turn + COLLAPSE_MOVES >= review->n_verdicts;
}

static gboolean
are_near (const FwCornerTrial *a,
          const FwCornerTrial *b,
          const FwReview      *review)
{
  gboolean are_grave = MIN (a->doubt, b->doubt) >= GRAVE_DOUBT;

  if (fw_corner_triage_is_late (review, MAX (a->turn, b->turn)))
    return fw_corner_triage_is_late (review, MIN (a->turn, b->turn));

  return ABS ((int) a->turn - (int) b->turn) < (are_grave ? LEAST_GRAVE_DISTANCE : LEAST_DISTANCE);
}

static void
sort (FwCornerTrial *trials,
      guint          n_trials)
{
  if (n_trials > 1)
    qsort (trials, n_trials, sizeof *trials, compare_gains);
}

/* Brings the best @n_kept of the @n_trials to the front, but none of which @n_near better ones are
 * near, and only as many unsure ones as would leave one finalist. Returns how many that is. */
static guint
thin_out (FwCornerTrial  *trials,
          guint           n_trials,
          guint           n_kept,
          guint           n_near,
          const FwReview *review)
{
  guint length = 0;
  guint n_unsure = 0;

  sort (trials, n_trials);

  for (guint i = 0; i < n_trials && length < n_kept; i++)
    {
      FwCornerTrial trial = trials[i];
      guint         count = 0;

      for (guint j = 0; j < length; j++)
        count += are_near (&trials[j], &trial, review);

      if (count >= n_near || (trial.is_unsure && n_unsure * N_FINALISTS >= n_kept))
        continue;

      n_unsure += trial.is_unsure;
      trials[i] = trials[length];
      trials[length++] = trial;
    }

  return length;
}

guint
fw_corner_triage_run (GArray        *trials,
                      const FwPanel *panel,
                      FwReviewJob   *job,
                      double         fraction)
{
  FwCornerTrial *all = (FwCornerTrial *) (gpointer) trials->data;
  double         n_turns = job->review->n_verdicts;
  double         budget = fmin (fmin (BUDGET + BUDGET_PER_TURN * n_turns, MOST_BUDGET),
                                SHORT_BUDGET_PER_TURN * (n_turns + 10));
  guint          n_fields = MIN (1 + job->review->n_verdicts / TURNS_PER_FIELD, MOST_FIELDS);
  guint          n_left = trials->len;
  double         done = 0;

  for (guint round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      n_left =
          thin_out (all, n_left, n_fields * rounds[round].n_trials, rounds[round].n_near, job->review);

      for (FwCornerTrial *trial = all; trial < all + n_left; trial++)
        {
          double share = rounds[round].share / n_left;

          for (double spent = 0; spent < share && trial->all.n_games < MAX_GAMES;)
            {
              spent += (rounds[round].is_short ? fw_corner_trial_play_short (trial, panel, job->rules)
                                               : fw_corner_trial_play (trial, panel, job->rules)) /
                       budget;
              if (!fw_review_job_report (job, fraction + (1 - fraction) * MIN (done + spent, 1)))
                return 0;
            }

          done += share;
        }
    }

  sort (all, n_left);

  return n_left;
}
