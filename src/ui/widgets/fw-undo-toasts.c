/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A toast of high priority would make the others wait too, but libadwaita then shows each a second
 * time, while its custom title may still be in use by the first. */

#include "ui/widgets/fw-undo-toasts.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/widgets/fw-toast.h"
#include "ui/widgets/fw-widget.h"

struct _FwUndoToasts
{
  GObject parent_instance;

  AdwToastOverlay *overlay;
  char            *text;
  GQueue           waiting; /* the latest first */

  AdwToast *toast;
  GObject  *offered; /* by @toast; NULL once it is taken back */
};

G_DEFINE_FINAL_TYPE (FwUndoToasts, fw_undo_toasts, G_TYPE_OBJECT)

static guint undo_signal;

static void offer_next (FwUndoToasts *self);

/* Returns the toast, if there is one, which is no longer listened to. */
static AdwToast *
steal_toast (FwUndoToasts *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);

  return g_steal_pointer (&self->toast);
}

static void
button_clicked_cb (FwUndoToasts *self)
{
  g_autoptr (GObject) object = g_steal_pointer (&self->offered);

  if (object != NULL)
    g_signal_emit (self, undo_signal, 0, object);
}

static void
dismissed_cb (FwUndoToasts *self)
{
  g_object_unref (steal_toast (self));
  g_clear_object (&self->offered);
  offer_next (self);
}

static void
offer_next (FwUndoToasts *self)
{
  self->offered = g_queue_pop_head (&self->waiting);
  if (self->offered == NULL)
    return;

  self->toast = fw_toast_new (self->text);
  adw_toast_set_button_label (self->toast, _ ("_Undo"));
  fw_connect (self->toast, "button-clicked", button_clicked_cb, self);
  fw_connect (self->toast, "dismissed", dismissed_cb, self);
  adw_toast_overlay_add_toast (self->overlay, g_object_ref (self->toast));
}

static void
fw_undo_toasts_finalize (GObject *object)
{
  FwUndoToasts *self = FW_UNDO_TOASTS (object);

  fw_undo_toasts_forget (self);
  g_clear_object (&self->toast);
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
fw_undo_toasts_new (AdwToastOverlay *overlay,
                    const char      *text)
{
  FwUndoToasts *self = g_object_new (FW_TYPE_UNDO_TOASTS, NULL);

  self->overlay = overlay;
  self->text = g_strdup (text);

  return self;
}

void
fw_undo_toasts_push (FwUndoToasts *self,
                     gpointer      object)
{
  g_autoptr (AdwToast) replaced = NULL;

  g_return_if_fail (FW_IS_UNDO_TOASTS (self));

  replaced = steal_toast (self);
  if (replaced != NULL)
    adw_toast_dismiss (replaced);

  if (self->offered != NULL)
    g_queue_push_head (&self->waiting, g_steal_pointer (&self->offered));

  g_queue_push_head (&self->waiting, g_object_ref (object));
  offer_next (self);
}

void
fw_undo_toasts_forget (FwUndoToasts *self)
{
  g_clear_object (&self->offered);
  g_queue_clear_full (&self->waiting, g_object_unref);
}
