/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The worker only writes down how far it is, and a timer on the main thread passes that on. */

#include "model/learn/fw-endgame-task.h"

#include "coach/exact/fw-endgame-solver.h"
#include "model/fw-object.h"

#define PROGRESS_STEPS 1000
#define PROGRESS_MS 100

typedef struct
{
  FwEndgame endgame;
  int       progress; /* atomic */
} Work;

struct _FwEndgameTask
{
  GObject parent_instance;

  Work           *work; /* shared with the worker */
  GCancellable   *cancellable;
  FwEndgameTable *table;
  GError         *error;
  guint           timer_id;
};

G_DEFINE_FINAL_TYPE (FwEndgameTask, fw_endgame_task, G_TYPE_OBJECT)

static GParamSpec *progress_property;
static guint       done_signal;

static void
progress_cb (double   fraction,
             gpointer work)
{
  g_atomic_int_set (&((Work *) work)->progress, (int) (fraction * PROGRESS_STEPS));
}

static void
solve_in_thread (GTask        *task,
                 gpointer      source,
                 gpointer      work,
                 GCancellable *cancellable)
{
  FwEndgameOptions options = { .progress = progress_cb, .user_data = work };
  GError          *error = NULL;
  FwEndgameTable  *table = fw_endgame_solve (&((Work *) work)->endgame, &options, cancellable, &error);

  if (table != NULL)
    g_task_return_pointer (task, table, (GDestroyNotify) fw_endgame_table_unref);
  else
    g_task_return_error (task, error);
}

static void
solved_cb (GObject      *source,
           GAsyncResult *result,
           gpointer      data)
{
  FwEndgameTask *self = data;

  /* Then @self is gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  self->table = g_task_propagate_pointer (G_TASK (result), &self->error);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_signal_emit (self, done_signal, 0);
}

static gboolean
report_cb (gpointer self)
{
  g_object_notify_by_pspec (self, progress_property);

  return G_SOURCE_CONTINUE;
}

static void
fw_endgame_task_get_property (GObject    *object,
                              guint       prop_id,
                              GValue     *value,
                              GParamSpec *pspec)
{
  Work *work = FW_ENDGAME_TASK (object)->work;

  g_value_set_double (value, (double) g_atomic_int_get (&work->progress) / PROGRESS_STEPS);
}

static void
fw_endgame_task_finalize (GObject *object)
{
  FwEndgameTask *self = FW_ENDGAME_TASK (object);

  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_pointer (&self->table, fw_endgame_table_unref);
  g_clear_error (&self->error);
  g_atomic_rc_box_release (self->work);

  G_OBJECT_CLASS (fw_endgame_task_parent_class)->finalize (object);
}

static void
fw_endgame_task_class_init (FwEndgameTaskClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fw_endgame_task_get_property;
  object_class->finalize = fw_endgame_task_finalize;

  progress_property =
      g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, progress_property);
  done_signal = fw_signal_new ("done", klass, G_TYPE_NONE);
}

static void
fw_endgame_task_init (FwEndgameTask *self)
{
  self->work = g_atomic_rc_box_new0 (Work);
  self->cancellable = g_cancellable_new ();
}

FwEndgameTask *
fw_endgame_task_new (const FwEndgame *endgame)
{
  g_autoptr (GTask) task = NULL;
  FwEndgameTask *self;

  g_return_val_if_fail (endgame != NULL, NULL);

  self = g_object_new (FW_TYPE_ENDGAME_TASK, NULL);
  self->work->endgame = *endgame;
  self->timer_id = g_timeout_add (PROGRESS_MS, report_cb, self);

  task = g_task_new (NULL, self->cancellable, solved_cb, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->work), g_atomic_rc_box_release);
  g_task_run_in_thread (task, solve_in_thread);

  return self;
}

const FwEndgame *
fw_endgame_task_get_endgame (FwEndgameTask *self)
{
  return &self->work->endgame;
}

FwEndgameTable *
fw_endgame_task_get_table (FwEndgameTask *self)
{
  return self->table;
}

const GError *
fw_endgame_task_get_error (FwEndgameTask *self)
{
  return self->error;
}
