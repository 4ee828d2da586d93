/* SPDX-License-Identifier: GPL-3.0-or-later */

/* That nothing on the 2048 page hides anything else, and that its tiles can be told apart. */

#include <math.h>

#include "fw-test-window.h"
#include "ui/page/fw-scoreboard.h"
#include "ui/play/fw-welcome.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-widget.h"

static const GtkRequisition window_sizes[] = { { 360, 294 }, { 360, 640 }, { 1000, 700 } };

static FwWindow *window;

static void
begin (const FwSetup *setup)
{
  fw_session_begin (window->session, setup);
  fw_test_window_wait_for_frame (window);
}

static void
begin_board (const char *text)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);
  FwBoard board;

  g_assert_true (fw_board_parse (text, &board, NULL));
  fw_setup_set_board (&setup, &board);
  begin (&setup);
}

/* The page alone, which spares a wait for the window manager. */
static void
lay_out (const GtkRequisition *size)
{
  fw_widget_place (GTK_WIDGET (window->page), 0, 0, size->width, size->height - 100);
}

static graphene_rect_t
get_bounds (gpointer widget,
            gpointer within)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (widget, within, &bounds));

  return bounds;
}

static gboolean
hides_a_tile (GtkWidget *widget)
{
  FwBoardView         *view = FW_BOARD_VIEW (fw_page_get_view (window->page));
  const FwBoardLayout *layout = fw_board_view_get_layout (view);
  graphene_rect_t      bounds = get_bounds (widget, view);

  for (guint cell = 0; cell < fw_size_get_cells (layout->size); cell++)
    {
      graphene_rect_t tile = { fw_board_layout_get_center (layout, cell) };

      graphene_rect_inset (&tile, -layout->cell / 2.0f, -layout->cell / 2.0f);
      if (fw_board_view_get_board (view)->ranks[cell] != 0 &&
          graphene_rect_intersection (&bounds, &tile, NULL))
        return TRUE;
    }

  return FALSE;
}

static void
assert_one_card_hides_no_tile (void)
{
  g_autoptr (GPtrArray) boxes = fw_test_window_find (window->page, GTK_TYPE_BOX);
  guint n_cards = 0;

  for (guint i = 0; i < boxes->len; i++)
    {
      if (!gtk_widget_has_css_class (boxes->pdata[i], "result") && !FW_IS_WELCOME (boxes->pdata[i]))
        continue;

      n_cards++;
      for (guint size = 0; size < G_N_ELEMENTS (window_sizes); size++)
        {
          lay_out (&window_sizes[size]);
          g_assert_false (hides_a_tile (boxes->pdata[i]));
        }
    }

  g_assert_cmpuint (n_cards, ==, 1);
}

static void
test_cards_hide_no_tile (void)
{
  static const char *const boards[] = {
    "0,8,16/32,64,128/8,16,32",
    "1024,1024,0,0/8,16,32,64/16,32,64,128/32,64,128,256",
    "1024,1024,4,8/8,16,32,64/16,32,64,128/32,64,128,256",
  };
  FwSetup first = fw_setup_default (FW_KIND_TILES, 1);

  /* The welcome, which is there until the first points. */
  begin (&first);
  assert_one_card_hides_no_tile ();

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      begin_board (boards[i]);
      fw_window_move (window, "left");
      fw_test_window_wait_for_frame (window);
      assert_one_card_hides_no_tile ();
    }
}

static void
test_points_stay_in_the_score_and_off_its_digits (void)
{
  g_autoptr (GPtrArray) boards = NULL;
  g_autoptr (GPtrArray) values = NULL;
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot    *snapshot = gtk_snapshot_new ();
  GtkWidget      *board;
  graphene_rect_t points, box, value;

  begin_board ("0,0/0,2");
  boards = fw_test_window_find (window, FW_TYPE_SCOREBOARD);
  board = boards->pdata[0];
  values = fw_test_window_find (board, GTK_TYPE_INSCRIPTION);
  box = get_bounds (gtk_widget_get_first_child (board), board);
  value = get_bounds (values->pdata[0], board);

  /* Without a frame in between, so that the points cannot have faded. They are drawn last. */
  fw_scoreboard_show_gain (FW_SCOREBOARD (board), 2048);
  GTK_WIDGET_GET_CLASS (board)->snapshot (board, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_get_bounds (
      gsk_container_node_get_child (node, gsk_container_node_get_n_children (node) - 1), &points);

  g_assert_true (graphene_rect_contains_rect (&box, &points));
  g_assert_cmpfloat (points.origin.y + points.size.height, <, value.origin.y + value.size.height / 4);
}

static double
linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static graphene_point3d_t
to_oklab (const GdkRGBA *color)
{
  double r = linearize (color->red), g = linearize (color->green), b = linearize (color->blue);
  double l = cbrt (0.41222 * r + 0.53633 * g + 0.05145 * b);
  double m = cbrt (0.21190 * r + 0.68070 * g + 0.10740 * b);
  double s = cbrt (0.08830 * r + 0.28172 * g + 0.62998 * b);

  return GRAPHENE_POINT3D_INIT (0.21045 * l + 0.79362 * m - 0.00407 * s,
                                1.97800 * l - 2.42859 * m + 0.45059 * s,
                                0.02590 * l + 0.78277 * m - 0.80868 * s);
}

/* In Oklab, where two colours side by side can just be told apart at about 0.02. */
static double
measure_difference (const GdkRGBA *one,
                    const GdkRGBA *other)
{
  graphene_point3d_t a = to_oklab (one), b = to_oklab (other);

  return graphene_point3d_distance (&a, &b, NULL);
}

static void
test_tiles_up_to_2048_are_told_apart (void)
{
  for (int dark = FALSE; dark <= TRUE; dark++)
    {
      FwPalette *warm = fw_palette_get (FW_PALETTE_WARM, dark);

      for (guint rank = 2; rank <= 11; rank++)
        {
          for (guint lower = 1; lower < rank; lower++)
            g_assert_cmpfloat (measure_difference (fw_palette_get_tile (warm, rank),
                                                   fw_palette_get_tile (warm, lower)),
                               >=, rank >= 7 && lower >= 7 ? 0.08 : 0.05);
        }
    }

  for (FwPaletteName name = 0; name < FW_N_PALETTES; name++)
    {
      FwPalette     *dark = fw_palette_get (name, TRUE);
      const GdkRGBA *two = fw_palette_get_tile (dark, 1), *four = fw_palette_get_tile (dark, 2);

      g_assert_cmpfloat (measure_difference (two, four), >=, 0.05);
      g_assert_cmpfloat (measure_difference (two, fw_palette_get_color (dark, FW_COLOR_CELL)), >=, 0.2);
      g_assert_cmpfloat (measure_difference (four, fw_palette_get_color (dark, FW_COLOR_CELL)), >=, 0.2);
    }
}

static gboolean
shows_text (const char *text)
{
  g_autoptr (GPtrArray) labels = fw_test_window_find (window, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    {
      if (g_str_equal (gtk_label_get_text (labels->pdata[i]), text))
        return TRUE;
    }

  return FALSE;
}

static void
test_running_autoplay_shows_how_to_stop (void)
{
  begin_board ("2,0,0/0,0,0/0,0,2");
  gtk_widget_activate_action (GTK_WIDGET (window), "win.autoplay", NULL);
  g_assert_true (shows_text ("Stop"));

  gtk_widget_activate_action (GTK_WIDGET (window), "win.autoplay", NULL);
  g_assert_false (shows_text ("Stop"));
  g_assert_true (shows_text ("Resume"));
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tiles-page/cards-hide-no-tile", test_cards_hide_no_tile);
  g_test_add_func ("/tiles-page/points-stay-in-the-score-and-off-its-digits",
                   test_points_stay_in_the_score_and_off_its_digits);
  g_test_add_func ("/tiles-page/tiles-up-to-2048-are-told-apart",
                   test_tiles_up_to_2048_are_told_apart);
  g_test_add_func ("/tiles-page/running-autoplay-shows-how-to-stop",
                   test_running_autoplay_shows_how_to_stop);

  return fw_test_window_run_tests (&window);
}
