/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In GTK 4.8 to 4.22 the icon theme is loaded before a program can add its own path, and a new path has
 * two costs: the theme is read again at the next lookup, and an idle handler restyles every window.
 * So that neither delays the first frame, the handler is let run while there is no window, and the theme
 * is read on a thread while the window is built. */

#include "ui/theme/fw-icons.h"

#include <gtk/gtk.h>

#define ICONS_PATH "/fourways/icons"

static void
set_true_cb (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

/* Runs what would come before the layout of a frame. */
static void
run_urgent_sources (void)
{
  gboolean is_done = FALSE;
  guint    id = g_idle_add_once (set_true_cb, &is_done);

  g_source_set_priority (g_main_context_find_source_by_id (NULL, id), GTK_PRIORITY_RESIZE);
  while (!is_done)
    g_main_context_iteration (NULL, TRUE);
}

static void
load_in_thread (GTask        *task,
                gpointer      theme,
                gpointer      data,
                GCancellable *cancellable)
{
  g_task_return_boolean (task, gtk_icon_theme_has_icon (theme, "fw-logo"));
}

void
fw_icons_init (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) paths = gtk_icon_theme_get_resource_path (theme);
  g_autoptr (GTask) task = NULL;

  if (g_strv_contains ((const char *const *) paths, ICONS_PATH))
    return;

  gtk_icon_theme_add_resource_path (theme, ICONS_PATH);
  run_urgent_sources ();

  task = g_task_new (theme, NULL, NULL, NULL);
  g_task_run_in_thread (task, load_in_thread);
}
