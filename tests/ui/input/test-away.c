/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Wayland does not tell a window that it is minimized. All it learns is that another is active. */

#include "fw-test-window.h"
#include "ui/maze/fw-maze-view.h"

static FwWindow *window;

static void
wait_until_active (void)
{
  guint deadline = fw_test_window_set_deadline ("the focus");

  while (!gtk_window_is_active (GTK_WINDOW (window)))
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (deadline);
}

static void
wait_for_clock (gboolean runs)
{
  g_autoptr (GPtrArray) views = NULL;
  guint deadline = fw_test_window_set_deadline (runs ? "the clock to run" : "the clock to stand");

  while (fw_game_get_paused (fw_window_get_game (window)) == runs)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (deadline);
  views = fw_test_window_find (window, FW_TYPE_MAZE_VIEW);
  g_assert_cmpint (fw_maze_view_get_visible_game (views->pdata[0]) != NULL, ==, runs);
}

static void
test_maze_stands_covered_while_another_window_is_active (void)
{
  GtkWindow *other = GTK_WINDOW (gtk_window_new ());

  fw_session_switch (window->session, FW_KIND_MAZE);
  wait_until_active ();
  wait_for_clock (TRUE);

  gtk_window_present (other);
  wait_for_clock (FALSE);

  /* A swipe goes to the window under the pointer, and leaves the other one active. */
  gtk_widget_activate_action (GTK_WIDGET (window), "win.move", "s", "run-down");
  wait_for_clock (TRUE);
  g_assert_false (gtk_window_is_active (GTK_WINDOW (window)));
  g_source_set_ready_time (g_main_context_find_source_by_id (NULL, window->visit_id), 0);
  wait_for_clock (FALSE);

  gtk_window_destroy (other);
  wait_for_clock (TRUE);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/away/maze-stands-covered-while-another-window-is-active",
                   test_maze_stands_covered_while_another_window_is_active);

  return fw_test_window_run_tests (&window);
}
