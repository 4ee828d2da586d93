/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-size-dialog.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"

struct _FwSizeDialog
{
  GtkBox parent_instance;

  GtkSpinButton *columns;
  GtkSpinButton *rows;

  FwSession *session;
};

G_DEFINE_FINAL_TYPE (FwSizeDialog, fw_size_dialog, GTK_TYPE_BOX)

static guint8
read_side (GtkSpinButton *button)
{
  gtk_spin_button_update (button);

  return gtk_spin_button_get_value_as_int (button);
}

static void
play_cb (FwSizeDialog *self)
{
  fw_session_choose_size (self->session,
                          (FwSize){ read_side (self->columns), read_side (self->rows) });
  fw_compat_dialog_close (GTK_WIDGET (self));
}

static void
fw_size_dialog_finalize (GObject *object)
{
  g_clear_object (&FW_SIZE_DIALOG (object)->session);

  G_OBJECT_CLASS (fw_size_dialog_parent_class)->finalize (object);
}

static void
fw_size_dialog_class_init (FwSizeDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_size_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/dialogs/fw-size-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FwSizeDialog, columns);
  gtk_widget_class_bind_template_child (widget_class, FwSizeDialog, rows);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
fw_size_dialog_init (FwSizeDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
prepare_side (FwSizeDialog  *self,
              GtkSpinButton *button,
              guint          side,
              guint          max_side)
{
  gtk_spin_button_set_range (button, FW_MIN_SIDE, max_side);
  gtk_spin_button_set_increments (button, 1, 10);
  gtk_spin_button_set_value (button, side);
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (button)), "activate",
                            G_CALLBACK (play_cb), self);
}

GtkWidget *
fw_size_dialog_new (FwSession *session)
{
  FwSizeDialog  *self = g_object_new (FW_TYPE_SIZE_DIALOG, NULL);
  const FwSetup *setup = fw_game_get_setup (fw_session_get_game (session));

  self->session = g_object_ref (session);
  prepare_side (self, self->columns, setup->rules.size.cols, fw_kind_get_max_side (setup->rules.kind));
  prepare_side (self, self->rows, setup->rules.size.rows, fw_kind_get_max_side (setup->rules.kind));

  return fw_compat_dialog_new (GTK_WIDGET (self), _ ("Other Size"), 360, -1);
}
