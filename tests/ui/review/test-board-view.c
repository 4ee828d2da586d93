/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The arrows and the cells of a board, as they are laid out. */

#include "fw-test-window.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-widget.h"

static FwBoardView *
create_view (guint cols,
             guint rows)
{
  FwBoardView *view = g_object_ref_sink (g_object_new (FW_TYPE_BOARD_VIEW, NULL));

  fw_board_view_set_board (view, &(FwBoard){ .size = { cols, rows } });

  return view;
}

static void
assert_arrows_cover_nothing (FwBoardView *view,
                             int          width,
                             int          height)
{
  const FwBoardLayout *layout = fw_board_view_get_layout (view);
  guint                n_arrows = 0;

  fw_widget_place (GTK_WIDGET (view), 0, 0, width, height);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (view)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      graphene_rect_t arrow;

      if (!GTK_IS_BUTTON (child))
        continue;

      n_arrows++;
      g_assert_true (gtk_widget_compute_bounds (child, GTK_WIDGET (view), &arrow));
      g_assert_true (graphene_rect_contains_rect (&GRAPHENE_RECT_INIT (0, 0, width, height), &arrow));

      for (guint cell = 0; cell < fw_size_get_cells (layout->size); cell++)
        {
          graphene_point_t center = fw_board_layout_get_center (layout, cell);
          graphene_rect_t  number = GRAPHENE_RECT_INIT (center.x, center.y, 0, 0);

          /* The largest that the painter writes one. */
          graphene_rect_inset (&number, -0.39f * layout->cell, -0.23f * layout->cell);
          g_assert_false (graphene_rect_intersection (&arrow, &number, NULL));
        }
    }

  g_assert_cmpuint (n_arrows, ==, FW_N_DIRECTIONS);
}

static void
test_arrows_cover_no_number_and_stay_inside (void)
{
  for (guint cols = FW_MIN_SIDE; cols <= FW_BOARD_MAX_SIDE; cols++)
    {
      for (guint rows = FW_MIN_SIDE; rows <= FW_BOARD_MAX_SIDE; rows++)
        {
          g_autoptr (FwBoardView) view = create_view (cols, rows);

          fw_board_view_add_arrow (view, FW_DIRECTION_LEFT, "Best", "best");
          fw_board_view_add_arrow (view, FW_DIRECTION_UP, "99%", "fair");
          fw_board_view_add_arrow (view, FW_DIRECTION_RIGHT, "12%", "poor");
          fw_board_view_add_arrow (view, FW_DIRECTION_DOWN, NULL, "poor");
          assert_arrows_cover_nothing (view, 336, 180);
          assert_arrows_cover_nothing (view, 336, 520);
          assert_arrows_cover_nothing (view, 576, 580);
        }
    }
}

static void
test_board_that_keeps_room_holds_still (void)
{
  g_autoptr (FwBoardView) view = create_view (3, 3);
  GdkRectangle before;

  fw_board_view_keep_room (view);
  fw_widget_place (GTK_WIDGET (view), 0, 0, 200, 200);
  before = fw_board_view_get_layout (view)->bounds;
  g_assert_cmpint (before.width, >, 150);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    fw_board_view_add_arrow (view, direction, NULL, "fair");
  assert_arrows_cover_nothing (view, 200, 200);
  g_assert_true (gdk_rectangle_equal (&before, &fw_board_view_get_layout (view)->bounds));
}

static void
clicked_cb (FwDirection *clicked,
            FwDirection  direction)
{
  *clicked = direction;
}

static void
test_clicked_arrow_tells_its_direction (void)
{
  g_autoptr (FwBoardView) view = create_view (4, 4);
  FwDirection clicked = FW_DIRECTION_UP;

  g_signal_connect_swapped (view, "arrow-clicked", G_CALLBACK (clicked_cb), &clicked);
  fw_board_view_add_arrow (view, FW_DIRECTION_DOWN, NULL, "best");
  g_signal_emit_by_name (gtk_widget_get_last_child (GTK_WIDGET (view)), "clicked");
  g_assert_cmpint (clicked, ==, FW_DIRECTION_DOWN);
}

static void
test_point_finds_its_cell (void)
{
  FwBoardLayout layout = fw_board_layout_fit ((FwSize){ 4, 3 }, 455, 400);
  guint         cell;

  g_assert_false (fw_board_layout_find_cell (&layout, 200, 10, &cell));
  g_assert_true (fw_board_layout_find_cell (&layout, 1, 30, &cell));
  g_assert_cmpuint (cell, ==, 0);
  g_assert_true (fw_board_layout_find_cell (&layout, 240, 200, &cell));
  g_assert_cmpuint (cell, ==, 6);
  g_assert_true (fw_board_layout_find_cell (&layout, 454, 370, &cell));
  g_assert_cmpuint (cell, ==, 11);
}

static void
run_tests (FwWindow *window)
{
  if (g_test_run () != 0)
    exit (EXIT_FAILURE);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board-view/arrows-cover-no-number-and-stay-inside",
                   test_arrows_cover_no_number_and_stay_inside);
  g_test_add_func ("/board-view/board-that-keeps-room-holds-still",
                   test_board_that_keeps_room_holds_still);
  g_test_add_func ("/board-view/clicked-arrow-tells-its-direction",
                   test_clicked_arrow_tells_its_direction);
  g_test_add_func ("/board-view/point-finds-its-cell", test_point_finds_its_cell);

  return fw_test_window_run (run_tests);
}
