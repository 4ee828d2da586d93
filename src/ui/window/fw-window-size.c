/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's size: remembered between launches, and watched for the narrow and the large layout. */

#include "ui/window/fw-window-private.h"

#include "ui/widgets/fw-widget.h"

/* In ems: the least width at which buttons have room for their labels, and the least size at which
 * the score and the cards grow with the board. */
#define WIDE_FROM 38
#define LARGE_FROM_WIDTH 90
#define LARGE_FROM_HEIGHT 60

/* What the switcher needs for its labels, in ems, and the tools on both sides of it, in pixels. */
#define SWITCHER_WIDTH 14.5
#define TOOLS_WIDTH 136

/* A narrow header bar keeps only the close button, on the side where the system has it. */
static const char *
get_narrow_decoration (FwWindow *self)
{
  g_autofree char *layout = NULL;
  const char      *close, *middle;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-decoration-layout", &layout,
                NULL);
  close = strstr (layout, "close");
  middle = strchr (layout, ':');

  if (close == NULL)
    return ":";

  return middle == NULL || close < middle ? "close:" : ":close";
}

static void
adapt_to (FwWindow *self,
          int       width,
          int       height)
{
  double em = fw_widget_get_em (self);

  self->em = em;
  fw_widget_set_class (GTK_WIDGET (self), "large",
                       width >= LARGE_FROM_WIDTH * em && height >= LARGE_FROM_HEIGHT * em);
  if (self->tight != (width < SWITCHER_WIDTH * em + TOOLS_WIDTH))
    {
      self->tight = !self->tight;
      fw_widget_set_class (self->bottom_bar, "icons", self->tight);
      g_object_notify (G_OBJECT (self), "tight");
    }

  if (self->wide == (width >= WIDE_FROM * em))
    return;

  self->wide = !self->wide;
  fw_widget_set_class (GTK_WIDGET (self), "narrow", !self->wide);
  adw_header_bar_set_decoration_layout (self->header_bar,
                                        self->wide ? NULL : get_narrow_decoration (self));
  g_object_notify (G_OBJECT (self), "wide");
}

/* The surface learns its size before the layout runs, when widgets may still be changed. */
static void
adapt_to_surface (FwWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  double      shadow, unused;

  gtk_native_get_surface_transform (GTK_NATIVE (self), &shadow, &unused);
  adapt_to (self, gdk_surface_get_width (surface) - 2 * shadow, gdk_surface_get_height (surface));
}

/* A new size of text is known only once a frame has been styled with it. */
static void
painted_cb (FwWindow *self)
{
  if (self->em != fw_widget_get_em (self))
    adapt_to_surface (self);
}

static void
realize_cb (FwWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));

  fw_connect (surface, "notify::width", adapt_to_surface, self);
  fw_connect (surface, "notify::height", adapt_to_surface, self);
  fw_connect (gdk_surface_get_frame_clock (surface), "after-paint", painted_cb, self);
}

static void
unmap_cb (FwWindow *self)
{
  GSettings *settings = fw_session_get_settings (self->session);
  int        width, height;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set_int (settings, "window-width", width);
  g_settings_set_int (settings, "window-height", height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));
}

void
fw_window_init_size (FwWindow *self)
{
  GSettings *settings = fw_session_get_settings (self->session);
  int        width = MAX (0, g_settings_get_int (settings, "window-width"));
  int        height = MAX (0, g_settings_get_int (settings, "window-height"));

  gtk_window_set_default_size (GTK_WINDOW (self), width, height);
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  adapt_to (self, width, height);

  g_signal_connect_after (self, "realize", G_CALLBACK (realize_cb), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (unmap_cb), NULL);
}
