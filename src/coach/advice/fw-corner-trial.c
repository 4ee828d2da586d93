/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Confirms what a move costs, by letting a model of the player play on from it and from the better
 * one. In a game, the moves that cost most are found by successive halving: every trial gets a few
 * games, the better half gets more, and so on. While a trial has few games, its doubt stands in for
 * them. */

#include "coach/advice/fw-corner-trial.h"

#include "coach/advice/fw-corner-coach.h"
#include "core/fw-random.h"

#define N_FINALISTS 5
#define MAX_GAMES 2000

/* Two moves nearer than this are mostly one mistake made twice. Two grave ones seldom are. */
#define LEAST_DISTANCE 10
#define LEAST_GRAVE_DISTANCE 4
#define GRAVE_DOUBT 0.7

/* The gain that a doubt foretells, and for how many games that guess counts. */
#define GAIN_PER_DOUBT 0.8
#define GUESS_GAMES 250

/* The games after each move when one position is judged. */
#define BRIEF_GAMES 100

/* A game of this many more moves has as many more trials again. */
#define TURNS_PER_FIELD 2500

/* The gain that a grade takes, and what must be left of it at two standard errors. */
static const struct
{
  double gain;
  double sure_gain;
} grades[FW_N_GRADES] = {
  [FW_GRADE_MISTAKE] = { 0.07, 0.02 },
  [FW_GRADE_BLUNDER] = { 0.2, 0.08 },
};

FwCornerTrial
fw_corner_trial_begin (const FwCornerPlayer *player,
                       const FwBoard        *board,
                       const FwOpinion      *opinion,
                       FwDirection           played)
{
  FwCorner     corner = opinion->corner;
  FwBoard      after = *board;
  FwCornerView view;

  fw_corner_view_init (&view, board, corner, fw_model_get_max_rank (player->value->model));
  fw_board_slide (&after, opinion->best, NULL);

  return (FwCornerTrial){
    .played = view.after[played],
    .best = view.after[opinion->best],
    .is_unsure = !fw_corner_is_held (corner, board) && !fw_corner_is_held (corner, &after) &&
                 played != fw_direction_opposite (corner.base),
  };
}

static double
get_variance (guint n_lasted,
              guint n_games)
{
  double chance = (n_lasted + 1.0) / (n_games + 2);

  return chance * (1 - chance) / n_games;
}

FwGrade
fw_corner_trial_get_grade (const FwCornerTrial *trial,
                           FwGrade              suspected)
{
  double gain, margin;

  if (trial->n_games == 0)
    return suspected;

  gain = ((double) trial->n_best_lasted - trial->n_played_lasted) / trial->n_games;
  margin = 2 * sqrt (get_variance (trial->n_best_lasted, trial->n_games) +
                     get_variance (trial->n_played_lasted, trial->n_games));

  for (FwGrade grade = trial->is_unsure ? FW_GRADE_MISTAKE : FW_GRADE_BLUNDER;
       grade >= FW_GRADE_MISTAKE; grade--)
    if (gain >= grades[grade].gain && gain - margin >= grades[grade].sure_gain)
      return grade;

  return gain < -margin / 2 ? FW_GRADE_GOOD : suspected;
}

gboolean
fw_corner_trial_is_due (const FwOpinion *opinion,
                        FwDirection      move)
{
  return opinion->moves[move].grade == FW_GRADE_INACCURACY &&
         opinion->moves[opinion->best].chance - opinion->moves[move].chance >=
             grades[FW_GRADE_MISTAKE].gain;
}

static guint
count_lasting (const FwCornerPlayer *player,
               FwBitboard            after,
               const FwRules        *rules)
{
  guint n_lasted = 0;

  for (guint game = 0; game < BRIEF_GAMES; game++)
    n_lasted += fw_corner_player_play (player, after, rules, fw_random_bits (0, game),
                                       FW_OPINION_HORIZON) == FW_OPINION_HORIZON;

  return n_lasted;
}

void
fw_corner_trial_confirm (const FwCornerPlayer *player,
                         const FwBoard        *board,
                         const FwRules        *rules,
                         FwOpinion            *opinion)
{
  guint n_best_lasted = G_MAXUINT;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (fw_corner_trial_is_due (opinion, move))
      {
        FwCornerTrial trial = fw_corner_trial_begin (player, board, opinion, move);

        if (n_best_lasted == G_MAXUINT)
          n_best_lasted = count_lasting (player, trial.best, rules);

        trial.n_games = BRIEF_GAMES;
        trial.n_best_lasted = n_best_lasted;
        trial.n_played_lasted = count_lasting (player, trial.played, rules);
        opinion->moves[move].grade = fw_corner_trial_get_grade (&trial, FW_GRADE_INACCURACY);
        opinion->moves[move].is_good = opinion->moves[move].grade == FW_GRADE_GOOD;
      }
}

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
thin_out (FwCornerTrial *trials,
          guint          n_trials,
          guint          n_kept,
          guint          n_near)
{
  guint length = 0;
  guint n_unsure = 0;

  sort (trials, n_trials);

  for (guint i = 0; i < n_trials && length < n_kept; i++)
    {
      FwCornerTrial trial = trials[i];
      guint         count = 0;

      for (guint j = 0; j < length; j++)
        count += are_near (&trials[j], &trial);

      if (count >= n_near || (trial.is_unsure && n_unsure * N_FINALISTS >= n_kept))
        continue;

      n_unsure += trial.is_unsure;
      trials[i] = trials[length];
      trials[length++] = trial;
    }

  return length;
}

guint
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
  } rounds[] = { { 64, 0.16 }, { 24, 0.26 }, { 10, 0.28 }, { N_FINALISTS, 0.3 } };
  FwCornerTrial *all = (FwCornerTrial *) (gpointer) trials->data;
  guint          n_fields = 1 + MIN (job->review->n_verdicts / TURNS_PER_FIELD, 4);
  guint          n_left = trials->len;
  double         done = 0;

  for (guint round = 0; round < G_N_ELEMENTS (rounds); round++)
    {
      n_left =
          thin_out (all, n_left, n_fields * rounds[round].n_trials, G_N_ELEMENTS (rounds) - round);

      for (guint i = 0; i < n_left; i++)
        {
          double share = rounds[round].share / n_left;

          for (double spent = 0; spent < share && all[i].n_games < MAX_GAMES;)
            {
              spent += play_pair (&all[i], player, job->rules) / (double) budget;
              if (!fw_review_job_report (job, fraction + (1 - fraction) * MIN (done + spent, 1)))
                return 0;
            }

          done += share;
        }
    }

  sort (all, n_left);

  return n_left;
}
