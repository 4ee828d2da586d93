/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The bars under the header get the room that they need. */

#include "fw-test-window.h"

static FwWindow *window;

static void
activate (const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
test_daily_bar_has_room_when_begun_from_another_page (void)
{
  int height;

  activate ("daily");
  fw_test_window_wait_for_frame (window);

  /* GTK remembers this size, without the bar, for as long as nothing asks for another. */
  activate ("new-game");
  gtk_widget_measure (GTK_WIDGET (window->daily_bin), GTK_ORIENTATION_VERTICAL,
                      gtk_widget_get_width (GTK_WIDGET (window->daily_bin)), &height, NULL, NULL, NULL);
  g_assert_cmpint (height, ==, 0);

  activate ("learn");
  activate ("daily");
  fw_test_window_wait_for_frame (window);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window->daily_bin)), >, 30);
}

/* How many pixels of the text are out of sight. */
static int
show_problem (guint n_sentences)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) scrolled = NULL;
  GtkAdjustment *adjustment;

  for (guint i = 0; i < n_sentences; i++)
    g_string_append (text, "The game cannot be saved in that folder. ");

  fw_banner_set_text (window->problem_banner, NULL);
  fw_window_show_problem (window, text->str);
  fw_test_window_wait_for_frame (window);
  scrolled = fw_test_window_find (window->problem_banner, GTK_TYPE_SCROLLED_WINDOW);
  adjustment = gtk_scrolled_window_get_vadjustment (scrolled->pdata[0]);

  return gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_page_size (adjustment);
}

static void
test_wrapped_problem_is_shown_whole_and_a_long_one_scrolls (void)
{
  g_assert_cmpint (show_problem (8), ==, 0);
  g_assert_cmpint (show_problem (80), >, 0);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window->problem_banner)), ==, 150);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layout/daily-bar-has-room-when-begun-from-another-page",
                   test_daily_bar_has_room_when_begun_from_another_page);
  g_test_add_func ("/layout/wrapped-problem-is-shown-whole-and-a-long-one-scrolls",
                   test_wrapped_problem_is_shown_whole_and_a_long_one_scrolls);

  return fw_test_window_run_tests (&window);
}
