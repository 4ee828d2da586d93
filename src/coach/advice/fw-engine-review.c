/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The engine's review. A search of every position picks out the doubtful moves. Each is then played
 * out against the better move, and is graded only if that confirms the loss. */

#include "coach/advice/fw-engine-review.h"

#include <math.h>

#include "coach/engine/fw-engine-private.h"
#include "coach/exact/fw-risk.h"
#include "coach/advice/fw-move-comparison.h"
#include "coach/advice/fw-turning-point.h"

/* The search alone misjudges untidy boards, so it only names suspects: moves with a lower share. */
#define SUSPECT_SHARE 0.85

/* What a move with no share at all is taken to lose, as long as no trial shows more. */
#define UNCONFIRMED_LOSS 0.009

/* Searches of different depths disagree by this much, so a move with a higher share misses
 * nothing. */
#define SOUND_SHARE 0.95

/* Every choice has this much share at stake, so that noise cannot spoil an easy game. */
#define LEAST_STAKE 0.2

/* How many moves ahead a certain loss is looked for. */
#define DOOM_HORIZON 8

/* The moves of all trials on 4×4. A short game gets those of a game of MIN_BUDGET_TURNS. */
#define BUDGET_PER_TURN 1600
#define MIN_BUDGET_TURNS 600

/* Where on the progress bar the trials begin and end. */
#define TRIALS_BEGIN 0.25
#define TRIALS_END 0.85

typedef struct
{
  guint  turn;
  double weight; /* the heavier comes first */
} Case;

typedef struct
{
  FwReviewJob   *job;
  FwReview      *review;
  FwEngine      *engine;
  const FwTurn  *turns;
  const FwRules *rules;
  GArray        *suspects; /* of Case, awaiting a trial */
  GArray        *faults;   /* of Case, with a confirmed loss */
  guint64        spent;
  double         at_stake; /* the share that the worst moves would have given away */
  double         missed;   /* and that the moves played did */
} Reviewer;

static gboolean
spend (guint    n_moves,
       gpointer user_data)
{
  Reviewer *self = user_data;

  self->spent += (guint64) n_moves * MAX (fw_size_get_cells (self->turns[0].board.size), 16) / 16;

  return fw_review_job_report (self->job, 0);
}

static void
add_case (GArray *cases,
          guint   turn,
          double  weight)
{
  Case added = { turn, weight };

  g_array_append_val (cases, added);
}

static int
compare_cases (gconstpointer a,
               gconstpointer b)
{
  double difference = ((const Case *) b)->weight - ((const Case *) a)->weight;

  return (difference > 0) - (difference < 0);
}

static FwMoveComparison
make_trial (Reviewer *self,
            guint     turn)
{
  return (FwMoveComparison){
    self->engine, &self->turns[turn], self->review->verdicts[turn].best, self->rules, turn, spend,
    self
  };
}

/* The network's outlook changes slowly and only late, so the room left is mixed in. */
static double
measure_health (Reviewer       *self,
                const FwBoard  *board,
                const FwAdvice *advice)
{
  FwBoard  after = *board;
  FwGlance glance;
  double   room;

  fw_engine_glance (self->engine, board, &glance);
  fw_board_slide (&after, advice->best, NULL);
  room = 2.0 * fw_board_count_empty (&after) / fw_size_get_cells (board->size);

  return glance.outlook * (1 - advice->options[advice->best].risk) * sqrt (MIN (room, 1));
}

static double
measure_board (const FwBoard *board,
               guint          turn,
               gpointer       user_data)
{
  Reviewer *self = user_data;
  FwAdvice  advice;

  return fw_engine_advise (self->engine, board, self->rules, FW_EFFORT_NORMAL, &advice)
             ? measure_health (self, board, &advice)
             : 0;
}

/* Whether the move of @turn loses for certain while another most likely does not. @better is tried
 * first, and receives the move that is found. */
static gboolean
find_way_out (const FwTurn  *turn,
              const FwRules *rules,
              FwDirection   *better,
              FwReason      *reason)
{
  FwDirection first = *better;
  guint       n_moves = 1;

  if (!fw_risk_is_certain (&turn->board, turn->played, rules, DOOM_HORIZON))
    return FALSE;

  while (!fw_risk_is_certain (&turn->board, turn->played, rules, n_moves))
    n_moves++;

  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    {
      FwDirection direction = (first + i) % FW_N_DIRECTIONS;
      FwBoard     after = turn->board;

      if (!fw_board_slide (&after, direction, NULL))
        continue;

      reason->best_chance = fw_risk_of_move (&turn->board, direction, rules, n_moves);
      if (reason->best_chance <= 0.5)
        {
          *better = direction;
          reason->kind = FW_REASON_CERTAIN_LOSS;
          reason->n_moves = n_moves;
          reason->played_chance = 1;
          return TRUE;
        }
    }

  return FALSE;
}

/* A forced move has nothing at stake, so it earns nothing towards the accuracy. */
static double
measure_stake (const FwAdvice *advice)
{
  double stake = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (advice->options[direction].legal && direction != advice->best)
      stake = MAX (stake, MAX (SOUND_SHARE - advice->options[direction].share, LEAST_STAKE));

  return stake;
}

static void
screen_turn (Reviewer *self,
             guint     number)
{
  const FwTurn      *turn = &self->turns[number];
  FwVerdict         *verdict = &self->review->verdicts[number];
  FwAdvice           advice;
  FwReason           reason;
  const FwMoveValue *played = &advice.options[turn->played];

  fw_engine_advise (self->engine, &turn->board, self->rules, FW_EFFORT_NORMAL, &advice);
  g_return_if_fail (played->legal);

  verdict->played = turn->played;
  verdict->best = played->share == 1 ? turn->played : advice.best;
  verdict->grade = played->share == 1 ? FW_GRADE_BEST : FW_GRADE_GOOD;
  verdict->loss = UNCONFIRMED_LOSS * (1 - played->share);
  verdict->health = measure_health (self, &turn->board, &advice);
  self->at_stake += measure_stake (&advice);
  self->missed += MAX (SOUND_SHARE - played->share, 0);

  if (find_way_out (turn, self->rules, &verdict->best, &reason))
    {
      verdict->grade = FW_GRADE_BLUNDER;
      verdict->loss = 1;
      add_case (self->faults, number, verdict->loss);
    }
  else if (played->share < SUSPECT_SHARE &&
           fw_board_count_empty (&turn->board) < FW_MOVE_COMPARISON_MOVES)
    {
      add_case (self->suspects, number,
                1 - played->value / advice.options[advice.best].value + played->risk);
    }
}

/* The gravest suspects come first, so those that the budget leaves out matter least. */
static void
try_suspects (Reviewer *self)
{
  double budget = (double) BUDGET_PER_TURN * MAX (self->review->n_verdicts, MIN_BUDGET_TURNS);

  g_array_sort (self->suspects, compare_cases);

  for (guint i = 0; i < self->suspects->len && self->spent < budget; i++)
    {
      guint            turn = g_array_index (self->suspects, Case, i).turn;
      FwVerdict       *verdict = &self->review->verdicts[turn];
      FwMoveComparison comparison = make_trial (self, turn);
      double           done = MAX ((double) i / self->suspects->len, self->spent / budget);
      double           loss;

      if (!fw_review_job_report (self->job, TRIALS_BEGIN + (TRIALS_END - TRIALS_BEGIN) * done))
        return;

      verdict->grade = fw_move_comparison_weigh (&comparison, &loss);
      verdict->loss = verdict->grade > FW_GRADE_GOOD ? loss : CLAMP (loss, 0, verdict->loss);
      if (verdict->grade > FW_GRADE_GOOD)
        add_case (self->faults, turn, loss);
    }
}

/* The search's opinion of the position, corrected by what playing the two moves out has shown. */
static void
form_opinion (Reviewer *self,
              FwReason *reason)
{
  const FwVerdict *verdict = &self->review->verdicts[reason->turn];
  const FwBoard   *board = &self->turns[reason->turn].board;
  FwMoveOpinion   *moves = reason->opinion.moves;

  fw_opinion_ask_engine (&reason->opinion, self->job->engine_data, board, self->rules,
                         verdict->corner);
  moves[reason->opinion.best].grade = FW_GRADE_GOOD;
  moves[verdict->best] = (FwMoveOpinion){ TRUE, 1, 0, FW_GRADE_BEST, TRUE };
  moves[verdict->played] = (FwMoveOpinion){
    TRUE, MIN (moves[verdict->played].chance, 1 - verdict->loss), verdict->loss, verdict->grade, FALSE
  };
  reason->opinion.best = verdict->best;
  fw_opinion_explain (&reason->opinion, board, self->rules);
  fw_reason_match_risk (reason, &self->turns[reason->turn], self->rules);
}

static void
explain_worst (Reviewer *self)
{
  FwReview *review = self->review;

  g_array_sort (self->faults, compare_cases);

  for (guint i = 0; i < MIN (self->faults->len, FW_REVIEW_MAX_WORST); i++)
    {
      FwReason         reason = { .turn = g_array_index (self->faults, Case, i).turn };
      FwMoveComparison comparison = make_trial (self, reason.turn);

      if (!fw_review_job_report (self->job, TRIALS_END + (1 - TRIALS_END) * i / FW_REVIEW_MAX_WORST))
        return;

      if (find_way_out (comparison.turn, self->rules, &comparison.best, &reason) ||
          fw_move_comparison_explain (&comparison, &reason))
        {
          form_opinion (self, &reason);
          review->worst[review->n_worst++] = reason;
        }
    }
}

void
fw_engine_review_run (FwReviewJob *job)
{
  g_autoptr (FwEngine) engine = fw_engine_new (job->engine_data);
  g_autoptr (GArray) suspects = g_array_new (FALSE, FALSE, sizeof (Case));
  g_autoptr (GArray) faults = g_array_new (FALSE, FALSE, sizeof (Case));
  FwReview *review = job->review;
  Reviewer  reviewer = { job, review, engine, job->turns, job->rules, suspects, faults };
  guint     n_turns = review->n_verdicts;

  for (guint i = 0; i < n_turns && fw_review_job_report (job, TRIALS_BEGIN * i / n_turns); i++)
    screen_turn (&reviewer, i);

  try_suspects (&reviewer);
  explain_worst (&reviewer);
  fw_turning_point_find (job, measure_board, &reviewer);
  review->accuracy = reviewer.missed > 0 ? 100 * (1 - reviewer.missed / reviewer.at_stake) : 100;
}
