/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each question carries the coach's opinion of every move, so an answer is judged at once, and
 * always as the review judged it. A question is open until it is answered well or its answer is
 * shown; a wrong answer only costs the point for it. */

#include "model/review/fw-drill.h"

#include "model/fw-object.h"

struct _FwDrill
{
  GObject parent_instance;

  FwQuestion  *questions;
  guint        n_questions;
  guint        index;
  guint        score;
  FwDrillState state;
  FwDirection  answer;
  guint        refused; /* a bit for each direction */
};

G_DEFINE_FINAL_TYPE (FwDrill, fw_drill, G_TYPE_OBJECT)

static guint changed_signal;

static void
enter (FwDrill     *self,
       FwDrillState state)
{
  self->state = state;
  g_signal_emit (self, changed_signal, 0);
}

static void
fw_drill_finalize (GObject *object)
{
  g_free (FW_DRILL (object)->questions);

  G_OBJECT_CLASS (fw_drill_parent_class)->finalize (object);
}

static void
fw_drill_class_init (FwDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_drill_finalize;

  changed_signal = fw_signal_new ("changed", klass, G_TYPE_NONE);
}

static void
fw_drill_init (FwDrill *self)
{
}

FwDrill *
fw_drill_new (const FwQuestion *questions,
              guint             n_questions)
{
  FwDrill *self;

  g_return_val_if_fail (questions != NULL && n_questions > 0, NULL);

  self = g_object_new (FW_TYPE_DRILL, NULL);
  self->questions = g_memdup2 (questions, n_questions * sizeof *questions);
  self->n_questions = n_questions;

  return self;
}

FwDrillState
fw_drill_get_state (FwDrill *self)
{
  return self->state;
}

gboolean
fw_drill_is_open (FwDrill *self)
{
  return self->state == FW_DRILL_ASKING || self->state == FW_DRILL_WRONG;
}

const FwQuestion *
fw_drill_get_question (FwDrill *self)
{
  return &self->questions[self->index];
}

guint
fw_drill_get_index (FwDrill *self)
{
  return self->index;
}

guint
fw_drill_get_length (FwDrill *self)
{
  return self->n_questions;
}

FwDirection
fw_drill_get_answer (FwDrill *self)
{
  return self->answer;
}

gboolean
fw_drill_was_refused (FwDrill    *self,
                      FwDirection direction)
{
  return (self->refused >> direction) & 1;
}

guint
fw_drill_get_score (FwDrill *self)
{
  return self->score;
}

gboolean
fw_drill_answer (FwDrill    *self,
                 FwDirection direction)
{
  const FwQuestion *question;
  gboolean          is_good;

  g_return_val_if_fail (FW_IS_DRILL (self) && direction < FW_N_DIRECTIONS, FALSE);

  question = fw_drill_get_question (self);
  if (!fw_drill_is_open (self) || !question->opinion.moves[direction].legal)
    return FALSE;

  is_good = question->opinion.moves[direction].is_good;
  self->answer = direction;
  self->score += is_good && self->refused == 0;
  self->refused |= (guint) !is_good << direction;
  enter (self, is_good ? FW_DRILL_RIGHT : FW_DRILL_WRONG);

  return TRUE;
}

void
fw_drill_show_answer (FwDrill *self)
{
  g_return_if_fail (FW_IS_DRILL (self));

  if (!fw_drill_is_open (self))
    return;

  self->answer = fw_drill_get_question (self)->opinion.best;
  enter (self, FW_DRILL_SHOWN);
}

void
fw_drill_next (FwDrill *self)
{
  g_return_if_fail (FW_IS_DRILL (self));

  self->refused = 0;

  if (self->state == FW_DRILL_DONE)
    self->index = self->score = 0;
  else if (self->index + 1 < self->n_questions)
    self->index++;
  else
    {
      enter (self, FW_DRILL_DONE);
      return;
    }

  enter (self, FW_DRILL_ASKING);
}
