/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-widget.h"

#include "ui/compat/fw-compat.h"

void
fw_widget_set_class (GtkWidget  *widget,
                     const char *css_class,
                     gboolean    present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
fw_widget_set_label (gpointer    widget,
                     const char *accessible_label)
{
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, accessible_label, -1);
}

double
fw_widget_get_em (gpointer widget)
{
  PangoContext *context = gtk_widget_get_pango_context (widget);

  return pango_units_to_double (
      pango_font_description_get_size (pango_context_get_font_description (context)));
}

void
fw_widget_unparent_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
fw_widget_place (GtkWidget *child,
                 int        x,
                 int        y,
                 int        width,
                 int        height)
{
  GtkRequisition minimum;

  gtk_widget_get_preferred_size (child, &minimum, NULL);
  gtk_widget_size_allocate (
      child, &(GtkAllocation){ x, y, MAX (width, minimum.width), MAX (height, minimum.height) },
      -1);
}

void
fw_label_take_text (GtkLabel *label,
                    char     *text)
{
  gtk_label_set_text (label, text);
  g_free (text);
}

void
fw_label_show_text (GtkLabel   *label,
                    const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

gboolean
fw_has_text (gpointer    template_object,
             const char *text)
{
  return text != NULL && *text != '\0';
}

void
fw_menu_button_ensure_menu (GtkMenuButton *button,
                            GMenuModel    *menu)
{
  if (gtk_menu_button_get_menu_model (button) != menu)
    gtk_menu_button_set_menu_model (button, menu);

  fw_compat_name_controls (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}
