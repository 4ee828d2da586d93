/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-board-dialog.h"

#include <glib/gi18n.h>

#include "core/typed/fw-typed.h"
#include "model/fw-object.h"
#include "ui/a11y/fw-speech.h"
#include "ui/compat/fw-compat.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define PICTURE_SIDE 128

struct _FwBoardDialog
{
  GtkBox parent_instance;

  GtkWidget *choices;

  GArray *boards;
};

G_DEFINE_FINAL_TYPE (FwBoardDialog, fw_board_dialog, GTK_TYPE_BOX)

static guint chosen_signal;

static void
choose_cb (GtkWidget  *widget,
           const char *action,
           GVariant   *index)
{
  g_autoptr (FwBoardDialog) self = g_object_ref (FW_BOARD_DIALOG (widget));

  fw_compat_dialog_close (widget);
  g_signal_emit (self, chosen_signal, 0, &g_array_index (self->boards, FwBoard, g_variant_get_uint32 (index)));
}

static void
add_choice (FwBoardDialog *self,
            guint          index)
{
  const FwBoard   *board = &g_array_index (self->boards, FwBoard, index);
  g_autofree char *size = fw_labels_size (board->size);
  g_autofree char *rows = fw_speech_board (board);
  GtkWidget       *button = gtk_button_new ();
  GtkWidget       *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkWidget       *picture = g_object_new (FW_TYPE_THUMBNAIL, "height-request", PICTURE_SIDE, NULL);

  fw_thumbnail_set_board (FW_THUMBNAIL (picture), board);
  gtk_box_append (GTK_BOX (box), picture);
  gtk_box_append (GTK_BOX (box), gtk_label_new (size));

  gtk_button_set_child (GTK_BUTTON (button), box);
  gtk_widget_add_css_class (button, "board-choice");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "boards.choose");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  fw_widget_set_label (button, size);
  fw_compat_set_description (button, rows);
  gtk_widget_set_parent (button, self->choices);
}

static void
fw_board_dialog_finalize (GObject *object)
{
  g_array_unref (FW_BOARD_DIALOG (object)->boards);

  G_OBJECT_CLASS (fw_board_dialog_parent_class)->finalize (object);
}

static void
fw_board_dialog_class_init (FwBoardDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_board_dialog_finalize;

  chosen_signal = fw_signal_new ("chosen", klass, G_TYPE_POINTER);

  g_type_ensure (FW_TYPE_CARD_GRID);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/dialogs/fw-board-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FwBoardDialog, choices);
  gtk_widget_class_install_action (widget_class, "boards.choose", "u", choose_cb);
}

static void
fw_board_dialog_init (FwBoardDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_board_dialog_new (const char *text,
                     GCallback   chosen_cb,
                     gpointer    object)
{
  g_autoptr (GArray) boards = fw_typed_list_boards (text);
  FwBoardDialog *self;

  if (boards->len < 2)
    return NULL;

  self = g_object_new (FW_TYPE_BOARD_DIALOG, NULL);
  self->boards = g_array_ref (boards);
  for (guint i = 0; i < boards->len; i++)
    add_choice (self, i);

  fw_connect (self, "chosen", chosen_cb, object);

  return fw_compat_dialog_new (GTK_WIDGET (self), _ ("Which Board?"), 400, -1);
}
