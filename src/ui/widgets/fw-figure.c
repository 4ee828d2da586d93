/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-figure.h"

#include "ui/widgets/fw-widget.h"

struct _FwFigure
{
  GtkBox parent_instance;

  GtkLabel *value;
  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (FwFigure, fw_figure, GTK_TYPE_BOX)

enum
{
  PROP_CAPTION = 1,
};

static void
fw_figure_set_property (GObject      *object,
                        guint         prop_id,
                        const GValue *value,
                        GParamSpec   *pspec)
{
  if (prop_id == PROP_CAPTION)
    gtk_label_set_text (FW_FIGURE (object)->caption, g_value_get_string (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_figure_class_init (FwFigureClass *klass)
{
  GObjectClass   *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = fw_figure_set_property;

  g_object_class_install_property (
      object_class, PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, "", G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/widgets/fw-figure.ui");
  gtk_widget_class_bind_template_child (widget_class, FwFigure, value);
  gtk_widget_class_bind_template_child (widget_class, FwFigure, caption);
}

static void
fw_figure_init (FwFigure *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_figure_take_value (FwFigure *self,
                      char     *value)
{
  g_return_if_fail (FW_IS_FIGURE (self));

  fw_label_take_text (self->value, value);
}
