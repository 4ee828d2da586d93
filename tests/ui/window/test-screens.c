/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every screen: the Tab key reaches each control on the way to it, and it fits a narrow window with its
 * text at full size. */

#include "fw-test-player.h"

#define WIDTH 360
#define HEIGHT 640

/* What GTK draws round the window where there is no compositor. */
#define FRAME 10

#define MOST_TABS 300
#define USUAL_DPI (96 * 1024)

/* Left loses at once, whatever tile comes. */
#define TRAP "--board=8,8,64/64,16,128/32,128,8"

static const struct
{
  const char *way[4]; /* the names of the controls that lead there */
  const char *text;
} screens[] = {
  { { NULL }, "^Game Over$" },
  { { "Review" }, "^Accuracy$" },
  { { "Maze" }, "^Level 1$" },
  { { "Maze", "Journey" }, "^First Steps$" },
  { { "Today" }, "^Begin a streak$" },
  { { "Today", "Statistics" }, "Statistics" },
  { { "Today", "Past Games" }, "^Sort and Filter$" },
  { { "Today", "Daily Puzzle: Play" }, "^Daily Puzzle$" },
  { { "Today", "Daily Endgame: Play" }, "^Daily Endgame$" },
  { { "Learn" }, "^Puzzle Streak$" },
  { { "Learn", "The Base Row" }, "^The Base Row$" },
  { { "Learn", "Puzzles" }, "^Puzzles$" },
  { { "Learn", "Puzzle Streak" }, "^Puzzle Streak$" },
  { { "Learn", "My Mistakes" }, "^My Mistakes$" },
  { { "Learn", "Analysis Board" }, "^Analysis Board$" },
  { { "Learn", "Climb to 512" }, "^Climb to 512$" },
  { { "Learn", "Reach 2048", "Snake, 9 Free Cells" }, "Free Cells" },
  { { "Today", "Daily Maze: Play" }, "^Daily Game$" },
  { { "Today", "Daily 2048: Play" }, "^Daily Game$" },
};

static void
tab_to (const char *name)
{
  GtkWindow *window = GTK_WINDOW (fw_player_get_window ());
  GtkWidget *control = fw_player_find (GTK_TYPE_BUTTON, name);

  fw_test_window_wait_for_frame (window);
  for (guint i = 0; i < MOST_TABS && gtk_window_get_focus (window) != control; i++)
    g_signal_emit_by_name (window, "move-focus", GTK_DIR_TAB_FORWARD);

  g_assert_true (gtk_window_get_focus (window) == control);
}

/* For the log of a failure. The last is the cause. */
static void
name_wide_widgets (GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = fw_test_window_find (window, GTK_TYPE_WIDGET);

  for (guint i = 0; gtk_widget_get_width (window) > WIDTH + FRAME && i < widgets->len; i++)
    {
      int width;

      gtk_widget_measure (widgets->pdata[i], GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      if (width > WIDTH / 2)
        g_test_message ("%s needs %d pixels", G_OBJECT_TYPE_NAME (widgets->pdata[i]), width);
    }
}

static void
assert_fits (void)
{
  GtkWidget *window = GTK_WIDGET (fw_player_get_window ());
  g_autoptr (GPtrArray) labels = NULL;

  fw_test_window_wait_for_frame (window);
  fw_test_window_wait_for_frame (window);
  name_wide_widgets (window);
  g_assert_cmpint (gtk_widget_get_width (window), <=, WIDTH + FRAME);
  g_assert_cmpint (gtk_widget_get_height (window), <=, HEIGHT + FRAME);

  labels = fw_test_window_find (window, GTK_TYPE_LABEL);
  g_assert_cmpuint (labels->len, >, 0);
  for (guint i = 0; i < labels->len; i++)
    {
      graphene_matrix_t matrix;

      if (gtk_widget_compute_transform (labels->pdata[i], window, &matrix))
        g_assert_cmpfloat (graphene_matrix_get_x_scale (&matrix), ==, 1);
    }
}

/* GTK 4.8 would have a screen reader call one “GtkLabel”. */
static void
assert_no_label_is_empty (void)
{
  g_autoptr (GPtrArray) labels = fw_test_window_find (fw_player_get_window (), GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    {
      if (*gtk_label_get_text (labels->pdata[i]) == '\0')
        g_test_fail_printf ("The label %s in a %s is empty",
                            gtk_buildable_get_buildable_id (labels->pdata[i]),
                            G_OBJECT_TYPE_NAME (gtk_widget_get_parent (labels->pdata[i])));
    }
}

static void
visit_screens (int dpi)
{
  g_settings_set_int (fw_player_get_settings (), "window-width", WIDTH + FRAME);
  g_settings_set_int (fw_player_get_settings (), "window-height", HEIGHT + FRAME);
  fw_player_launch (TRAP);
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", dpi, NULL);
  fw_player_play ("L");

  for (guint i = 0; i < G_N_ELEMENTS (screens); i++)
    {
      for (const char *const *name = screens[i].way; *name != NULL; name++)
        {
          g_test_message ("%s", *name);
          tab_to (*name);
          fw_player_click (*name);
        }

      fw_player_wait_for_text (screens[i].text);
      assert_fits ();
      assert_no_label_is_empty ();
      while (gtk_widget_get_mapped (fw_player_get_window ()->back_button))
        fw_player_click ("Back");
    }
}

static void
test_each_is_reached_by_tab_and_fits_a_narrow_window (void)
{
  visit_screens (USUAL_DPI);
}

static void
test_each_fits_with_text_at_twice_the_size (void)
{
  visit_screens (2 * USUAL_DPI);
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);

  fw_player_add_test ("/screens/each-is-reached-by-tab-and-fits-a-narrow-window",
                      test_each_is_reached_by_tab_and_fits_a_narrow_window);
  fw_player_add_test ("/screens/each-fits-with-text-at-twice-the-size",
                      test_each_fits_with_text_at_twice_the_size);

  return g_test_run ();
}
