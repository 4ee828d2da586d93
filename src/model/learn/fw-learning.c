/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main thread changes the progress, and notes each change as unsaved. Whichever thread saves takes
 * those notes, and puts them back if it fails, so the next change or the end of the program tries
 * again. A file that could not be loaded is never written over. */

#include "model/learn/fw-learning.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/learn/fw-progress-file.h"

#define SECONDS_PER_DAY (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND)

struct _FwLearning
{
  GObject parent_instance;

  GMutex      saving; /* held through a whole save */
  GMutex      mutex;  /* held to change these two, and by a worker to read them */
  FwProgress *progress;
  FwProgress *unsaved;

  gboolean is_loaded;
  gboolean is_failing; /* the player has been told that saving fails */
};

G_DEFINE_FINAL_TYPE (FwLearning, fw_learning, G_TYPE_OBJECT)

enum
{
  CHANGED,
  PROBLEM,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static gboolean
save (FwLearning *self,
      char      **notice,
      GError    **error)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) saving = g_mutex_locker_new (&self->saving);
  g_autoptr (FwProgress) known = fw_progress_new ();
  g_autoptr (FwProgress) changes = NULL;

  g_mutex_lock (&self->mutex);
  changes = self->unsaved;
  self->unsaved = fw_progress_new ();
  if (!fw_progress_is_empty (changes))
    fw_progress_overlay (known, self->progress);
  g_mutex_unlock (&self->mutex);

  if (fw_progress_is_empty (changes) || fw_progress_file_save (known, changes, notice, error))
    return TRUE;

  g_mutex_lock (&self->mutex);
  fw_progress_overlay (changes, self->unsaved);
  fw_progress_overlay (self->unsaved, changes);
  g_mutex_unlock (&self->mutex);

  return FALSE;
}

static void
report (FwLearning   *self,
        const char   *notice,
        const GError *error)
{
  gboolean         was_failing = self->is_failing;
  g_autofree char *text = NULL;

  self->is_failing = error != NULL;
  if (notice != NULL)
    g_signal_emit (self, signals[PROBLEM], 0, notice);
  if (error == NULL || was_failing)
    return;

  text = g_strdup_printf (
      self->is_loaded
          ? _ ("Your learning progress could not be saved (%s).")
          : _ ("Your learning progress could not be read, so none will be saved this time (%s)."),
      error->message);
  g_signal_emit (self, signals[PROBLEM], 0, text);
}

static void
save_in_thread (GTask        *task,
                gpointer      self,
                gpointer      data,
                GCancellable *cancellable)
{
  g_autofree char *notice = NULL;
  GError          *error = NULL;

  if (save (self, &notice, &error))
    g_task_return_pointer (task, g_steal_pointer (&notice), g_free);
  else
    g_task_return_error (task, error);
}

static void
saved_cb (GObject      *self,
          GAsyncResult *result,
          gpointer      data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = g_task_propagate_pointer (G_TASK (result), &error);

  report (FW_LEARNING (self), notice, error);
}

static void
fw_learning_finalize (GObject *object)
{
  FwLearning *self = FW_LEARNING (object);

  fw_progress_free (self->progress);
  fw_progress_free (self->unsaved);
  g_mutex_clear (&self->saving);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (fw_learning_parent_class)->finalize (object);
}

static void
fw_learning_class_init (FwLearningClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_learning_finalize;

  signals[CHANGED] = fw_signal_new ("changed", klass, G_TYPE_NONE);
  signals[PROBLEM] = fw_signal_new ("problem", klass, G_TYPE_STRING);
}

static void
fw_learning_init (FwLearning *self)
{
  g_mutex_init (&self->saving);
  g_mutex_init (&self->mutex);
  self->progress = fw_progress_new ();
  self->unsaved = fw_progress_new ();
}

FwLearning *
fw_learning_new (void)
{
  return g_object_new (FW_TYPE_LEARNING, NULL);
}

static void
problem_cb (FwSession  *session,
            const char *text)
{
  g_signal_emit_by_name (session, "problem", text);
}

FwLearning *
fw_learning_get (FwSession *session)
{
  GApplication *application = g_application_get_default ();
  FwLearning   *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_get_data (G_OBJECT (session), "learning");
  if (self != NULL)
    return self;

  self = fw_learning_new ();
  g_object_set_data_full (G_OBJECT (session), "learning", self, g_object_unref);
  g_signal_connect_object (self, "problem", G_CALLBACK (problem_cb), session, G_CONNECT_SWAPPED);
  if (application != NULL)
    g_signal_connect_object (application, "shutdown", G_CALLBACK (fw_learning_flush), self,
                             G_CONNECT_SWAPPED);

  fw_learning_load (self);

  return self;
}

void
fw_learning_load (FwLearning *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwProgress) found = NULL;
  g_autofree char *notice = NULL;

  g_return_if_fail (FW_IS_LEARNING (self) && !self->is_loaded);

  found = fw_progress_file_load (&notice, &error);
  self->is_loaded = found != NULL;
  if (found != NULL)
    fw_progress_overlay (self->progress, found);

  report (self, notice, error);
}

void
fw_learning_flush (FwLearning *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *notice = NULL;

  g_return_if_fail (FW_IS_LEARNING (self));

  if (!self->is_loaded)
    return;

  save (self, &notice, &error);
  report (self, notice, error);
}

const FwProgress *
fw_learning_get_progress (FwLearning *self)
{
  g_return_val_if_fail (FW_IS_LEARNING (self), NULL);

  return self->progress;
}

FwEntry
fw_learning_get_entry (FwLearning *self,
                       FwEntryKind kind,
                       const char *name)
{
  const FwEntry *entry = fw_progress_find (fw_learning_get_progress (self), kind, name);

  return entry != NULL ? *entry : (FwEntry){ 0 };
}

void
fw_learning_set_entry (FwLearning    *self,
                       FwEntryKind    kind,
                       const char    *name,
                       const FwEntry *entry)
{
  g_return_if_fail (FW_IS_LEARNING (self));

  g_mutex_lock (&self->mutex);
  fw_progress_set (self->progress, kind, name, entry);
  fw_progress_set (self->unsaved, kind, name, entry);
  g_mutex_unlock (&self->mutex);

  if (self->is_loaded)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, saved_cb, NULL);

      g_task_run_in_thread (task, save_in_thread);
    }

  g_signal_emit (self, signals[CHANGED], 0);
}

guint
fw_learning_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  gint64 seconds = g_date_time_to_unix (now) + g_date_time_get_utc_offset (now) / G_TIME_SPAN_SECOND;

  return MAX (seconds, 0) / SECONDS_PER_DAY;
}
