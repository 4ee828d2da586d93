/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Carries one question at a time to a worker thread and back. A new question cancels the last. */

#include "model/coaching/fw-coach-task.h"

#include "coach/advice/fw-coach.h"
#include "model/coaching/fw-coaching.h"
#include "model/coaching/fw-weights.h"
#include "model/fw-object.h"

typedef struct
{
  gboolean  is_opinion;
  FwAdvice  advice;
  FwOpinion opinion;
} Answer;

/* All that a worker thread touches. */
typedef struct
{
  FwBoard    board;
  FwRules    rules;
  FwEffort   level;
  FwCoaching coaching;
  FwCorner   corner;
  Answer     answer;
  GError    *weights_error;
} Question;

struct _FwCoachTask
{
  GObject parent_instance;

  GCancellable *thinking; /* NULL while nothing is asked */
  Answer        answer;
  gboolean      has_answer;
};

G_DEFINE_FINAL_TYPE (FwCoachTask, fw_coach_task, G_TYPE_OBJECT)

enum
{
  ADVICE_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
question_free (gpointer data)
{
  Question *question = data;

  g_clear_error (&question->weights_error);
  g_free (question);
}

static void
advise_in_thread (GTask        *task,
                  gpointer      source,
                  gpointer      data,
                  GCancellable *cancellable)
{
  /* Shared by all threads, since their tables take megabytes and only the last question counts. */
  static GMutex    mutex;
  static FwEngine *engines[2]; /* without the network, and with it */

  Question     *question = data;
  FwEngineData *engine_data = fw_weights_get (question->board.size, &question->weights_error);
  FwEngine    **coach = &engines[engine_data != NULL];
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (g_task_return_error_if_cancelled (task))
    return;

  if (*coach == NULL)
    *coach = fw_engine_new (engine_data);

  g_task_return_boolean (task, fw_engine_advise (*coach, &question->board, &question->rules,
                                                 question->level, &question->answer.advice));
}

static void
form_opinion_in_thread (GTask        *task,
                        gpointer      source,
                        gpointer      data,
                        GCancellable *cancellable)
{
  Question *question = data;
  FwCoach   coach = fw_coaching_get_coach (question->coaching, &question->board, &question->weights_error);

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_boolean (task, fw_coach_judge (&coach,
                                                 &question->board, &question->rules,
                                                 &question->corner, &question->answer.opinion));
}

static void
thought_cb (GObject      *source,
            GAsyncResult *result,
            gpointer      data)
{
  const Question *question = g_task_get_task_data (G_TASK (result));
  g_autoptr (FwCoachTask) self = NULL;

  /* Cancelled: the position is an old one, and @data may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self = g_object_ref (data);
  self->answer = question->answer;
  self->has_answer = TRUE;
  g_signal_emit (self, signals[ADVICE_CHANGED], 0);
  fw_weights_tell (question->weights_error);
}

static void
fw_coach_task_dispose (GObject *object)
{
  FwCoachTask *self = FW_COACH_TASK (object);

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);

  G_OBJECT_CLASS (fw_coach_task_parent_class)->dispose (object);
}

static void
fw_coach_task_class_init (FwCoachTaskClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fw_coach_task_dispose;

  signals[ADVICE_CHANGED] = fw_signal_new ("advice-changed", klass, G_TYPE_NONE);
}

static void
fw_coach_task_init (FwCoachTask *self)
{
}

FwCoachTask *
fw_coach_task_new (void)
{
  return g_object_new (FW_TYPE_COACH_TASK, NULL);
}

static void
ask (FwCoachTask    *self,
     const Question *question)
{
  g_autoptr (GTask) task = NULL;

  fw_coach_task_forget (self);
  fw_cancellable_renew (&self->thinking);

  task = g_task_new (NULL, self->thinking, thought_cb, self);
  g_task_set_task_data (task, g_memdup2 (question, sizeof *question), question_free);
  /* Below drawing and input, which autoplay at top speed would starve. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, question->answer.is_opinion ? form_opinion_in_thread
                                                          : advise_in_thread);
}

void
fw_coach_task_ask (FwCoachTask   *self,
                   const FwBoard *board,
                   const FwRules *rules,
                   FwEffort       level)
{
  g_return_if_fail (FW_IS_COACH_TASK (self));

  ask (self, &(Question){ *board, *rules, level });
}

void
fw_coach_task_ask_opinion (FwCoachTask    *self,
                           const FwBoard  *board,
                           const FwRules  *rules,
                           FwCoaching      coaching,
                           const FwCorner *corner)
{
  g_return_if_fail (FW_IS_COACH_TASK (self));

  ask (self, &(Question){
                 .board = *board,
                 .rules = *rules,
                 .coaching = coaching,
                 .corner = corner != NULL ? *corner : fw_corner_find (board),
                 .answer.is_opinion = TRUE,
             });
}

void
fw_coach_task_forget (FwCoachTask *self)
{
  g_return_if_fail (FW_IS_COACH_TASK (self));

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);

  if (self->has_answer)
    {
      self->has_answer = FALSE;
      g_signal_emit (self, signals[ADVICE_CHANGED], 0);
    }
}

const FwAdvice *
fw_coach_task_get_advice (FwCoachTask *self)
{
  g_return_val_if_fail (FW_IS_COACH_TASK (self), NULL);

  return self->has_answer && !self->answer.is_opinion ? &self->answer.advice : NULL;
}

const FwOpinion *
fw_coach_task_get_opinion (FwCoachTask *self)
{
  g_return_val_if_fail (FW_IS_COACH_TASK (self), NULL);

  return self->has_answer && self->answer.is_opinion ? &self->answer.opinion : NULL;
}
