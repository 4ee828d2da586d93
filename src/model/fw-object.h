/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Declares a signal of @klass with one @argument, or with none if that is G_TYPE_NONE. */
static inline guint
fw_signal_new (const char *name,
               gpointer    klass,
               GType       argument)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, argument != G_TYPE_NONE, argument);
}

/* Cancels the work that @cancellable stood for, if any, and puts a fresh one in its place. */
static inline void
fw_cancellable_renew (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
  *cancellable = g_cancellable_new ();
}

G_END_DECLS
