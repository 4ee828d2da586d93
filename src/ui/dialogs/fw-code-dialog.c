/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-code-dialog.h"

#include <glib/gi18n.h>

#include "core/typed/fw-typed.h"
#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwCodeDialog
{
  GtkBox parent_instance;

  GtkWidget *entry;
  GtkLabel  *message;

  FwSession *session;
};

G_DEFINE_FINAL_TYPE (FwCodeDialog, fw_code_dialog, GTK_TYPE_BOX)

static void
changed_cb (FwCodeDialog *self)
{
  gtk_widget_remove_css_class (self->entry, "error");
}

static void
play_cb (FwCodeDialog *self)
{
  g_autoptr (GError) error = NULL;
  FwSetup setup;

  if (fw_typed_read_code (gtk_editable_get_text (GTK_EDITABLE (self->entry)), &setup, &error))
    {
      fw_session_begin (self->session, &setup);
      fw_compat_dialog_close (GTK_WIDGET (self));
      return;
    }

  gtk_widget_add_css_class (self->entry, "error");
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "error");
  fw_label_take_text (self->message, fw_labels_error (error));
  fw_compat_announce (self->entry, gtk_label_get_text (self->message));
}

static void
fw_code_dialog_finalize (GObject *object)
{
  g_clear_object (&FW_CODE_DIALOG (object)->session);

  G_OBJECT_CLASS (fw_code_dialog_parent_class)->finalize (object);
}

static void
fw_code_dialog_class_init (FwCodeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_code_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/dialogs/fw-code-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FwCodeDialog, entry);
  gtk_widget_class_bind_template_child (widget_class, FwCodeDialog, message);
  gtk_widget_class_bind_template_callback (widget_class, changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
fw_code_dialog_init (FwCodeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_code_dialog_new (FwSession *session)
{
  FwCodeDialog *self = g_object_new (FW_TYPE_CODE_DIALOG, NULL);

  self->session = g_object_ref (session);

  return fw_compat_dialog_new (GTK_WIDGET (self), _ ("Challenge Code"), 360, -1);
}
