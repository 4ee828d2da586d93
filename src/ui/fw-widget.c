/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/fw-widget.h"

#include "ui/fw-compat.h"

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

void
fw_menu_button_ensure_menu (GtkMenuButton *button,
                            GMenuModel    *menu)
{
  if (gtk_menu_button_get_menu_model (button) != menu)
    gtk_menu_button_set_menu_model (button, menu);

  fw_compat_name_controls (GTK_WIDGET (gtk_menu_button_get_popover (button)));
}

static void
toast_shown_cb (GtkWidget *title)
{
  GtkWidget *toast = gtk_widget_get_parent (gtk_widget_get_parent (title));

  fw_compat_name_controls (toast);
  fw_compat_keep_buttons_whole (toast);
}

AdwToast *
fw_toast_new (const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                                                   "css-classes",
                                                   (const char *[]){ "heading", NULL }, NULL));

  g_signal_connect (adw_toast_get_custom_title (toast), "map", G_CALLBACK (toast_shown_cb), NULL);
  fw_compat_guard_toast (toast);

  return toast;
}

void
fw_snapshot_append_rounded (GtkSnapshot           *snapshot,
                            const GdkRGBA         *color,
                            const graphene_rect_t *bounds,
                            float                  radius)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, bounds, radius));
  gtk_snapshot_append_color (snapshot, color, bounds);
  gtk_snapshot_pop (snapshot);
}

void
fw_snapshot_append_ring (GtkSnapshot           *snapshot,
                         const GdkRGBA         *color,
                         const graphene_rect_t *bounds,
                         float                  radius,
                         float                  width)
{
  const float    widths[] = { width, width, width, width };
  const GdkRGBA  colors[] = { *color, *color, *color, *color };
  GskRoundedRect outline;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, bounds, radius),
                              widths, colors);
}

void
fw_snapshot_stamp (GtkSnapshot   *snapshot,
                   GskRenderNode *node,
                   float          x,
                   float          y,
                   float          scale)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}
