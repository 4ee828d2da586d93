/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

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

G_END_DECLS
