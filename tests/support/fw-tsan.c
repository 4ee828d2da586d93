/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The system's GLib is not built with ThreadSanitizer, and locks with bare futexes, so the
 * sanitizer cannot see the order that GTask, GOnce and GMutex guarantee. The linker sends our calls
 * through these wrappers, which state that order and no other. */

#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker and the sanitizer choose these names. */

#define WRAP(name) extern __typeof__ (name) __real_##name, __wrap_##name

WRAP (g_mutex_lock);
WRAP (g_mutex_unlock);
WRAP (g_object_unref);
WRAP (g_once_impl);
WRAP (g_task_new);
WRAP (g_task_run_in_thread);

const char *__tsan_default_options (void);

/* What GLib does to its own memory is guarded by those unseen locks. */
const char *
__tsan_default_options (void)
{
  return "ignore_noninstrumented_modules=1";
}

static void
call_back (GObject      *source,
           GAsyncResult *task,
           gpointer      user_data)
{
  GAsyncReadyCallback callback = g_object_get_data (G_OBJECT (task), "tsan-callback");

  __tsan_acquire (task);
  callback (source, task, user_data);
  __tsan_release (task);
}

/* Whichever thread drops the last reference frees the task's data. */
static void
task_disposed_cb (gpointer data,
                  GObject *task)
{
  __tsan_acquire (task);
}

GTask *
__wrap_g_task_new (gpointer            source,
                   GCancellable       *cancellable,
                   GAsyncReadyCallback callback,
                   gpointer            user_data)
{
  GTask *task = __real_g_task_new (source, cancellable, call_back, user_data);

  g_object_set_data (G_OBJECT (task), "tsan-callback", callback);
  g_object_weak_ref (G_OBJECT (task), task_disposed_cb, NULL);

  return task;
}

void
__wrap_g_object_unref (gpointer object)
{
  if (G_IS_TASK (object))
    __tsan_release (object);
  __real_g_object_unref (object);
}

static void
run_task (GTask        *task,
          gpointer      source,
          gpointer      data,
          GCancellable *cancellable)
{
  GTaskThreadFunc func = g_object_get_data (G_OBJECT (task), "tsan-func");

  __tsan_acquire (g_object_get_data (G_OBJECT (task), "tsan-start"));
  func (task, source, data, cancellable);
  __tsan_release (task);
}

void
__wrap_g_task_run_in_thread (GTask          *task,
                             GTaskThreadFunc func)
{
  /* An address of its own, so that the worker is ordered after this moment and no later one. */
  char *start = g_malloc (1);

  g_object_set_data (G_OBJECT (task), "tsan-func", func);
  g_object_set_data_full (G_OBJECT (task), "tsan-start", start, g_free);
  __tsan_release (start);
  __real_g_task_run_in_thread (task, run_task);
}

typedef struct
{
  GOnce      *once;
  GThreadFunc func;
  gpointer    argument;
} OnceCall;

static gpointer
run_once (gpointer data)
{
  const OnceCall *call = data;
  gpointer        result = call->func (call->argument);

  __tsan_release (call->once);

  return result;
}

gpointer
__wrap_g_once_impl (GOnce      *once,
                    GThreadFunc func,
                    gpointer    argument)
{
  gpointer result = __real_g_once_impl (once, run_once, &(OnceCall){ once, func, argument });

  __tsan_acquire (once);

  return result;
}

void
__wrap_g_mutex_lock (GMutex *mutex)
{
  __real_g_mutex_lock (mutex);
  __tsan_acquire (mutex);
}

void
__wrap_g_mutex_unlock (GMutex *mutex)
{
  __tsan_release (mutex);
  __real_g_mutex_unlock (mutex);
}

/* NOLINTEND(bugprone-reserved-identifier) */
