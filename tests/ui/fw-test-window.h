/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/fw-window-private.h"

G_BEGIN_DECLS

/* For programs that drive the real window from inside: starts the application, calls @run once its
 * window is on screen, and quits. Returns the exit status. */
int fw_test_window_run (void (*run) (FwWindow *window));

/* The same for the tests that were added with g_test_add_func(). They find the window in @window. */
int fw_test_window_run_tests (FwWindow **window);

/* Makes it noon on a Tuesday, whenever the test runs. The day's games depend on the date, and some
 * days' endgames take ten times as long to solve as others. */
void fw_test_window_fix_date (void);

/* Bounds a wait for @what: the test fails unless the source that this returns is removed in time. */
guint fw_test_window_set_deadline (const char *what);

/* Runs the main loop until @widget's window has drawn another frame. */
void fw_test_window_wait_for_frame (gpointer widget);

/* Runs frames of @widget's window until @condition holds. If it never does, the test fails with
 * the text @what. */
#define fw_test_window_wait_for(widget, condition, what) \
  G_STMT_START                                           \
  {                                                      \
    guint deadline = fw_test_window_set_deadline (what); \
                                                         \
    while (!(condition))                                 \
      fw_test_window_wait_for_frame (widget);            \
                                                         \
    g_source_remove (deadline);                          \
  }                                                      \
  G_STMT_END

#define fw_test_window_wait_until(widget, condition) \
  fw_test_window_wait_for (widget, condition, #condition)

/* Every widget of @type from @root down that is on screen. The caller owns the array. */
GPtrArray *fw_test_window_find (gpointer root,
                                GType    type);

G_END_DECLS
