/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The analysis is a list of steps with a cursor; a new step forgets those past it. Each step keeps
 * the opinion of its board once that has come. Moves do not wait for the coach, who is asked first
 * about the position before the last move, if that is still open, and then about the one on show. */

#include "model/review/fw-analysis.h"

#include "core/fw-random.h"
#include "model/coaching/fw-coach-task.h"
#include "model/fw-object.h"

#define NO_STEP G_MAXUINT
#define NO_CELL FW_BOARD_MAX_CELLS

typedef struct
{
  FwBoard         board;
  gboolean        awaits_tile;
  guint           n_moves; /* since the beginning */
  guint           origin;  /* the step from which the last move was made, or NO_STEP */
  FwDirection     move;
  gboolean        keeps_corner; /* the one that was given */
  FwCornerTracker tracker;
  FwCorner        corner;
  gboolean        is_judged;
  FwOpinion       opinion;
} Step;

struct _FwAnalysis
{
  GObject parent_instance;

  FwRules    rules;
  FwCoaching coaching;
  guint64    seed;
  gboolean   by_hand;
  gboolean   is_editing;

  GArray         *steps;
  guint           cursor;
  FwCoachTask    *coach_task;
  guint           asked; /* the step */
  FwExactChances *exact;

  guint   typed_cell;
  guint64 typed;
};

G_DEFINE_FINAL_TYPE (FwAnalysis, fw_analysis, G_TYPE_OBJECT)

enum
{
  MOVED,
  CHANGED,
  JUDGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static Step *
get_step (FwAnalysis *self,
          guint       index)
{
  return &g_array_index (self->steps, Step, index);
}

static Step *
get_current (FwAnalysis *self)
{
  return get_step (self, self->cursor);
}

static gboolean
is_empty (const FwBoard *board)
{
  return fw_board_get_highest_rank (board) == 0;
}

static FwRules
get_rules (FwAnalysis    *self,
           const FwBoard *board)
{
  FwRules rules = self->rules;

  rules.size = board->size;

  return rules;
}

static void
ask (FwAnalysis *self)
{
  const Step *step = get_current (self);
  guint       wanted = NO_STEP;

  if (step->origin != NO_STEP && !get_step (self, step->origin)->is_judged)
    wanted = step->origin;
  else if (!step->is_judged && !self->is_editing && fw_analysis_can_play (self))
    wanted = self->cursor;

  if (wanted == self->asked)
    return;

  self->asked = wanted;
  fw_coach_task_forget (self->coach_task);
  if (wanted != NO_STEP)
    {
      const Step *question = get_step (self, wanted);
      FwRules     rules = get_rules (self, &question->board);

      fw_coach_task_ask_opinion (self->coach_task, &question->board, &rules, self->coaching,
                                 &question->corner);
    }
}

static void
advice_changed_cb (FwAnalysis *self)
{
  const FwOpinion *opinion = fw_coach_task_get_opinion (self->coach_task);

  if (opinion == NULL)
    return;

  get_step (self, self->asked)->opinion = *opinion;
  get_step (self, self->asked)->is_judged = TRUE;
  ask (self);
  g_signal_emit (self, signals[JUDGED], 0);
}

static void
settle (FwAnalysis *self)
{
  self->is_editing |= is_empty (&get_current (self)->board);
  self->typed = 0;
  ask (self);
  fw_exact_chances_follow (self->exact,
                           !self->is_editing && fw_analysis_can_play (self) &&
                                   self->rules.fours == fw_rules_default (FW_KIND_TILES).fours
                               ? &get_current (self)->board
                               : NULL);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Adds @step after the cursor, and goes to it. */
static void
push (FwAnalysis *self,
      Step       *step)
{
  if (!step->keeps_corner && !step->awaits_tile)
    step->corner = fw_corner_tracker_add (&step->tracker, &step->board);
  step->is_judged = FALSE;

  /* The coach may be thinking about a step that is now forgotten. */
  if (self->asked > self->cursor)
    {
      self->asked = NO_STEP;
      fw_coach_task_forget (self->coach_task);
    }

  g_array_set_size (self->steps, MIN (self->steps->len, self->cursor + 1));
  g_array_append_val (self->steps, *step);
  self->cursor = self->steps->len - 1;
}

static void
push_board (FwAnalysis    *self,
            const FwBoard *board)
{
  const Step *current = get_current (self);

  if (current->awaits_tile || !fw_board_equal (board, &current->board))
    push (self, &(Step){ .board = *board, .n_moves = current->n_moves, .origin = NO_STEP });
}

static guint
draw_tile (FwAnalysis *self,
           Step       *step)
{
  FwRules rules = get_rules (self, &step->board);

  step->awaits_tile = FALSE;

  return fw_board_spawn (&step->board, self->seed, step->n_moves, &rules);
}

static void
fw_analysis_finalize (GObject *object)
{
  FwAnalysis *self = FW_ANALYSIS (object);

  g_clear_object (&self->coach_task);
  g_clear_object (&self->exact);
  g_array_unref (self->steps);

  G_OBJECT_CLASS (fw_analysis_parent_class)->finalize (object);
}

static void
fw_analysis_class_init (FwAnalysisClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_analysis_finalize;

  signals[MOVED] = fw_signal_new ("moved", klass, G_TYPE_POINTER);
  signals[CHANGED] = fw_signal_new ("changed", klass, G_TYPE_NONE);
  signals[JUDGED] = fw_signal_new ("judged", klass, G_TYPE_NONE);
}

static void
fw_analysis_init (FwAnalysis *self)
{
  self->steps = g_array_new (FALSE, FALSE, sizeof (Step));
  self->asked = NO_STEP;
  self->exact = fw_exact_chances_new ();
  self->coach_task = fw_coach_task_new ();
  g_signal_connect_object (self->coach_task, "advice-changed", G_CALLBACK (advice_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

FwAnalysis *
fw_analysis_new (const FwBoard  *board,
                 const FwRules  *rules,
                 FwCoaching      coaching,
                 const FwCorner *corner,
                 guint64         seed)
{
  Step        first = { .origin = NO_STEP, .keeps_corner = corner != NULL };
  FwAnalysis *self;

  g_return_val_if_fail (board != NULL && rules != NULL && rules->kind == FW_KIND_TILES, NULL);

  self = g_object_new (FW_TYPE_ANALYSIS, NULL);
  self->rules = *rules;
  self->coaching = coaching;
  self->seed = seed;

  first.board = *board;
  if (corner != NULL)
    first.corner = *corner;
  push (self, &first);
  settle (self);

  return self;
}

const FwBoard *
fw_analysis_get_board (FwAnalysis *self)
{
  return &get_current (self)->board;
}

FwExactChances *
fw_analysis_get_exact_chances (FwAnalysis *self)
{
  return self->exact;
}

FwAnalysisMode
fw_analysis_get_mode (FwAnalysis *self)
{
  if (self->is_editing)
    return FW_ANALYSIS_EDITING;

  return get_current (self)->awaits_tile ? FW_ANALYSIS_PLACING : FW_ANALYSIS_MOVING;
}

const FwOpinion *
fw_analysis_get_opinion (FwAnalysis *self)
{
  return get_current (self)->is_judged && !self->is_editing ? &get_current (self)->opinion : NULL;
}

const FwOpinion *
fw_analysis_get_last_move (FwAnalysis  *self,
                           FwDirection *direction)
{
  const Step *step = get_current (self);

  if (step->origin == NO_STEP || !get_step (self, step->origin)->is_judged || self->is_editing)
    return NULL;

  *direction = step->move;

  return &get_step (self, step->origin)->opinion;
}

void
fw_analysis_set_by_hand (FwAnalysis *self,
                         gboolean    by_hand)
{
  g_return_if_fail (FW_IS_ANALYSIS (self));

  self->by_hand = by_hand;
  if (!by_hand && fw_analysis_get_mode (self) == FW_ANALYSIS_PLACING)
    {
      Step step = *get_current (self);

      draw_tile (self, &step);
      push (self, &step);
      settle (self);
    }
}

void
fw_analysis_set_editing (FwAnalysis *self,
                         gboolean    editing)
{
  g_return_if_fail (FW_IS_ANALYSIS (self));

  self->is_editing = editing;
  settle (self);
}

gboolean
fw_analysis_move (FwAnalysis *self,
                  FwDirection direction)
{
  FwTrace trace = { .spawned = NO_CELL };
  Step    step;

  g_return_val_if_fail (FW_IS_ANALYSIS (self) && direction < FW_N_DIRECTIONS, FALSE);

  step = *get_current (self);
  if (fw_analysis_get_mode (self) != FW_ANALYSIS_MOVING || !fw_analysis_can_play (self) ||
      !fw_board_slide (&step.board, direction, &trace))
    return FALSE;

  step.n_moves++;
  step.origin = self->cursor;
  step.move = direction;
  step.awaits_tile = TRUE;
  if (!self->by_hand)
    trace.spawned = draw_tile (self, &step);

  push (self, &step);
  g_signal_emit (self, signals[MOVED], 0, &trace);
  settle (self);

  return TRUE;
}

gboolean
fw_analysis_set_tile (FwAnalysis *self,
                      guint       cell,
                      guint       rank)
{
  Step     step;
  gboolean is_new_tile;

  g_return_val_if_fail (FW_IS_ANALYSIS (self), FALSE);
  g_return_val_if_fail (cell < fw_size_get_cells (get_current (self)->board.size), FALSE);

  step = *get_current (self);
  is_new_tile = step.awaits_tile && step.board.ranks[cell] == 0 && (rank == 1 || rank == 2);
  if (self->is_editing ? rank > FW_MAX_GIVEN_RANK : !is_new_tile)
    return FALSE;

  step.board.ranks[cell] = rank;
  step.awaits_tile = FALSE;
  if (self->is_editing)
    push_board (self, &step.board);
  else
    push (self, &step);
  settle (self);

  return TRUE;
}

/* The lowest rank whose number begins with the digits of @typed, or 0. */
static guint
complete (guint64 typed)
{
  for (guint rank = 1; rank <= FW_MAX_GIVEN_RANK; rank++)
    {
      for (guint64 head = fw_rank_to_value (rank); head > 0; head /= 10)
        {
          if (head == typed)
            return rank;
        }
    }

  return 0;
}

gboolean
fw_analysis_type_digit (FwAnalysis *self,
                        guint       cell,
                        guint       digit)
{
  guint64  typed;
  gboolean is_taken;

  g_return_val_if_fail (FW_IS_ANALYSIS (self) && digit < 10, FALSE);

  typed = cell == self->typed_cell ? self->typed * 10 + digit : digit;
  if (complete (typed) == 0)
    typed = digit;

  /* The tile is shown as soon as it can be told, and the rest of its digits may still follow. */
  is_taken = (typed == 0 || complete (typed) > 0) &&
             fw_analysis_set_tile (self, cell, complete (typed));
  self->typed_cell = cell;
  self->typed = is_taken && self->is_editing ? typed : 0;

  return is_taken;
}

void
fw_analysis_set_board (FwAnalysis    *self,
                       const FwBoard *board)
{
  g_return_if_fail (FW_IS_ANALYSIS (self) && board != NULL);

  push_board (self, board);
  fw_analysis_set_editing (self, FALSE);
}

gboolean
fw_analysis_can_step (FwAnalysis *self,
                      gboolean    forward)
{
  return forward ? self->cursor + 1 < self->steps->len : self->cursor > 0;
}

void
fw_analysis_step (FwAnalysis *self,
                  gboolean    forward)
{
  g_return_if_fail (FW_IS_ANALYSIS (self));

  if (!fw_analysis_can_step (self, forward))
    return;

  self->cursor += forward ? 1 : -1;
  settle (self);
}

/* No game may begin with a larger tile, and moves from there could outgrow the ranks. */
gboolean
fw_analysis_can_play (FwAnalysis *self)
{
  const Step *step = get_current (self);

  return !step->awaits_tile && !is_empty (&step->board) && !fw_board_is_over (&step->board) &&
         fw_board_get_highest_rank (&step->board) <= FW_MAX_GIVEN_RANK;
}

FwGame *
fw_analysis_create_game (FwAnalysis *self)
{
  FwSetup setup;

  g_return_val_if_fail (FW_IS_ANALYSIS (self) && fw_analysis_can_play (self), NULL);

  setup = fw_setup_default (FW_KIND_TILES, fw_random_bits (self->seed, self->cursor) >> 32);
  setup.rules = self->rules;
  fw_setup_set_board (&setup, fw_analysis_get_board (self));

  return fw_game_new (&setup);
}
