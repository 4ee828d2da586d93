/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-toolbar.h"

#include "ui/widgets/fw-button-content.h"

struct _FwToolbar
{
  GtkBox parent_instance;

  GtkWidget *autoplay_button;
  GtkWidget *solution_button;
  GtkWidget *pause_button;

  gboolean show_labels;
};

G_DEFINE_FINAL_TYPE (FwToolbar, fw_toolbar, GTK_TYPE_BOX)

enum
{
  PROP_SHOW_LABELS = 1,
};

static void
fw_toolbar_get_property (GObject    *object,
                         guint       prop_id,
                         GValue     *value,
                         GParamSpec *pspec)
{
  if (prop_id == PROP_SHOW_LABELS)
    g_value_set_boolean (value, FW_TOOLBAR (object)->show_labels);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_toolbar_set_property (GObject      *object,
                         guint         prop_id,
                         const GValue *value,
                         GParamSpec   *pspec)
{
  if (prop_id == PROP_SHOW_LABELS)
    FW_TOOLBAR (object)->show_labels = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_toolbar_class_init (FwToolbarClass *klass)
{
  GObjectClass   *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = fw_toolbar_get_property;
  object_class->set_property = fw_toolbar_set_property;

  g_object_class_install_property (
      object_class, PROP_SHOW_LABELS,
      g_param_spec_boolean ("show-labels", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/window/fw-toolbar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwToolbar, autoplay_button);
  gtk_widget_class_bind_template_child (widget_class, FwToolbar, solution_button);
  gtk_widget_class_bind_template_child (widget_class, FwToolbar, pause_button);
}

static void
fw_toolbar_init (FwToolbar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_toolbar_set_kind (FwToolbar *self,
                     FwKind     kind)
{
  g_return_if_fail (FW_IS_TOOLBAR (self));

  gtk_widget_set_visible (self->autoplay_button, kind == FW_KIND_TILES);
  gtk_widget_set_visible (self->solution_button, kind == FW_KIND_MAZE);
  gtk_widget_set_visible (self->pause_button, kind == FW_KIND_MAZE);
}
