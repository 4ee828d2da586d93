/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The corner coach's review. It first measures the accuracy, which helps to tell the player's
 * strength. Its opinion of every position then gives the graph and the suspects. A suspect is
 * named, or graded a mistake or a blunder, only once a model of this player has played on from it
 * and from the better move, and has lasted clearly more often after the better one. */

#include "coach/advice/fw-corner-review.h"

#include "coach/advice/fw-accuracy.h"
#include "coach/advice/fw-contrast.h"
#include "coach/advice/fw-corner-coach.h"
#include "coach/advice/fw-corner-fit.h"
#include "coach/advice/fw-corner-trial.h"
#include "coach/advice/fw-turning-point.h"
#include "coach/exact/fw-risk.h"

/* The moves of all trials. A short game has fewer that deserve one, and a long one more. */
#define BUDGET 4000000
#define MOST_BUDGET 16000000
#define BUDGET_PER_TURN 1000
#define SHORT_BUDGET_PER_TURN 20000

#define LEAST_DOUBT 0.04

/* The gain that names a move, and the one that will do for a game's worst. */
#define CLEAR_GAIN 0.08
#define LEAST_GAIN 0.03

/* The practiced model has blind spots, and a search of thousands of moves finds them. So a move is
 * blamed only if the engine too gives it less than this share of what it gives the better one. */
#define SOUND_SHARE 0.4

/* Where on the progress bar the opinions begin, and the trials. */
#define OPINIONS_BEGIN 0.05
#define TRIALS_BEGIN 0.2

typedef struct
{
  FwReviewJob   *job;
  FwEngine      *engine; /* NULL for a learner's game */
  FwCornerPlayer player;
  GArray        *trials;
  guint          last_doom; /* the last turn that threw the game away, or G_MAXUINT */
} Reviewer;

static double
get_log_odds (double value)
{
  value = CLAMP (value, 1e-3, 1 - 1e-3);

  return log (value / (1 - value));
}

static gboolean
judge_board (const FwReviewJob *job,
             const FwBoard     *board,
             guint              turn,
             FwOpinion         *opinion,
             double            *values)
{
  *opinion = (FwOpinion){ FW_COACH_CORNER, job->review->verdicts[turn].corner,
                          .strength = job->review->strength };

  return fw_corner_coach_judge (job->models, board, job->rules, opinion, values);
}

static double
measure_health (const FwBoard *board,
                guint          turn,
                gpointer       job)
{
  FwOpinion opinion;

  return judge_board (job, board, turn, &opinion, NULL) ? opinion.moves[opinion.best].chance : 0;
}

static gboolean
engine_approves (Reviewer     *self,
                 const FwTurn *turn,
                 FwDirection   better)
{
  FwAdvice advice;

  for (FwEffort effort = FW_EFFORT_QUICK; self->engine != NULL && effort <= FW_EFFORT_NORMAL; effort++)
    if (fw_engine_advise (self->engine, &turn->board, self->job->rules, effort, &advice) &&
        advice.options[turn->played].share >= SOUND_SHARE * advice.options[better].share)
      return TRUE;

  return FALSE;
}

static void
screen_turn (Reviewer *self,
             guint     number)
{
  const FwTurn *turn = &self->job->turns[number];
  FwVerdict    *verdict = &self->job->review->verdicts[number];
  double        values[FW_N_DIRECTIONS] = { 0 };
  FwOpinion     opinion;
  double        doubt;

  judge_board (self->job, &turn->board, number, &opinion, values);
  g_return_if_fail (opinion.moves[verdict->played].legal);

  verdict->best = opinion.best;
  verdict->grade = opinion.moves[verdict->played].grade;
  verdict->loss = opinion.moves[verdict->played].loss;
  verdict->health = opinion.moves[opinion.best].chance;
  doubt = get_log_odds (values[opinion.best]) - get_log_odds (values[verdict->played]);

  if (doubt < LEAST_DOUBT && verdict->grade <= FW_GRADE_GOOD)
    return;

  if (engine_approves (self, turn, opinion.best))
    {
      verdict->grade = FW_GRADE_GOOD;
      verdict->loss = 0;
    }
  else if (verdict->grade == FW_GRADE_BLUNDER)
    {
      self->last_doom = number;
    }
  else
    {
      FwCornerTrial trial =
          fw_corner_trial_begin (&self->player, &turn->board, &opinion, verdict->played);

      trial.turn = number;
      trial.doubt = doubt;
      g_array_append_val (self->trials, trial);
    }
}

static double
get_loss (const FwCornerTrial *trial)
{
  return fw_corner_coach_get_loss ((double) trial->n_played_lasted / trial->n_games,
                                   (double) trial->n_best_lasted / trial->n_games);
}

static void
grade_trial (FwReview            *review,
             const FwCornerTrial *trial)
{
  FwVerdict *verdict = &review->verdicts[trial->turn];
  FwGrade    grade = fw_corner_trial_get_grade (trial, verdict->grade);

  if (grade != verdict->grade)
    verdict->loss = get_loss (trial);

  verdict->grade = grade;
}

/* Adds @reason to the named mistakes, with the opinion that goes with it. */
static void
name_mistake (FwReviewJob *job,
              FwReason     reason,
              double       loss)
{
  FwVerdict     *verdict = &job->review->verdicts[reason.turn];
  FwMoveOpinion *played = &reason.opinion.moves[verdict->played];

  judge_board (job, &job->turns[reason.turn].board, reason.turn, &reason.opinion, NULL);
  played->loss = verdict->loss = MAX (verdict->loss, loss);
  played->grade = verdict->grade = MAX (verdict->grade, FW_GRADE_INACCURACY);
  played->is_good = FALSE;
  fw_opinion_explain (&reason.opinion, &job->turns[reason.turn].board, job->rules);
  fw_reason_match_risk (&reason, &job->turns[reason.turn], job->rules);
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
    name_mistake (job, reason, get_loss (trial));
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

static gboolean
has_reason (const FwReviewJob *job,
            guint              turn)
{
  const FwVerdict *verdict = &job->review->verdicts[turn];

  return fw_contrast_against (&job->turns[turn].board, job->rules, verdict->corner, verdict->played,
                              verdict->best)
             .theme != FW_MOVE_THEME_OTHER;
}

/* A move against which nothing can be said teaches little, so it is named only as the worst. */
static void
name_mistakes (Reviewer *self,
               guint     n_finalists)
{
  FwReview *review = self->job->review;

  for (guint i = 0; i < n_finalists && review->n_worst < FW_REVIEW_MAX_WORST; i++)
    {
      const FwCornerTrial *trial = &g_array_index (self->trials, FwCornerTrial, i);
      double               gain = fw_corner_trial_get_gain (trial);

      if (review->n_worst == 0
              ? gain >= LEAST_GAIN
              : gain >= CLEAR_GAIN && !trial->is_unsure && has_reason (self->job, trial->turn))
        name_trial (self->job, trial);
    }

  /* The move that ended it comes last: by then the game had usually turned long before. */
  if (self->last_doom < review->n_verdicts && review->n_worst < FW_REVIEW_MAX_WORST)
    name_doom (self->job, self->last_doom);
}

/* Where the fitted player soon loses after either move, the coach's own opinion has to do. */
static void
name_ending (FwReviewJob *job)
{
  const FwVerdict *verdict = &job->review->verdicts[job->review->ending.turn];
  FwReason         reason = {
            .turn = job->review->ending.turn,
            .kind = FW_REASON_POSITION,
            .played_chance = verdict->health * (1 - verdict->loss),
            .best_chance = verdict->health,
  };

  name_mistake (job, reason, 0);
}

static guint64
get_budget (const FwReview *review)
{
  guint64 n_turns = review->n_verdicts;
  guint64 budget = MIN (BUDGET + BUDGET_PER_TURN * n_turns, MOST_BUDGET);

  /* A move of the practiced model takes longer. */
  if (review->strength > FW_STRENGTH_LEARNING)
    budget = budget * 3 / 5;

  return MIN (budget, SHORT_BUDGET_PER_TURN * (n_turns + 10));
}

void
fw_corner_review_run (FwReviewJob *job)
{
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (FwCornerTrial));
  g_autoptr (FwEngine) engine = NULL;
  g_autofree float *losses = fw_accuracy_measure_moves (job, OPINIONS_BEGIN);
  FwReview         *review = job->review;
  guint             n_turns = review->n_verdicts;
  Reviewer          self = { job, .trials = trials, .last_doom = G_MAXUINT };
  guint             n_finalists;

  review->strength = fw_strength_raise (review->strength, n_turns,
                                        fw_accuracy_from_losses (losses, job->turns, n_turns));
  if (review->strength > FW_STRENGTH_LEARNING && job->engine_data != NULL)
    engine = fw_engine_new (job->engine_data);

  self.engine = engine;
  self.player = review->strength == FW_STRENGTH_LEARNING
                    ? fw_corner_fit_player (job->models[FW_MODEL_TEXTBOOK], job->turns,
                                            review->verdicts, n_turns)
                    : fw_corner_coach_get_player (job->models, review->strength);

  for (guint i = 0;
       i < n_turns &&
       fw_review_job_report (job, OPINIONS_BEGIN + (TRIALS_BEGIN - OPINIONS_BEGIN) * i / n_turns);
       i++)
    {
      screen_turn (&self, i);
      if (review->verdicts[i].grade == FW_GRADE_BEST)
        losses[i] = 0;
    }

  review->accuracy = fw_accuracy_from_losses (losses, job->turns, n_turns);
  n_finalists =
      fw_corner_trial_run_all (trials, &self.player, get_budget (review), job, TRIALS_BEGIN);
  if (job->cancelled)
    return;

  for (guint i = 0; i < trials->len; i++)
    grade_trial (review, &g_array_index (trials, FwCornerTrial, i));

  name_mistakes (&self, n_finalists);
  fw_turning_point_find (job, measure_health, job);
  if (review->n_worst == 0 && review->is_lost && review->ending.cause == FW_CAUSE_ERROR)
    name_ending (job);
}
