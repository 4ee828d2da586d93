/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

static gboolean
exists (const char *folder,
        const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

gboolean
fw_compat_has_gpu (const char *devices)
{
  g_autofree char *path = g_build_filename (devices, "dri", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name;

  /* A card without a render node, as many virtual machines have, can only show pictures. */
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      if (g_str_has_prefix (name, "renderD"))
        return TRUE;
    }

  /* NVIDIA's own driver, and WSL's. */
  return exists (devices, "nvidiactl") || exists (devices, "dxg");
}

static gboolean
draws_with_cairo (void)
{
  return g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0;
}

void
fw_compat_choose_renderer (void)
{
  if (!fw_compat_has_gpu ("/dev"))
    g_setenv ("GSK_RENDERER", "cairo", FALSE);

  if (!draws_with_cairo ())
    return;

#if GTK_CHECK_VERSION(4, 16, 0)
  g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
#else
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
#endif
}

/* A hinted glyph, most often a Chinese one, can reach a pixel past the bounds that the newer GTK
 * reckons for it. With cairo that row is cut off, or left behind when the text changes. */
void
fw_compat_choose_hinting (void)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  GtkSettings     *settings = gtk_settings_get_default ();
  GtkFontRendering rendering;

  g_object_get (settings, "gtk-font-rendering", &rendering, NULL);
  if (draws_with_cairo () && rendering == GTK_FONT_RENDERING_AUTOMATIC)
    g_object_set (settings, "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL, "gtk-xft-hinting", 0,
                  "gtk-xft-rgba", "none", NULL);
#endif
}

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
fw_compat_vacate (GtkWidget *widget)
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
