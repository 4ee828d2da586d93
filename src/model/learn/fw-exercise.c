/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A new tile is drawn by its usual odds, weighted by the chance that it leaves. So a line looks like
 * any game in which the goal was met, or after a wrong move like any in which it was missed. The
 * draw depends on the board alone, and so the same moves give the same line. */

#include "model/learn/fw-exercise.h"

#include <glib/gi18n.h>

#include "coach/endgames/fw-endgame-reason.h"
#include "coach/puzzles/fw-goal-reason.h"
#include "coach/advice/fw-contrast.h"
#include "core/fw-random.h"

/* A move is right if it keeps this share of the best chance. */
#define RIGHT_SHARE 0.95

/* Equal chances differ by less than this. */
#define ROUNDING 1e-12

struct _FwExercise
{
  FwExerciseState state;
  FwTask          tasks[FW_GOAL_MAX_MOVES];
  guint           n_tasks;
  FwStep          steps[FW_GOAL_MAX_MOVES];
  guint           n_steps;

  FwGoalSearch *search; /* NULL for a mistake */
  FwMistake     mistake;
};

/* Of moves that serve the goal equally, the answer is the one that a corner player would make. */
static FwDirection
choose_answer (const FwBoard   *board,
               const FwChances *chances)
{
  FwCorner          corner = fw_corner_find (board);
  const FwDirection order[] = { corner.base, corner.side, fw_direction_opposite (corner.side),
                                fw_direction_opposite (corner.base) };
  FwDirection       best = order[0];

  for (guint i = 1; i < G_N_ELEMENTS (order); i++)
    if (chances->of[order[i]] > chances->of[best] + ROUNDING)
      best = order[i];

  return best;
}

static void
ask (FwExercise      *self,
     const FwBoard   *board,
     const FwGoal    *goal,
     const FwChances *chances)
{
  FwTask *task = &self->tasks[self->n_tasks++];

  *task = (FwTask){ *board, *goal };
  if (chances != NULL)
    task->chances = *chances;
  else
    fw_goal_search_run (self->search, goal, board, 0, &task->chances);

  task->best = choose_answer (board, &task->chances);
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (task->chances.of[direction] >= RIGHT_SHARE * task->chances.of[task->best])
      task->right |= 1 << direction;
}

FwExercise *
fw_exercise_new (const FwBoard   *board,
                 const FwGoal    *goal,
                 const FwChances *chances)
{
  FwExercise *self;

  g_return_val_if_fail (goal->n_moves > 0 && goal->n_moves <= FW_GOAL_MAX_MOVES, NULL);

  self = g_new0 (FwExercise, 1);
  self->search = fw_goal_search_new ();
  ask (self, board, goal, chances);

  return self;
}

FwExercise *
fw_exercise_new_for_mistake (const FwMistake *mistake)
{
  FwExercise *self;

  g_return_val_if_fail (mistake != NULL, NULL);

  self = g_new0 (FwExercise, 1);
  self->mistake = *mistake;
  self->tasks[self->n_tasks++] = (FwTask){
    .board = mistake->board,
    .chances = mistake->chances,
    .best = mistake->best,
    .right = mistake->right,
  };

  return self;
}

void
fw_exercise_free (FwExercise *self)
{
  g_clear_pointer (&self->search, fw_goal_search_free);
  g_free (self);
}

FwExerciseState
fw_exercise_get_state (const FwExercise *self)
{
  return self->state;
}

const FwMistake *
fw_exercise_get_mistake (const FwExercise *self)
{
  return self->search == NULL ? &self->mistake : NULL;
}

guint
fw_exercise_get_n_tasks (const FwExercise *self)
{
  return self->n_tasks;
}

const FwTask *
fw_exercise_get_task (const FwExercise *self,
                      guint             index)
{
  g_return_val_if_fail (index < self->n_tasks, NULL);

  return &self->tasks[index];
}

const FwTask *
fw_exercise_get_last_task (const FwExercise *self)
{
  return &self->tasks[self->n_tasks - 1];
}

const FwStep *
fw_exercise_get_steps (const FwExercise *self,
                       guint            *n_steps)
{
  *n_steps = self->n_steps;

  return self->steps;
}

static guint64
hash_board (const FwBoard *board)
{
  guint64 hash = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    hash = fw_random_bits (hash, board->ranks[cell]);

  return hash;
}

/* Adds a new tile to the board of @step. @goal has the moves that are left after it. */
static void
deal (FwExercise   *self,
      FwStep       *step,
      const FwGoal *goal,
      gboolean      is_kind)
{
  guint64 seed = hash_board (&step->board);
  FwBoard slid = step->board;
  double  total = 0;

  for (guint cell = 0; cell < FW_GOAL_CELLS; cell++)
    for (guint rank = 1; rank <= 2 && slid.ranks[cell] == 0; rank++)
      {
        FwBoard board = slid;
        double  chance, weight;

        board.ranks[cell] = rank;
        chance = fw_goal_search_get_chance (self->search, goal, &board);
        weight = (rank == 1 ? 9 : 1) * (is_kind ? chance : 1 - chance);
        total += weight;

        /* Each takes the place of the one before by its share of the weight so far. */
        if (weight > 0 && fw_random_draw (seed, 2 * cell + rank) * total < weight)
          {
            step->board = board;
            step->trace.spawned = cell;
          }
      }
}

static FwStep *
add_step (FwExercise    *self,
          const FwBoard *board,
          FwDirection    direction)
{
  FwStep *step = &self->steps[self->n_steps++];

  step->board = *board;
  fw_board_slide (&step->board, direction, &step->trace);
  step->trace.spawned = FW_BOARD_MAX_CELLS;

  return step;
}

/* Whether the corner is held, and any way of keeping it is right: the rest would be filler. */
static gboolean
is_settled (const FwTask *task)
{
  gboolean settled = task->goal.kind == FW_GOAL_CORNER &&
                     fw_goal_holds_corner (&task->goal, &task->board);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS && settled; direction++)
    {
      FwBoard  after = task->board;
      gboolean keeps =
          fw_board_slide (&after, direction, NULL) && fw_goal_holds_corner (&task->goal, &after);

      settled = keeps ? (task->right >> direction & 1) != 0 : direction != task->best;
    }

  return settled;
}

static void
go_on (FwExercise   *self,
       const FwTask *task)
{
  FwStep *step = add_step (self, &task->board, task->played);
  FwGoal  goal = fw_goal_advance (task->goal);

  deal (self, step, &goal, TRUE);
  if (!fw_goal_is_met (&goal, &step->board))
    {
      ask (self, &step->board, &goal, NULL);
      if (!is_settled (fw_exercise_get_last_task (self)))
        return;

      self->n_tasks--;
    }

  self->state = FW_EXERCISE_SOLVED;
}

/* A lost goal is played on only while there is something to see: a board filling up, or a chance. */
static void
refute (FwExercise   *self,
        const FwTask *task)
{
  FwDirection    direction = task->played;
  const FwBoard *board = &task->board;
  FwGoal         goal = task->goal;
  FwChances      chances;

  self->state = FW_EXERCISE_MISSED;

  do
    {
      FwStep *step = add_step (self, board, direction);

      goal = fw_goal_advance (goal);
      deal (self, step, &goal, FALSE);
      board = &step->board;
      if (fw_goal_is_missed (&goal, board))
        return;

      fw_goal_search_run (self->search, &goal, board, 0, &chances);
      direction = choose_answer (board, &chances);
    }
  while (chances.of[direction] > 0 || goal.kind == FW_GOAL_SURVIVE);
}

gboolean
fw_exercise_play (FwExercise *self,
                  FwDirection direction)
{
  FwTask  *task;
  gboolean is_right;

  g_return_val_if_fail (self != NULL && direction < FW_N_DIRECTIONS, FALSE);

  task = &self->tasks[self->n_tasks - 1];
  if (self->state != FW_EXERCISE_ASKING || task->chances.of[direction] == FW_NO_MOVE)
    return FALSE;

  task->played = direction;
  is_right = (task->right & 1 << direction) != 0;
  self->n_steps = 0;

  if (self->search == NULL)
    {
      add_step (self, &task->board, direction);
      self->state = is_right ? FW_EXERCISE_SOLVED : FW_EXERCISE_MISSED;
    }
  else if (is_right)
    {
      go_on (self, task);
    }
  else
    {
      refute (self, task);
    }

  return TRUE;
}

void
fw_exercise_retry (FwExercise *self)
{
  g_return_if_fail (self != NULL && self->state == FW_EXERCISE_MISSED);

  self->state = FW_EXERCISE_ASKING;
}

/* A right move is set against the one that was played in the game. A wrong one keeps the answer
 * hidden. */
static char *
explain_mistake (const FwMistake *mistake,
                 FwDirection      move,
                 guint8          *lit)
{
  const FwDirection ranking[] = { move, mistake->played };
  FwExplanation     explanation =
      mistake->right & 1 << move
              ? fw_contrast_for (&mistake->board, &mistake->rules, mistake->corner, ranking, 2)
              : fw_contrast_against (&mistake->board, &mistake->rules, mistake->corner, move,
                                     mistake->best);

  memcpy (lit, explanation.lit, sizeof explanation.lit);

  return mistake->right & 1 << move ? fw_explanation_to_text (&explanation)
                                    : fw_explanation_to_text_without_answer (&explanation);
}

static char *
explain_endgame (const FwMistake *mistake,
                 FwDirection      move,
                 guint8          *lit)
{
  FwEndgame     endgame = { mistake->board, mistake->rank, mistake->held };
  gboolean      is_right = mistake->right >> move & 1;
  FwAttemptTurn turn = { mistake->board, { .has_move = TRUE }, is_right ? mistake->played : move };

  turn.keys.best = is_right ? move : mistake->best;
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = mistake->board;

      turn.keys.results[direction] = fw_endgame_slide (&endgame, &after, direction);
      turn.keys.chances[direction] = MAX (mistake->chances.of[direction], 0);
    }

  return fw_endgame_reason_against (&endgame, mistake->corner, &turn, is_right, lit);
}

char *
fw_exercise_explain (const FwExercise *self,
                     guint             index,
                     FwDirection       move,
                     guint8           *lit)
{
  const FwTask *task = fw_exercise_get_task (self, index);

  if (self->mistake.held != 0)
    return explain_endgame (&self->mistake, move, lit);
  if (self->search == NULL)
    return explain_mistake (&self->mistake, move, lit);
  if (task->right & 1 << move)
    return fw_goal_reason_for (&task->goal, &task->board, &task->chances, move, lit);

  return fw_goal_reason_against (&task->goal, &task->board, &task->chances, move, lit);
}

char *
fw_exercise_describe_task (const FwExercise *self)
{
  const FwTask *task = fw_exercise_get_last_task (self);

  return self->search != NULL ? fw_goal_to_text (&task->goal, &task->board)
                              : g_strdup (_ ("Find a better move"));
}

const char *
fw_exercise_get_legend (const FwExercise *self)
{
  if (self->mistake.held != 0)
    return _ ("Exact chance of winning the endgame");

  return self->search != NULL ? _ ("Chance of the goal, with the best play to follow")
                              : fw_opinion_get_legend (&(FwOpinion){ .coach = self->mistake.coach });
}
