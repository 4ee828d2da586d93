/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A parallel loop on a GThreadPool, which by itself cannot wait for its work and then take more. */

#include "coach/exact/fw-workers.h"

struct _FwWorkers
{
  GThreadPool *pool; /* NULL if the caller works alone */
  guint        n_threads;
  GMutex       lock;
  GCond        finished;

  /* The loop that is running. */
  FwWorkFunc func;
  gpointer   data;
  guint      n_items;
  int        n_taken;   /* atomic: the items that a thread has begun */
  int        n_workers; /* atomic: the threads that have joined in */
  int        n_busy;    /* atomic: the threads of the pool that have yet to finish */
};

static void
take_items (FwWorkers *self)
{
  guint worker = g_atomic_int_add (&self->n_workers, 1);
  guint item;

  while ((item = g_atomic_int_add (&self->n_taken, 1)) < self->n_items)
    self->func (self->data, item, worker);
}

static void
work_in_pool (gpointer data,
              gpointer unused)
{
  FwWorkers *self = data;

  take_items (self);

  g_mutex_lock (&self->lock);
  if (g_atomic_int_dec_and_test (&self->n_busy))
    g_cond_signal (&self->finished);
  g_mutex_unlock (&self->lock);
}

FwWorkers *
fw_workers_new (guint n_threads)
{
  FwWorkers *self;

  g_return_val_if_fail (n_threads > 0, NULL);

  self = g_new0 (FwWorkers, 1);
  self->n_threads = n_threads;
  g_mutex_init (&self->lock);
  g_cond_init (&self->finished);
  if (n_threads > 1)
    self->pool = g_thread_pool_new (work_in_pool, NULL, n_threads - 1, FALSE, NULL);

  return self;
}

void
fw_workers_free (FwWorkers *self)
{
  if (self->pool != NULL)
    g_thread_pool_free (self->pool, FALSE, TRUE);

  g_mutex_clear (&self->lock);
  g_cond_clear (&self->finished);
  g_free (self);
}

void
fw_workers_run (FwWorkers *self,
                guint      n_items,
                guint      max_threads,
                FwWorkFunc func,
                gpointer   data)
{
  guint n_others = CLAMP (MIN (max_threads, n_items), 1, self->n_threads) - 1;

  self->func = func;
  self->data = data;
  self->n_items = n_items;
  g_atomic_int_set (&self->n_busy, n_others);
  g_atomic_int_set (&self->n_taken, 0);
  g_atomic_int_set (&self->n_workers, 0);

  for (guint i = 0; i < n_others; i++)
    g_thread_pool_push (self->pool, self, NULL);

  take_items (self);

  g_mutex_lock (&self->lock);
  while (g_atomic_int_get (&self->n_busy) > 0)
    g_cond_wait (&self->finished, &self->lock);
  g_mutex_unlock (&self->lock);
}
