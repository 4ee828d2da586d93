/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-undo-toasts.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-widget.h"

struct _FwUndoToasts
{
  GObject parent_instance;

  FwToastBar *bar;
  char       *text;
  GQueue      objects; /* the latest first, which is the one on offer */
};

G_DEFINE_FINAL_TYPE (FwUndoToasts, fw_undo_toasts, G_TYPE_OBJECT)

static guint undo_signal;

static void
offer (FwUndoToasts *self)
{
  if (g_queue_is_empty (&self->objects))
    fw_toast_bar_hide (self->bar);
  else
    fw_toast_bar_show (self->bar, self->text, _ ("_Undo"));
}

static void
button_clicked_cb (FwUndoToasts *self)
{
  g_autoptr (GObject) object = g_queue_pop_head (&self->objects);

  offer (self);
  if (object != NULL)
    g_signal_emit (self, undo_signal, 0, object);
}

static void
expired_cb (FwUndoToasts *self)
{
  GObject *object = g_queue_pop_head (&self->objects);

  g_clear_object (&object);
  offer (self);
}

static void
fw_undo_toasts_finalize (GObject *object)
{
  FwUndoToasts *self = FW_UNDO_TOASTS (object);

  fw_undo_toasts_forget (self);
  g_free (self->text);

  G_OBJECT_CLASS (fw_undo_toasts_parent_class)->finalize (object);
}

static void
fw_undo_toasts_class_init (FwUndoToastsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_undo_toasts_finalize;

  undo_signal = fw_signal_new ("undo", klass, G_TYPE_OBJECT);
}

static void
fw_undo_toasts_init (FwUndoToasts *self)
{
}

FwUndoToasts *
fw_undo_toasts_new (FwToastBar *bar,
                    const char *text)
{
  FwUndoToasts *self = g_object_new (FW_TYPE_UNDO_TOASTS, NULL);

  self->bar = bar;
  self->text = g_strdup (text);
  fw_connect (bar, "button-clicked", button_clicked_cb, self);
  fw_connect (bar, "expired", expired_cb, self);

  return self;
}

void
fw_undo_toasts_push (FwUndoToasts *self,
                     gpointer      object)
{
  g_return_if_fail (FW_IS_UNDO_TOASTS (self));

  g_queue_push_head (&self->objects, g_object_ref (object));
  offer (self);
  fw_compat_announce (GTK_WIDGET (self->bar), self->text);
}

void
fw_undo_toasts_forget (FwUndoToasts *self)
{
  g_queue_clear_full (&self->objects, g_object_unref);
}
