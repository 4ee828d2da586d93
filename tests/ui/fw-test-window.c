/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-test-window.h"

#include <signal.h>

#include "fw-model-fixture.h"
#include "program/fw-paths.h"
#include "ui/window/fw-application.h"

/* Only a failing test waits this long. */
#define PATIENCE_SECONDS 60

static void (*script) (FwWindow *window);
static FwWindow **tested_window;

void
fw_test_window_fix_date (void)
{
  fw_test_set_today (2026, 12, 29);
}

static void
start_cb (gpointer application)
{
  FwWindow *window = FW_WINDOW (gtk_application_get_active_window (application));

  /* The application would put off its end until the script has returned. */
  signal (SIGINT, SIG_DFL);
  signal (SIGTERM, SIG_DFL);

  fw_test_window_wait_for_frame (window);
  script (window);
  g_application_quit (application);
}

int
fw_test_window_run (void (*run) (FwWindow *window))
{
  g_autoptr (GSettings) settings = fw_paths_open_settings (NULL);
  g_autoptr (FwApplication) application = fw_application_new (settings);
  char *arguments[] = { "fourways", NULL };

  script = run;
  fw_test_window_fix_date ();
  g_idle_add_once (start_cb, application);

  return g_application_run (G_APPLICATION (application), 1, arguments);
}

static void
run_tests (FwWindow *window)
{
  *tested_window = window;
  if (g_test_run () != 0)
    exit (EXIT_FAILURE);
}

int
fw_test_window_run_tests (FwWindow **window)
{
  tested_window = window;

  return fw_test_window_run (run_tests);
}

static void
give_up_cb (gpointer what)
{
  g_error ("Gave up waiting for %s", (const char *) what);
}

guint
fw_test_window_set_deadline (const char *what)
{
  return g_timeout_add_once (PATIENCE_SECONDS * 1000, give_up_cb, (gpointer) what);
}

static void
painted_cb (gboolean *is_painted)
{
  *is_painted = TRUE;
}

void
fw_test_window_wait_for_frame (gpointer widget)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  gboolean is_painted = FALSE;
  gulong   handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (painted_cb), &is_painted);
  guint deadline = fw_test_window_set_deadline ("a frame");

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!is_painted)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (deadline);
  g_signal_handler_disconnect (clock, handler);
}

static void
collect (GtkWidget *widget,
         GType      type,
         GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
    g_ptr_array_add (found, g_object_ref (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, type, found);
}

GPtrArray *
fw_test_window_find (gpointer root,
                     GType    type)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  collect (root, type, found);

  return found;
}
