/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coaching/fw-advisor.h"

#include "model/coaching/fw-weights.h"
#include "model/fw-object.h"

/* All that a worker thread touches. */
typedef struct
{
  FwBoard  board;
  FwRules  rules;
  FwLevel  level;
  FwAdvice advice;
  GError  *weights_error;
} Question;

struct _FwAdvisor
{
  GObject parent_instance;

  GCancellable *thinking; /* NULL while nothing is asked */
  FwAdvice      advice;
  gboolean      has_advice;
};

G_DEFINE_FINAL_TYPE (FwAdvisor, fw_advisor, G_TYPE_OBJECT)

enum
{
  ADVICE_CHANGED,
  PROBLEM,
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
think_in_thread (GTask        *task,
                 gpointer      source,
                 gpointer      data,
                 GCancellable *cancellable)
{
  /* Shared by all threads, since their tables take megabytes and only the last question counts. */
  static GMutex   mutex;
  static FwCoach *coaches[2]; /* without the network, and with it */

  Question     *question = data;
  FwNetwork    *network = fw_weights_get (question->board.size, &question->weights_error);
  FwCoach     **coach = &coaches[network != NULL];
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&mutex);

  if (g_task_return_error_if_cancelled (task))
    return;

  if (*coach == NULL)
    *coach = fw_coach_new (network);

  g_task_return_boolean (task, fw_coach_advise (*coach, &question->board, &question->rules,
                                                question->level, &question->advice));
}

static void
thought_cb (GObject      *source,
            GAsyncResult *result,
            gpointer      data)
{
  static gboolean problem_is_told;

  const Question *question = g_task_get_task_data (G_TASK (result));
  g_autoptr (FwAdvisor) self = NULL;

  /* Cancelled: the position is an old one, and the advisor may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  self = g_object_ref (data);
  self->advice = question->advice;
  self->has_advice = TRUE;
  g_signal_emit (self, signals[ADVICE_CHANGED], 0);

  if (question->weights_error != NULL && !problem_is_told)
    {
      problem_is_told = TRUE;
      g_signal_emit (self, signals[PROBLEM], 0, question->weights_error->message);
    }
}

static void
fw_advisor_dispose (GObject *object)
{
  FwAdvisor *self = FW_ADVISOR (object);

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);

  G_OBJECT_CLASS (fw_advisor_parent_class)->dispose (object);
}

static void
fw_advisor_class_init (FwAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fw_advisor_dispose;

  signals[ADVICE_CHANGED] = fw_signal_new ("advice-changed", klass, G_TYPE_NONE);
  signals[PROBLEM] = fw_signal_new ("problem", klass, G_TYPE_STRING);
}

static void
fw_advisor_init (FwAdvisor *self)
{
}

FwAdvisor *
fw_advisor_new (void)
{
  return g_object_new (FW_TYPE_ADVISOR, NULL);
}

void
fw_advisor_ask (FwAdvisor     *self,
                const FwBoard *board,
                const FwRules *rules,
                FwLevel        level)
{
  g_autoptr (GTask) task = NULL;
  Question question;

  g_return_if_fail (FW_IS_ADVISOR (self));

  question = (Question){ *board, *rules, level };
  fw_advisor_forget (self);
  fw_cancellable_renew (&self->thinking);

  task = g_task_new (NULL, self->thinking, thought_cb, self);
  g_task_set_task_data (task, g_memdup2 (&question, sizeof question), question_free);
  /* Below drawing and input, which autoplay at top speed would starve. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_run_in_thread (task, think_in_thread);
}

void
fw_advisor_forget (FwAdvisor *self)
{
  g_return_if_fail (FW_IS_ADVISOR (self));

  g_cancellable_cancel (self->thinking);
  g_clear_object (&self->thinking);

  if (self->has_advice)
    {
      self->has_advice = FALSE;
      g_signal_emit (self, signals[ADVICE_CHANGED], 0);
    }
}

gboolean
fw_advisor_is_asked (FwAdvisor *self)
{
  g_return_val_if_fail (FW_IS_ADVISOR (self), FALSE);

  return self->thinking != NULL;
}

const FwAdvice *
fw_advisor_get_advice (FwAdvisor *self)
{
  g_return_val_if_fail (FW_IS_ADVISOR (self), NULL);

  return self->has_advice ? &self->advice : NULL;
}
