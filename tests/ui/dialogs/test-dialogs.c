/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dialogs and toasts, used faster than a test from outside can. */

#include "fw-test-window.h"
#include "ui/dialogs/fw-help.h"
#include "ui/history/fw-history-row.h"

static FwWindow *window;

static void
wait_for_rows (GtkWidget *page,
               guint      count)
{
  guint deadline = fw_test_window_set_deadline ("the rows of Past Games");

  for (guint n_rows = G_MAXUINT; n_rows != count;)
    {
      g_autoptr (GPtrArray) rows = NULL;

      fw_test_window_wait_for_frame (page);
      rows = fw_test_window_find (page, FW_TYPE_HISTORY_ROW);
      n_rows = rows->len;
    }

  g_source_remove (deadline);
}

static void
delete_first_row (GtkWidget *page)
{
  g_autoptr (GPtrArray) rows = fw_test_window_find (page, FW_TYPE_HISTORY_ROW);

  g_assert_true (gtk_widget_activate_action (rows->pdata[0], "history.delete", "u", 0));
}

/* The one on show from @root down. */
static GtkWidget *
find_toast (gpointer root)
{
  g_autoptr (GPtrArray) toasts = fw_test_window_find (root, FW_TYPE_TOAST_BAR);

  g_assert_cmpuint (toasts->len, ==, 1);

  return toasts->pdata[0];
}

static void
press_toast_button (gpointer root)
{
  g_autoptr (GPtrArray) buttons = fw_test_window_find (find_toast (root), GTK_TYPE_BUTTON);

  g_assert_cmpuint (buttons->len, ==, 1);
  g_signal_emit_by_name (buttons->pdata[0], "clicked");
}

static void
test_quick_deletions_are_each_offered_back (void)
{
  GtkWidget *page;

  for (guint64 seed = 42; seed < 46; seed++)
    {
      FwSetup setup = fw_setup_default (FW_KIND_TILES, seed);

      fw_session_begin (window->session, &setup);
      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        fw_game_move (fw_window_get_game (window), direction, FW_PRESS_STEP);
    }

  gtk_widget_activate_action (GTK_WIDGET (window), "win.history", NULL);
  page = GTK_WIDGET (window->page);
  wait_for_rows (page, 3);

  delete_first_row (page);
  press_toast_button (page);
  delete_first_row (page);
  g_signal_emit_by_name (find_toast (page), "expired");
  wait_for_rows (page, 2);

  delete_first_row (page);
  delete_first_row (page);
  wait_for_rows (page, 0);
  for (guint n_rows = 1; n_rows <= 2; n_rows++)
    {
      press_toast_button (page);
      wait_for_rows (page, n_rows);
    }

  fw_window_close_page (window);
}

/* Actions are off under a dialog, but one may come unasked, as when an import has found nothing. */
static void
test_dialog_takes_the_place_of_another (void)
{
  GtkWidget *first = NULL;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.preferences", NULL);
  g_set_weak_pointer (&first, fw_dialogs_get_top (window->dialogs));
  fw_test_window_wait_for_frame (first);

  fw_dialogs_present (window->dialogs, fw_help_new ());
  fw_test_window_wait_until (window, first == NULL || !gtk_widget_get_mapped (first));
  g_clear_weak_pointer (&first);
  g_assert_true (fw_dialogs_are_open (window->dialogs));
  fw_window_close_dialogs (window);
}

static graphene_rect_t
get_bounds (gpointer widget)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, GTK_WIDGET (window), &bounds));

  return bounds;
}

static void
resize (int width,
        int height)
{
  /* The size includes the frame that GTK draws where there is no compositor. */
  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  fw_test_window_wait_for_frame (window);
  fw_test_window_wait_until (window, ABS (gtk_widget_get_width (GTK_WIDGET (window)) - width) <= 12 &&
                                         !fw_dialogs_are_open (window->dialogs));
}

/* Returns how many lines it takes. */
static int
assert_toast_covers_nothing (const char *text)
{
  g_autoptr (GPtrArray) others = NULL;
  g_autoptr (GPtrArray) labels = NULL;
  GtkWidget      *toast;
  int             n_lines;
  graphene_rect_t bounds;

  fw_window_show_toast (window, text, "_Undo", "win.restore");
  fw_test_window_wait_for_frame (window);
  toast = find_toast (window);
  bounds = get_bounds (toast);

  /* One of several lines grows upwards over the header bar, and never over the page. */
  labels = fw_test_window_find (toast, GTK_TYPE_LABEL);
  n_lines = pango_layout_get_line_count (gtk_label_get_layout (labels->pdata[0]));
  others =
      fw_test_window_find (n_lines > 1 ? window->bottom_bar : GTK_WIDGET (window), GTK_TYPE_BUTTON);
  g_ptr_array_add (others, g_object_ref (window->page));
  for (guint i = 0; i < others->len; i++)
    {
      graphene_rect_t other = get_bounds (others->pdata[i]);

      if (!gtk_widget_is_ancestor (others->pdata[i], toast))
        g_assert_false (graphene_rect_intersection (&bounds, &other, NULL));
    }

  g_assert_false (pango_layout_is_ellipsized (gtk_label_get_layout (labels->pdata[0])));

  return n_lines;
}

static void
test_toast_covers_nothing_and_wraps_only_if_it_must (void)
{
  static const char long_text[] = "This game has reached ten million moves, the most that a game "
                                  "can hold. It stays saved.";
  static const int  widths[] = { 370, 600, 900 };

  for (guint i = 0; i < G_N_ELEMENTS (widths); i++)
    {
      resize (widths[i], 640);
      g_assert_cmpint (assert_toast_covers_nothing ("Game saved"), ==, 1);
      g_assert_cmpint (assert_toast_covers_nothing ("Previous game kept"), ==, 1);
      g_assert_cmpint (assert_toast_covers_nothing (long_text) > 1, ==, widths[i] < 900);
    }
}

static void
test_toast_that_fits_the_header_leaves_the_board_in_place (void)
{
  graphene_rect_t before, after;

  fw_session_new_game (window->session);
  fw_game_move (fw_window_get_game (window), FW_DIRECTION_LEFT, FW_PRESS_STEP);
  fw_game_move (fw_window_get_game (window), FW_DIRECTION_RIGHT, FW_PRESS_STEP);
  resize (800, 640);
  before = get_bounds (window->page);

  fw_session_new_game (window->session);
  fw_test_window_wait_for_frame (window);
  after = get_bounds (window->page);
  g_assert_true (graphene_rect_equal (&before, &after));

  press_toast_button (window);
  g_assert_cmpuint (fw_game_get_move_count (fw_window_get_game (window)), >, 0);
}

static void
test_open_list_goes_with_its_page (void)
{
  g_autoptr (GPtrArray) drop_downs = NULL;
  g_autoptr (GPtrArray) lists = NULL;
  gpointer list = NULL;

  fw_session_new_game (window->session);
  fw_game_move (fw_window_get_game (window), FW_DIRECTION_LEFT, FW_PRESS_STEP);
  fw_game_move (fw_window_get_game (window), FW_DIRECTION_RIGHT, FW_PRESS_STEP);
  g_action_group_activate_action (G_ACTION_GROUP (window), "review", NULL);
  resize (800, 640);

  drop_downs = fw_test_window_find (window, GTK_TYPE_DROP_DOWN);
  g_assert_cmpuint (drop_downs->len, ==, 1);
  g_signal_emit_by_name (gtk_widget_get_first_child (drop_downs->pdata[0]), "clicked");
  fw_test_window_wait_for_frame (window);
  lists = fw_test_window_find (window, GTK_TYPE_POPOVER);
  g_assert_cmpuint (lists->len, ==, 1);
  g_set_weak_pointer (&list, lists->pdata[0]);
  g_clear_pointer (&lists, g_ptr_array_unref);
  g_clear_pointer (&drop_downs, g_ptr_array_unref);

  fw_window_close_page (window);
  fw_test_window_wait_until (window, list == NULL);
}

static void
wait_for_frames (guint count)
{
  for (guint i = 0; i < count; i++)
    fw_test_window_wait_for_frame (window);
}

/* With the newer libadwaita it turns into a sheet and back. */
static void
test_dialog_is_freed_after_resizes (void)
{
  static const char *const actions[] = { "win.help", "win.enter-code", "win.shortcuts" };

  resize (800, 640);
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      GtkWidget *content;

      gtk_widget_activate_action (GTK_WIDGET (window), actions[i], NULL);
      g_object_get (fw_dialogs_get_top (window->dialogs), "child", &content, NULL);
      g_object_add_weak_pointer (G_OBJECT (content), (gpointer *) &content);
      g_object_unref (content);

      for (guint turn = 0; turn < 4; turn++)
        {
          wait_for_frames (8);
          gtk_window_set_default_size (GTK_WINDOW (window), turn % 2 == 0 ? 380 : 800, 640);
        }

      wait_for_frames (8);
      fw_window_close_dialogs (window);
      fw_test_window_wait_until (window, content == NULL);
    }
}

static void
test_journey_has_the_focus_again_after_a_dialog (void)
{
  GtkWidget *level;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.game", "s", "maze");
  gtk_widget_activate_action (GTK_WIDGET (window), "page.journey", NULL);
  wait_for_frames (2);
  level = gtk_window_get_focus (GTK_WINDOW (window));
  g_assert_true (GTK_IS_BUTTON (level));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.help", NULL);
  wait_for_frames (4);
  fw_window_close_dialogs (window);
  wait_for_frames (2);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) == level);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dialogs/quick-deletions-are-each-offered-back",
                   test_quick_deletions_are_each_offered_back);
  g_test_add_func ("/dialogs/dialog-takes-the-place-of-another",
                   test_dialog_takes_the_place_of_another);
  g_test_add_func ("/dialogs/toast-covers-nothing-and-wraps-only-if-it-must",
                   test_toast_covers_nothing_and_wraps_only_if_it_must);
  g_test_add_func ("/dialogs/toast-that-fits-the-header-leaves-the-board-in-place",
                   test_toast_that_fits_the_header_leaves_the_board_in_place);
  g_test_add_func ("/dialogs/open-list-goes-with-its-page", test_open_list_goes_with_its_page);
  g_test_add_func ("/dialogs/dialog-is-freed-after-resizes", test_dialog_is_freed_after_resizes);
  g_test_add_func ("/dialogs/journey-has-the-focus-again-after-a-dialog",
                   test_journey_has_the_focus_again_after_a_dialog);

  return fw_test_window_run_tests (&window);
}
