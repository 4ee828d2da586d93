/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Threads that share out the items of one loop after another. The calling thread is one of them. */
typedef struct _FwWorkers FwWorkers;

/* @worker is below the number of threads, and no two calls at the same time have the same. */
typedef void (*FwWorkFunc) (gpointer data, guint item, guint worker);

FwWorkers *fw_workers_new (guint n_threads);

void fw_workers_free (FwWorkers *self);

/* Calls @func for each of @n_items, in any order, and returns when all are done. It uses at most
 * @max_threads, since waking a thread for little work costs more than it gains. */
void fw_workers_run (FwWorkers *self,
                     guint      n_items,
                     guint      max_threads,
                     FwWorkFunc func,
                     gpointer   data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwWorkers, fw_workers_free)

G_END_DECLS
