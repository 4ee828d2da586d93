/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The corner coach's review. Its opinion of every position gives the grades, the graph and the
 * accuracy. A move is named as a mistake only once a model fitted to this player has played on from
 * it and from the better move, and has lasted clearly more often after the better one. */

#include "coach/advice/fw-corner-review.h"

#include "coach/exact/fw-risk.h"
#include "coach/advice/fw-accuracy.h"
#include "coach/advice/fw-corner-coach.h"
#include "coach/advice/fw-corner-fit.h"
#include "coach/advice/fw-corner-trial.h"
#include "coach/advice/fw-corner-view.h"

/* The moves of all trials. A short game has fewer that deserve one. */
#define BUDGET 5000000
#define BUDGET_PER_TURN 20000

#define LEAST_DOUBT 0.04

/* The gain that names a move, and the one that will do for a game's worst. */
#define CLEAR_GAIN 0.08
#define LEAST_GAIN 0.03

/* The end of a game, in which a blunder is named if nothing else is. */
#define LAST_TURNS 15

/* Where on the progress bar the trials begin. */
#define TRIALS_BEGIN 0.1

typedef struct
{
  FwReviewJob *job;
  GArray      *trials;
  FwAccuracy   accuracy;
  guint        last_doom; /* the last turn that threw the game away, or G_MAXUINT */
} Reviewer;

static double
get_log_odds (double value)
{
  value = CLAMP (value, 1e-3, 1 - 1e-3);

  return log (value / (1 - value));
}

static void
judge_turn (FwReviewJob *job,
            guint        number,
            FwOpinion   *opinion,
            double      *values)
{
  *opinion = (FwOpinion){ FW_COACH_CORNER, job->review->verdicts[number].corner };
  fw_corner_coach_judge (job->teacher->value, &job->turns[number].board, job->rules, opinion, values);
}

static gboolean
is_unsure (const FwBoard   *board,
           const FwVerdict *verdict)
{
  FwBoard after = *board;

  fw_board_slide (&after, verdict->best, NULL);

  return !fw_corner_is_held (verdict->corner, board) && !fw_corner_is_held (verdict->corner, &after) &&
         verdict->played != fw_direction_opposite (verdict->corner.base);
}

static void
screen_turn (Reviewer *self,
             guint     number)
{
  FwVerdict   *verdict = &self->job->review->verdicts[number];
  double       values[FW_N_DIRECTIONS] = { 0 };
  FwOpinion    opinion;
  FwCornerView view;
  double       doubts[FW_N_DIRECTIONS];
  double       doubt;

  judge_turn (self->job, number, &opinion, values);
  g_return_if_fail (opinion.moves[verdict->played].legal);

  verdict->best = opinion.best;
  verdict->grade = opinion.moves[verdict->played].grade;
  verdict->loss = opinion.moves[verdict->played].loss;
  verdict->health = opinion.moves[opinion.best].chance;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    doubts[direction] = get_log_odds (values[opinion.best]) - get_log_odds (values[direction]);

  doubt = doubts[verdict->played];
  fw_accuracy_add (&self->accuracy, &opinion, doubts, verdict->played);

  if (verdict->loss == 1)
    {
      self->last_doom = number;
    }
  else if (doubt >= LEAST_DOUBT)
    {
      FwCornerTrial trial = { number, .doubt = doubt };

      fw_corner_view_init (&view, &self->job->turns[number].board, verdict->corner);
      trial.played = view.after[verdict->played];
      trial.best = view.after[verdict->best];
      trial.is_unsure = is_unsure (&self->job->turns[number].board, verdict);

      g_array_append_val (self->trials, trial);
    }
}

/* Adds @reason to the named mistakes, with the opinion that goes with it. */
static void
name_mistake (FwReviewJob *job,
              FwReason     reason,
              double       loss)
{
  FwVerdict     *verdict = &job->review->verdicts[reason.turn];
  FwMoveOpinion *played = &reason.opinion.moves[verdict->played];

  judge_turn (job, reason.turn, &reason.opinion, NULL);
  played->loss = verdict->loss = MAX (verdict->loss, loss);
  played->grade = verdict->grade = MAX (fw_corner_coach_grade (played->loss), FW_GRADE_INACCURACY);
  played->is_good = FALSE;
  fw_opinion_explain (&reason.opinion, &job->turns[reason.turn].board, job->rules);
  job->review->worst[job->review->n_worst++] = reason;
}

static void
name_trial (FwReviewJob         *job,
            const FwCornerTrial *trial)
{
  FwReason reason = {
    .turn = trial->turn,
    .kind = FW_REASON_SURVIVAL,
    .n_moves = FW_OPINION_HORIZON,
    .played_chance = (double) trial->n_played_lasted / trial->n_games,
    .best_chance = (double) trial->n_best_lasted / trial->n_games,
  };

  if (reason.best_chance >= reason.played_chance + LEAST_GAIN)
    name_mistake (job, reason, fw_corner_coach_get_loss (reason.played_chance, reason.best_chance));
}

static void
name_doom (FwReviewJob *job,
           guint        turn)
{
  const FwBoard   *board = &job->turns[turn].board;
  const FwVerdict *verdict = &job->review->verdicts[turn];
  FwReason         reason = { turn, FW_REASON_CERTAIN_LOSS, .n_moves = 1, .played_chance = 1 };

  while (reason.n_moves < FW_CORNER_COACH_DOOM_HORIZON &&
         !fw_risk_is_certain (board, verdict->played, job->rules, reason.n_moves))
    reason.n_moves++;

  reason.best_chance = fw_risk_of_move (board, verdict->best, job->rules, reason.n_moves);
  if (reason.best_chance <= 0.5)
    name_mistake (job, reason, 1);
}

/* Where the fitted player soon loses after either move, the coach's own opinion has to do. */
static void
name_last_blunder (FwReviewJob *job)
{
  guint    n_turns = job->review->n_verdicts;
  FwReason worst = { .kind = FW_REASON_POSITION };

  for (guint turn = n_turns - MIN (n_turns, LAST_TURNS); turn < n_turns; turn++)
    {
      const FwVerdict *verdict = &job->review->verdicts[turn];
      FwReason         reason = { turn, FW_REASON_POSITION };

      if (verdict->grade != FW_GRADE_BLUNDER)
        continue;

      judge_turn (job, turn, &reason.opinion, NULL);
      reason.played_chance = reason.opinion.moves[verdict->played].chance;
      reason.best_chance = reason.opinion.moves[verdict->best].chance;
      if (reason.best_chance - reason.played_chance > worst.best_chance - worst.played_chance)
        worst = reason;
    }

  if (worst.best_chance >= worst.played_chance + LEAST_GAIN)
    name_mistake (job, worst, 0);
}

void
fw_corner_review_run (FwReviewJob *job)
{
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (FwCornerTrial));
  FwReview      *review = job->review;
  guint          n_turns = review->n_verdicts;
  Reviewer       reviewer = { job, trials, .last_doom = G_MAXUINT };
  FwCornerPlayer player;
  guint          room;

  for (guint i = 0; i < n_turns && fw_review_job_report (job, TRIALS_BEGIN * i / n_turns); i++)
    screen_turn (&reviewer, i);

  review->accuracy = fw_accuracy_get (&reviewer.accuracy);
  player = fw_corner_fit_player (job->teacher->value, job->turns, review->verdicts, n_turns);
  fw_corner_trial_run_all (trials, &player, MIN (BUDGET, BUDGET_PER_TURN * (n_turns + 10.0)), job,
                           TRIALS_BEGIN);
  if (job->cancelled)
    return;

  /* The move that ended it comes last: by then the game had usually turned long before. */
  room = FW_REVIEW_MAX_WORST - (reviewer.last_doom < n_turns);
  for (guint i = 0; i < trials->len && review->n_worst < room; i++)
    {
      const FwCornerTrial *trial = &g_array_index (trials, FwCornerTrial, i);
      double               gain = fw_corner_trial_get_gain (trial);

      if (review->n_worst == 0 ? gain >= LEAST_GAIN : gain >= CLEAR_GAIN && !trial->is_unsure)
        name_trial (job, trial);
    }

  if (reviewer.last_doom < n_turns)
    name_doom (job, reviewer.last_doom);
  if (review->n_worst == 0)
    name_last_blunder (job);
}
