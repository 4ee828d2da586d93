/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

static gboolean
has_gpu (void)
{
  /* The kernel's own drivers, NVIDIA's, and WSL's. */
  static const char *const devices[] = { "/dev/dri", "/dev/nvidiactl", "/dev/dxg" };

  for (guint i = 0; i < G_N_ELEMENTS (devices); i++)
    {
      if (g_file_test (devices[i], G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

void
fw_compat_choose_renderer (void)
{
  if (!has_gpu ())
    g_setenv ("GSK_RENDERER", "cairo", FALSE);

  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return;

#if GTK_CHECK_VERSION(4, 16, 0)
  g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
#else
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
#endif
}

#if ADW_CHECK_VERSION(1, 5, 0)

void
fw_compat_guard_toast (AdwToast *toast)
{
}

#else

/* A toast takes up to half a second to slide in. */
#define TOAST_ARRIVAL_US 600000

static gboolean
toast_tick_cb (GtkWidget *title,
               GdkFrameClock *clock,
               gpointer end)
{
  if (gdk_frame_clock_get_frame_time (clock) < *(gint64 *) end)
    return G_SOURCE_CONTINUE;

  gtk_widget_remove_css_class (title, "arriving");
  return G_SOURCE_REMOVE;
}

static void
toast_mapped_cb (GtkWidget *title)
{
  gint64 end = g_get_monotonic_time () + TOAST_ARRIVAL_US;

  gtk_widget_add_css_class (title, "arriving");
  gtk_widget_add_tick_callback (title, toast_tick_cb, g_memdup2 (&end, sizeof end), g_free);
}

/* Unmapping the overlay is the only way to end its animations from outside. */
static void
toast_dismissed_cb (AdwToast *toast)
{
  GtkWidget *title = adw_toast_get_custom_title (toast);
  GtkWidget *overlay = gtk_widget_get_ancestor (title, ADW_TYPE_TOAST_OVERLAY);

  if (gtk_widget_get_mapped (title) && gtk_widget_has_css_class (title, "arriving"))
    {
      gtk_widget_unmap (overlay);
      gtk_widget_map (overlay);
    }
}

void
fw_compat_guard_toast (AdwToast *toast)
{
  g_signal_connect (adw_toast_get_custom_title (toast), "map", G_CALLBACK (toast_mapped_cb), NULL);
  g_signal_connect (toast, "dismissed", G_CALLBACK (toast_dismissed_cb), NULL);
}

#endif

void
fw_compat_keep_buttons_whole (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (GTK_IS_BUTTON (child))
        gtk_button_set_can_shrink (GTK_BUTTON (child), FALSE);
    }
#endif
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
