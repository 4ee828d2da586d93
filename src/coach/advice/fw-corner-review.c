/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The corner coach's review. It first measures the accuracy, which helps to tell the player's
 * strength. Its opinion of every position then gives the graph and the suspects. A suspect is
 * named, or graded a mistake or a blunder, only once a panel of models of this player has played on
 * from it and from the better move, and has lasted clearly more often after the better one. */

#include "coach/advice/fw-corner-review.h"

#include "coach/advice/fw-accuracy.h"
#include "coach/advice/fw-contrast.h"
#include "coach/advice/fw-corner-aftermath.h"
#include "coach/advice/fw-corner-coach.h"
#include "coach/advice/fw-corner-triage.h"
#include "coach/advice/fw-turning-point.h"
#include "coach/exact/fw-risk.h"

#define LEAST_DOUBT 0.04

/* The gain that names a move. A stronger player often escapes where the models do not, so theirs must
 * be larger. */
#define LEARNER_GAIN 0.08
#define CLEAR_GAIN 0.12

/* The gain that will do for a game's worst move, and the one that needs no reason. */
#define LEAST_GAIN 0.04
#define GREAT_GAIN 0.16

/* The games for the error that lost a game. Where the models last less often than this after it, they
 * cannot clear it, and the coach's own opinion has to do. */
#define ENDING_GAMES 300
#define LEAST_CHANCE 0.1

/* The engine approves of a move to which it gives this share of what it gives the better one. That
 * clears an expert, who may know what no model does. Anyone else may not find the engine's rescue, so
 * their move still goes on trial. */
#define SOUND_SHARE 0.4

/* Where on the progress bar the opinions begin, and the trials. */
#define OPINIONS_BEGIN 0.05
#define TRIALS_BEGIN 0.2

typedef struct
{
  FwReviewJob *job;
  FwEngine    *engine; /* NULL for a learner's game */
  FwPanel     *panel;
  GArray      *trials;
  guint        last_doom; /* the last turn that threw the game away, or G_MAXUINT */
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
  gboolean      is_expert = self->job->review->strength == FW_STRENGTH_EXPERT;
  FwOpinion     opinion;
  FwCornerTrial trial;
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

  if (verdict->grade == FW_GRADE_BLUNDER)
    {
      self->last_doom = number;
      return;
    }

  if ((is_expert || verdict->grade > FW_GRADE_GOOD) && engine_approves (self, turn, opinion.best))
    {
      verdict->grade = FW_GRADE_GOOD;
      verdict->loss = 0;
      if (is_expert)
        return;
    }

  trial = fw_corner_trial_begin (self->panel, &turn->board, &opinion, verdict->played);
  trial.turn = number;
  trial.doubt = doubt;
  g_array_append_val (self->trials, trial);
}

static double
get_loss (const FwTrialCount *count)
{
  return fw_corner_coach_get_loss (fw_trial_count_get_played (count),
                                   fw_trial_count_get_best (count));
}

static void
grade_trial (FwReview            *review,
             const FwCornerTrial *trial)
{
  FwVerdict *verdict = &review->verdicts[trial->turn];
  FwGrade    grade = fw_corner_trial_get_grade (trial, verdict->grade);

  if (grade != verdict->grade)
    verdict->loss = get_loss (&trial->all);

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

/* The chances that are told are those of the model that is likest to the player. Returns FALSE if they
 * do not bear the trial out. */
static gboolean
name_trial (FwReviewJob         *job,
            const FwPanel       *panel,
            const FwCornerTrial *trial)
{
  const FwTrialCount *count = &trial->members[trial->likest];
  FwReason            reason = {
               .turn = trial->turn,
               .kind = FW_REASON_SURVIVAL,
               .n_moves = FW_OPINION_HORIZON,
               .played_chance = fw_trial_count_get_played (count),
               .best_chance = fw_trial_count_get_best (count),
  };

  if (reason.best_chance < reason.played_chance + LEAST_GAIN || fw_corner_trial_is_disputed (trial))
    return FALSE;

  reason.consequence = fw_corner_aftermath_find (
      trial, panel, job->rules, fw_board_get_highest_rank (&job->turns[trial->turn].board));
  name_mistake (job, reason, get_loss (&trial->all));

  return TRUE;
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

/* A move against which nothing can be said teaches little, so it is named only as the worst: of
 * the collapse that ended the game, or of all that went before. */
static void
name_mistakes (Reviewer *self,
               guint     n_finalists)
{
  FwReview *review = self->job->review;
  double    clear_gain = review->strength == FW_STRENGTH_LEARNING ? LEARNER_GAIN : CLEAR_GAIN;
  gboolean  has_worst = FALSE;

  for (guint i = 0; i < n_finalists && review->n_worst < FW_REVIEW_MAX_WORST; i++)
    {
      const FwCornerTrial *trial = &g_array_index (self->trials, FwCornerTrial, i);
      double               gain = fw_corner_trial_get_gain (trial);
      gboolean             is_late = fw_corner_triage_is_late (review, trial->turn);
      gboolean             is_worst = is_late ? review->n_worst == 0 : !has_worst;
      gboolean             is_clear =
          gain >= clear_gain && !trial->is_unsure && has_reason (self->job, trial->turn);

      if ((is_clear || (is_worst && gain >= LEAST_GAIN)) && name_trial (self->job, self->panel, trial))
        has_worst |= !is_late;
    }

  /* The move that ended it comes last: by then the game had usually turned long before. */
  if (self->last_doom < review->n_verdicts && review->n_worst < FW_REVIEW_MAX_WORST)
    name_doom (self->job, self->last_doom);
}

/* Plays out the error that lost the game, and gives the ending its figures. Returns FALSE if the move
 * proves to cost nothing, or so little that it is not worth telling without a reason. */
static gboolean
try_ending (Reviewer *self)
{
  FwReviewJob        *job = self->job;
  FwEnding           *ending = &job->review->ending;
  const FwVerdict    *verdict = &job->review->verdicts[ending->turn];
  const FwBoard      *board = &job->turns[ending->turn].board;
  FwOpinion           opinion;
  FwCornerTrial       trial;
  const FwTrialCount *count;
  double              gain;

  judge_board (job, board, ending->turn, &opinion, NULL);
  trial = fw_corner_trial_begin (self->panel, board, &opinion, verdict->played);
  while (trial.all.n_games < ENDING_GAMES)
    fw_corner_trial_play (&trial, self->panel, job->rules);

  count = &trial.members[trial.likest];
  gain = fw_trial_count_get_best (count) - fw_trial_count_get_played (count);
  if (gain >= LEAST_GAIN)
    {
      ending->is_tried = TRUE;
      ending->best_chance = fw_trial_count_get_best (count);
      ending->played_chance = fw_trial_count_get_played (count);
      if (ending->explanation.remark != FW_REMARK_STALLS)
        ending->consequence = fw_corner_aftermath_find (&trial, self->panel, job->rules,
                                                        fw_board_get_highest_rank (board));
    }

  return fw_ending_is_gamble (ending) || verdict->grade >= FW_GRADE_MISTAKE ||
         fw_trial_count_get_played (count) < LEAST_CHANCE ||
         gain >= (ending->explanation.theme != FW_MOVE_THEME_OTHER ? LEAST_GAIN : GREAT_GAIN) ||
         ending->consequence.kind != FW_CONSEQUENCE_NONE;
}

static gboolean
has_unnamed_error (FwReviewJob *job)
{
  const FwReview *review = job->review;

  return fw_review_job_report (job, 0) && review->ending.cause == FW_CAUSE_ERROR &&
         fw_review_find_reason (review, review->ending.turn) == NULL;
}

static void
find_ending (Reviewer *self)
{
  FwReviewJob    *job = self->job;
  FwReview       *review = job->review;
  const FwEnding *ending = &review->ending;

  fw_turning_point_find (job, measure_health, job);
  while (has_unnamed_error (job) && !try_ending (self))
    {
      review->verdicts[ending->turn].grade = FW_GRADE_GOOD;
      review->verdicts[ending->turn].loss = 0;
      fw_turning_point_find (job, measure_health, job);
    }

  if (has_unnamed_error (job) && review->n_worst < FW_REVIEW_MAX_WORST &&
      (review->n_worst == 0 || fw_ending_is_gamble (ending) ||
       (ending->is_tried && ending->best_chance - ending->played_chance >= GREAT_GAIN)))
    name_mistake (job, fw_reason_from_ending (ending), 0);
}

void
fw_corner_review_run (FwReviewJob *job)
{
  g_autoptr (GArray) trials = g_array_new (FALSE, FALSE, sizeof (FwCornerTrial));
  g_autoptr (FwEngine) engine = NULL;
  g_auto (FwPanel) panel = { 0 };
  g_autofree float *losses = fw_accuracy_measure_moves (job, OPINIONS_BEGIN);
  FwReview         *review = job->review;
  guint             n_turns = review->n_verdicts;
  Reviewer          self = { job, .panel = &panel, .trials = trials, .last_doom = G_MAXUINT };
  guint             n_finalists;

  review->strength = fw_strength_raise (review->strength, n_turns,
                                        fw_accuracy_from_losses (losses, job->turns, n_turns));
  if (review->strength > FW_STRENGTH_LEARNING && job->engine_data != NULL)
    engine = fw_engine_new (job->engine_data);

  self.engine = engine;
  fw_panel_init_for_game (&panel, job);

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
  n_finalists = fw_corner_triage_run (trials, &panel, job, TRIALS_BEGIN);
  if (job->cancelled)
    return;

  for (guint i = 0; i < trials->len; i++)
    grade_trial (review, &g_array_index (trials, FwCornerTrial, i));

  name_mistakes (&self, n_finalists);
  if (review->is_lost)
    find_ending (&self);
}
