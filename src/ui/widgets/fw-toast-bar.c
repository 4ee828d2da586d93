/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-toast-bar.h"

#include "model/fw-object.h"
#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-widget.h"

/* Time to read it. */
#define LEAST_MS 5000
#define MS_A_CHARACTER 70

struct _FwToastBar
{
  AdwBin parent_instance;

  GtkLabel  *label;
  GtkButton *button;
  guint      timeout_id;
};

G_DEFINE_FINAL_TYPE (FwToastBar, fw_toast_bar, ADW_TYPE_BIN)

static guint button_clicked_signal;
static guint expired_signal;

static void
clicked_cb (FwToastBar *self)
{
  /* A button that is pressed by key clicks a moment later. */
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    g_signal_emit (self, button_clicked_signal, 0);
}

/* It waits for a player who has reached its button. */
static gboolean
timeout_cb (gpointer data)
{
  FwToastBar *self = data;

  if (gtk_widget_get_state_flags (GTK_WIDGET (self->button)) &
      (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
    return G_SOURCE_CONTINUE;

  self->timeout_id = 0;
  fw_toast_bar_hide (self);
  g_signal_emit (self, expired_signal, 0);

  return G_SOURCE_REMOVE;
}

static void
fw_toast_bar_dispose (GObject *object)
{
  g_clear_handle_id (&FW_TOAST_BAR (object)->timeout_id, g_source_remove);

  G_OBJECT_CLASS (fw_toast_bar_parent_class)->dispose (object);
}

static void
fw_toast_bar_class_init (FwToastBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_toast_bar_dispose;

  button_clicked_signal = fw_signal_new ("button-clicked", klass, G_TYPE_NONE);
  expired_signal = fw_signal_new ("expired", klass, G_TYPE_NONE);

  gtk_widget_class_set_css_name (widget_class, "toastbar");
  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/widgets/fw-toast-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwToastBar, label);
  gtk_widget_class_bind_template_child (widget_class, FwToastBar, button);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
  gtk_widget_class_bind_template_callback (widget_class, fw_has_text);
}

static void
fw_toast_bar_init (FwToastBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_toast_bar_show (FwToastBar *self,
                   const char *text,
                   const char *button)
{
  g_return_if_fail (FW_IS_TOAST_BAR (self) && text != NULL);

  gtk_label_set_text (self->label, text);
  gtk_button_set_label (self->button, button != NULL ? button : "");
  fw_compat_name_controls (GTK_WIDGET (self->button));
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->timeout_id =
      g_timeout_add (MAX (LEAST_MS, MS_A_CHARACTER * g_utf8_strlen (text, -1)), timeout_cb, self);
}

void
fw_toast_bar_keep_to_one_line (FwToastBar *self)
{
  g_return_if_fail (FW_IS_TOAST_BAR (self));

  g_object_set (self->label, "wrap", FALSE, "lines", -1, NULL);
}

void
fw_toast_bar_hide (FwToastBar *self)
{
  g_return_if_fail (FW_IS_TOAST_BAR (self));

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
