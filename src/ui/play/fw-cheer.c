/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/fw-cheer.h"

#define SHOWN_MS 2500

struct _FwCheer
{
  AdwBin parent_instance;

  GtkLabel *caption;
  GtkLabel *value;

  guint timer_id;
};

G_DEFINE_FINAL_TYPE (FwCheer, fw_cheer, ADW_TYPE_BIN)

static void
timer_cb (gpointer self)
{
  FW_CHEER (self)->timer_id = 0;
  gtk_widget_set_visible (self, FALSE);
}

static void
fw_cheer_dispose (GObject *object)
{
  g_clear_handle_id (&FW_CHEER (object)->timer_id, g_source_remove);

  G_OBJECT_CLASS (fw_cheer_parent_class)->dispose (object);
}

static void
fw_cheer_class_init (FwCheerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_cheer_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/play/fw-cheer.ui");
  gtk_widget_class_bind_template_child (widget_class, FwCheer, caption);
  gtk_widget_class_bind_template_child (widget_class, FwCheer, value);
}

static void
fw_cheer_init (FwCheer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_cheer_show (FwCheer    *self,
               const char *caption,
               const char *value)
{
  g_return_if_fail (FW_IS_CHEER (self));

  gtk_label_set_text (self->caption, caption);
  gtk_label_set_text (self->value, value);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_once (SHOWN_MS, timer_cb, self);
}

void
fw_cheer_set_value (FwCheer    *self,
                    const char *value)
{
  g_return_if_fail (FW_IS_CHEER (self));

  gtk_label_set_text (self->value, value);
}
