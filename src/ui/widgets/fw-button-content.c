/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-button-content.h"

#include "ui/widgets/fw-widget.h"

struct _FwButtonContent
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (FwButtonContent, fw_button_content, GTK_TYPE_BOX)

enum
{
  PROP_ICON_NAME = 1,
  PROP_LABEL,
  PROP_SHOW_LABEL,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
name_button (FwButtonContent *self)
{
  const char *text = gtk_label_get_text (self->label);
  GtkWidget  *button = gtk_widget_get_parent (GTK_WIDGET (self));

  gtk_widget_set_tooltip_text (button, text);
  fw_widget_set_label (button, text);
}

static void
fw_button_content_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fw_button_content_parent_class)->root (widget);

  name_button (FW_BUTTON_CONTENT (widget));
}

static void
fw_button_content_set_property (GObject      *object,
                                guint         prop_id,
                                const GValue *value,
                                GParamSpec   *pspec)
{
  FwButtonContent *self = FW_BUTTON_CONTENT (object);

  switch (prop_id)
    {
    case PROP_ICON_NAME:
      gtk_image_set_from_icon_name (self->icon, g_value_get_string (value));
      break;
    case PROP_LABEL:
      gtk_label_set_text (self->label, g_value_get_string (value));
      if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
        name_button (self);
      break;
    case PROP_SHOW_LABEL:
      gtk_widget_set_visible (GTK_WIDGET (self->label), g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_button_content_class_init (FwButtonContentClass *klass)
{
  GObjectClass   *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags     flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = fw_button_content_set_property;
  widget_class->root = fw_button_content_root;

  properties[PROP_ICON_NAME] = g_param_spec_string ("icon-name", NULL, NULL, NULL, flags);
  properties[PROP_LABEL] = g_param_spec_string ("label", NULL, NULL, "", flags);
  properties[PROP_SHOW_LABEL] = g_param_spec_boolean ("show-label", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/widgets/fw-button-content.ui");
  gtk_widget_class_bind_template_child (widget_class, FwButtonContent, icon);
  gtk_widget_class_bind_template_child (widget_class, FwButtonContent, label);
}

static void
fw_button_content_init (FwButtonContent *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
