/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

static void
close_popovers (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    close_popovers (child);
}

void
fw_compat_release_focus (GtkWidget *widget)
{
  GtkRoot   *root = gtk_widget_get_root (widget);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus != NULL && gtk_widget_is_ancestor (focus, widget))
    gtk_root_set_focus (root, NULL);

  close_popovers (widget);
}

void
fw_compat_get_color (GtkWidget *widget,
                     GdkRGBA   *color)
{
#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
#endif
}

gboolean
fw_compat_is_out_of_sight (GdkToplevel *toplevel)
{
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif

  return (gdk_toplevel_get_state (toplevel) & hidden) != 0;
}

gboolean
fw_compat_prefers_reduced_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  int          reduced = 0;

  /* The property is there from GTK 4.22. */
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings),
                                    "gtk-interface-reduced-motion") != NULL)
    g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);

  return reduced != 0;
}

FwScrollSense
fw_compat_get_scroll_sense (GdkEvent *event)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  GdkScrollRelativeDirection direction = gdk_scroll_event_get_relative_direction (event);

  if (direction == GDK_SCROLL_RELATIVE_DIRECTION_IDENTICAL)
    return FW_SCROLL_WITH_FINGERS;
  if (direction == GDK_SCROLL_RELATIVE_DIRECTION_INVERTED)
    return FW_SCROLL_AGAINST_FINGERS;
#endif

  return FW_SCROLL_UNKNOWN;
}

/* It is part of the environment, so that it can be withdrawn without unsetenv(). That and setenv()
 * can crash a thread that reads the environment, and by then Pango has one. */
static char empty_theme[] = "GTK_THEME=Adwaita-empty";

void
fw_compat_skip_default_theme (void)
{
  if (g_getenv ("GTK_THEME") == NULL)
    putenv (empty_theme);
}

void
fw_compat_init_adwaita (void)
{
  gtk_settings_get_default ();

  /* While the variable is set, libadwaita would leave its own style sheet out. */
  empty_theme[0] = '_';
  adw_init ();
}
