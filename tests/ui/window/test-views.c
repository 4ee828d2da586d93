/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the real window draws, read back as pixels. */

#include <math.h>

#include "fw-test-window.h"
#include "model/game/fw-maze-game.h"
#include "ui/theme/fw-theme.h"
#include "ui/tiles/fw-tile-painter.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

static FwWindow *window;

static void
begin_board (const char *text)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);
  FwBoard board;

  g_assert_true (fw_board_parse (text, &board, NULL));
  fw_setup_set_board (&setup, &board);
  fw_session_begin (window->session, &setup);
  fw_test_window_wait_for_frame (window);
}

static void
begin_code (const char *code)
{
  FwSetup setup;

  g_assert_true (fw_setup_parse_code (code, &setup, NULL));
  fw_session_begin (window->session, &setup);
  fw_test_window_wait_for_frame (window);
}

static void
move (const char *target)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.move", "s", target);
}

static void
set_animations (gboolean enabled)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", enabled, NULL);
}

/* The view as the next frame shows it. */
static cairo_surface_t *
photograph (void)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GtkWidget   *view = fw_page_get_view (window->page);
  g_autoptr (GskRenderNode) node = NULL;
  cairo_surface_t *picture;
  cairo_t         *cr;

  fw_test_window_wait_for_frame (window);
  GTK_WIDGET_GET_CLASS (view)->snapshot (view, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);

  picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gtk_widget_get_width (view),
                                        gtk_widget_get_height (view));
  cr = cairo_create (picture);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  return picture;
}

static gboolean
look_alike (cairo_surface_t *a,
            cairo_surface_t *b)
{
  return memcmp (cairo_image_surface_get_data (a), cairo_image_surface_get_data (b),
                 (gsize) cairo_image_surface_get_stride (a) * cairo_image_surface_get_height (a)) ==
         0;
}

/* The number of pixels of @color, and in @extent, unless NULL, the rectangle round them. */
static guint
find_color (cairo_surface_t *picture,
            const GdkRGBA   *color,
            GdkRectangle    *extent)
{
  guint32 wanted = 0xffu << 24 | lroundf (color->red * 255) << 16 |
                   lroundf (color->green * 255) << 8 | lroundf (color->blue * 255);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (picture);
  int            width = cairo_image_surface_get_width (picture);
  guint          count = 0;

  for (int i = 0; i < width * cairo_image_surface_get_height (picture); i++)
    {
      GdkRectangle pixel = { i % width, i / width, 1, 1 };

      if (pixels[i] == wanted && extent != NULL)
        gdk_rectangle_union (count > 0 ? extent : &pixel, &pixel, extent);
      count += pixels[i] == wanted;
    }

  return count;
}

static guint
count_on_screen (FwColor color)
{
  g_autoptr (cairo_surface_t) picture = photograph ();

  return find_color (picture, fw_palette_get_color (fw_theme_get_palette (), color), NULL);
}

static double
linearize (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
measure_contrast (const GdkRGBA *a,
                  const GdkRGBA *b)
{
  const GdkRGBA *colors[] = { a, b };
  double         light[2];

  for (guint i = 0; i < 2; i++)
    light[i] = 0.05 + 0.2126 * linearize (colors[i]->red) + 0.7152 * linearize (colors[i]->green) +
               0.0722 * linearize (colors[i]->blue);

  return MAX (light[0] / light[1], light[1] / light[0]);
}

static void
assert_color (const GdkRGBA *color,
              const char    *expected)
{
  GdkRGBA parsed;

  g_assert_true (gdk_rgba_parse (&parsed, expected));
  g_assert_cmpfloat_with_epsilon (color->red, parsed.red, 0.001);
  g_assert_cmpfloat_with_epsilon (color->green, parsed.green, 0.001);
  g_assert_cmpfloat_with_epsilon (color->blue, parsed.blue, 0.001);
}

static void
test_warm_and_distinct_tiles_have_their_contrast (void)
{
  for (int dark = FALSE; dark <= TRUE; dark++)
    {
      FwPalette *warm = fw_palette_get (FW_PALETTE_WARM, dark);
      FwPalette *distinct = fw_palette_get (FW_PALETTE_DISTINCT, dark);

      for (guint rank = 1; rank < FW_N_RANKS; rank++)
        {
          g_assert_cmpfloat (
              measure_contrast (fw_palette_get_tile (warm, rank), fw_palette_get_ink (warm, rank)),
              >=, 4.5);
          g_assert_cmpfloat (measure_contrast (fw_palette_get_tile (distinct, rank),
                                               fw_palette_get_ink (distinct, rank)),
                             >=, 7);

          /* In lightness, which every eye can see. */
          if (rank > 1)
            g_assert_cmpfloat (measure_contrast (fw_palette_get_tile (distinct, rank),
                                                 fw_palette_get_tile (distinct, rank - 1)),
                               >=, 3);

          for (guint lower = 1; lower < rank; lower++)
            g_assert_false (gdk_rgba_equal (fw_palette_get_tile (warm, rank),
                                            fw_palette_get_tile (warm, lower)));
        }
    }
}

static void
test_classic_has_the_original_colors (void)
{
  FwPalette *classic = fw_palette_get (FW_PALETTE_CLASSIC, FALSE);

  assert_color (fw_palette_get_color (classic, FW_COLOR_BOARD), "#bbada0");
  assert_color (fw_palette_get_color (classic, FW_COLOR_CELL), "#cdc1b4");
  assert_color (fw_palette_get_tile (classic, 1), "#eee4da");
  assert_color (fw_palette_get_tile (classic, 11), "#edc22e");
  assert_color (fw_palette_get_tile (classic, 12), "#3c3a32");
  assert_color (fw_palette_get_ink (classic, 2), "#776e65");
  assert_color (fw_palette_get_ink (classic, 3), "#f9f6f2");
  assert_color (fw_palette_get_tile (fw_palette_get (FW_PALETTE_CLASSIC, TRUE), 11), "#edc22e");
  assert_color (fw_palette_get_tile (fw_palette_get (FW_PALETTE_CLASSIC, TRUE), 12), "#14120f");
}

static void
test_big_number_fits_its_tile_on_one_line (void)
{
  FwPalette *palette = fw_theme_get_palette ();
  g_autoptr (cairo_surface_t) picture = NULL;
  GdkRectangle tile = { 0 }, ink = { 0 };

  set_animations (FALSE);
  begin_board ("131072,131072,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  move ("left");
  picture = photograph ();
  find_color (picture, fw_palette_get_tile (palette, 18), &tile);
  find_color (picture, fw_palette_get_ink (palette, 18), &ink);

  g_assert_cmpint (ink.x, >, tile.x + tile.width / 20);
  g_assert_cmpint (ink.x + ink.width, <, tile.x + tile.width - tile.width / 20);
  g_assert_cmpint (ink.height, >=, 12);
  g_assert_cmpint (ink.width, >, 4L * ink.height);
}

/* One tile, written out as GTK's inspector would. */
static char *
describe_tile (guint rank,
               float scale)
{
  GtkSnapshot  *snapshot = gtk_snapshot_new ();
  FwTilePainter painter = { 0 };
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GBytes) bytes = NULL;

  fw_tile_painter_begin (&painter, snapshot, GTK_WIDGET (window), fw_theme_get_palette (),
                         (FwSize){ 4, 4 });
  fw_tile_painter_draw_tile (&painter, snapshot, rank, GRAPHENE_POINT_INIT_ZERO, scale);
  fw_tile_painter_clear (&painter);
  node = gtk_snapshot_free_to_node (snapshot);
  bytes = gsk_render_node_serialize (node);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

/* Text would stay in the caches of Pango and cairo, once for each scale. */
static void
test_popping_tile_is_drawn_from_a_picture (void)
{
  for (guint rank = 1; rank <= 17; rank += 4)
    {
      g_autofree char *still = describe_tile (rank, 1);
      g_autofree char *popping = describe_tile (rank, 1.07f);

      g_assert_nonnull (strstr (still, "font:"));
      g_assert_null (strstr (popping, "font:"));
      g_assert_nonnull (strstr (popping, "texture:"));
    }
}

static void
test_next_frame_shows_the_move_beginning (void)
{
  FwPalette *palette = fw_theme_get_palette ();
  g_autoptr (cairo_surface_t) before = NULL;
  g_autoptr (cairo_surface_t) after = NULL;
  GdkRectangle from = { 0 }, to = { 0 };

  set_animations (FALSE);
  begin_board ("64,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0");
  before = photograph ();
  set_animations (TRUE);
  move ("right");
  after = photograph ();

  find_color (before, fw_palette_get_tile (palette, 6), &from);
  find_color (after, fw_palette_get_tile (palette, 6), &to);
  g_assert_cmpint (to.x, >, from.x);
}

static void
assert_move_is_instant (void)
{
  g_autoptr (cairo_surface_t) first = NULL;
  g_autoptr (cairo_surface_t) still = NULL;

  begin_board ("64,0,0,64/0,0,0,0/0,0,0,0/0,0,0,0");
  move ("right");
  first = photograph ();
  fw_game_seek (fw_session_get_game (window->session), 0);
  fw_game_seek (fw_session_get_game (window->session), 1);
  still = photograph ();

  g_assert_true (look_alike (first, still));
}

static void
test_nothing_moves_with_animations_off (void)
{
  set_animations (FALSE);
  assert_move_is_instant ();
}

static void
test_nothing_moves_with_reduced_motion (void)
{
  GtkSettings *settings = gtk_settings_get_default ();

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings),
                                    "gtk-interface-reduced-motion") == NULL)
    {
      g_test_skip ("GTK has this setting from 4.22");
      return;
    }

  set_animations (TRUE);
  g_object_set (settings, "gtk-interface-reduced-motion", 1, NULL);
  assert_move_is_instant ();
  g_object_set (settings, "gtk-interface-reduced-motion", 0, NULL);
}

static void
test_boards_do_not_mirror (void)
{
  static const char *const codes[] = { "2048-4x4-42", "maze-8x8-1" };

  set_animations (FALSE);

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      g_autoptr (cairo_surface_t) left_to_right = NULL;
      g_autoptr (cairo_surface_t) right_to_left = NULL;

      begin_code (codes[i]);
      left_to_right = photograph ();
      gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
      right_to_left = photograph ();
      gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);

      g_assert_true (look_alike (left_to_right, right_to_left));
    }
}

static void
test_paused_maze_is_covered (void)
{
  begin_code ("maze-10x10-1");
  g_assert_cmpuint (count_on_screen (FW_COLOR_PLAYER), >, 0);
  fw_session_set_paused (window->session, TRUE);
  g_assert_cmpuint (count_on_screen (FW_COLOR_PLAYER) + count_on_screen (FW_COLOR_FLOOR), ==, 0);
}

static void
test_trail_hint_and_solution_are_drawn (void)
{
  FwMazeGame *game;
  guint       hinted;

  set_animations (FALSE);
  begin_code ("maze-20x20-1");
  game = FW_MAZE_GAME (fw_session_get_game (window->session));
  g_assert_cmpuint (count_on_screen (FW_COLOR_TRAIL) + count_on_screen (FW_COLOR_GUIDE), ==, 0);

  move ("run-down");
  g_assert_cmpuint (count_on_screen (FW_COLOR_TRAIL), >, 0);
  g_assert_cmpuint (count_on_screen (FW_COLOR_ABANDONED), ==, 0);

  fw_game_seek (FW_GAME (game), 3);
  move ("up");
  move ("up");
  g_assert_cmpuint (count_on_screen (FW_COLOR_ABANDONED), >, 0);

  fw_maze_game_show_hint (game);
  hinted = count_on_screen (FW_COLOR_GUIDE);
  fw_maze_game_show_solution (game);
  g_assert_cmpuint (hinted, >, 0);
  g_assert_cmpuint (count_on_screen (FW_COLOR_GUIDE), >, hinted);
}

static void
test_fog_lifts_along_the_way (void)
{
  guint at_first;

  set_animations (FALSE);
  begin_code ("maze-10x10-1-fog");
  at_first = count_on_screen (FW_COLOR_FLOOR);
  g_assert_cmpuint (count_on_screen (FW_COLOR_FOG), >, 5 * (guint64) at_first);

  move ("run-down");
  g_assert_cmpuint (count_on_screen (FW_COLOR_FLOOR), >, at_first);
}

static void
test_each_style_has_fog_trail_and_guides (void)
{
  static const struct
  {
    const char *code;
    FwColor     fog, trail;
  } styles[] = {
    { "maze-20x20-3-fog-branching", FW_COLOR_FOG, FW_COLOR_TRAIL },
    { "maze-12x12-7-fog-ice", FW_COLOR_ICE_FOG, FW_COLOR_ICE_TRAIL },
    { "maze-20x20-3-fog-gems", FW_COLOR_FOG, FW_COLOR_TRAIL },
  };

  set_animations (FALSE);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      FwMazeGame *game;
      FwDirection best;
      guint       fog, hinted;

      begin_code (styles[i].code);
      game = FW_MAZE_GAME (fw_session_get_game (window->session));
      fog = count_on_screen (styles[i].fog);

      for (guint step = 0; step < 6 && fw_maze_game_find_best_move (game, &best); step++)
        fw_game_move (FW_GAME (game), best, FW_PRESS_STEP);
      g_assert_cmpuint (count_on_screen (styles[i].fog), <, fog);
      g_assert_cmpuint (count_on_screen (styles[i].trail), >, 0);

      fw_maze_game_show_hint (game);
      hinted = count_on_screen (FW_COLOR_GUIDE);
      fw_maze_game_show_solution (game);
      g_assert_cmpuint (hinted, >, 0);
      g_assert_cmpuint (count_on_screen (FW_COLOR_GUIDE), >, hinted);
    }
}

static void
test_numbers_leave_small_gems_in_sight (void)
{
  guint bare;

  begin_code ("maze-35x35-3-gems");
  bare = count_on_screen (FW_COLOR_GEM);
  fw_maze_game_show_solution (FW_MAZE_GAME (fw_session_get_game (window->session)));
  g_assert_cmpuint (count_on_screen (FW_COLOR_GEM), >, bare * 9 / 10);
}

static void
test_large_maze_is_zoomed_and_points_to_the_goal (void)
{
  FwPalette *palette = fw_theme_get_palette ();
  g_autoptr (cairo_surface_t) picture = NULL;
  GdkRectangle player = { 0 }, pointer = { 0 }, both = { 0 };
  cairo_t     *cr;

  begin_code ("maze-200x200-1");
  picture = photograph ();

  /* The map, at the top right, shows the player again. Then it is painted out. */
  find_color (picture, fw_palette_get_color (palette, FW_COLOR_PLAYER), &both);
  g_assert_cmpint (both.width, >, 200);
  cr = cairo_create (picture);
  cairo_rectangle (cr, 200, 0, 2000, 200);
  cairo_fill (cr);
  cairo_destroy (cr);
  cairo_surface_flush (picture);

  find_color (picture, fw_palette_get_color (palette, FW_COLOR_PLAYER), &player);
  find_color (picture, fw_palette_get_color (palette, FW_COLOR_GOAL), &pointer);

  g_assert_cmpint (player.width, >=, 12);
  g_assert_cmpint (pointer.x, >, player.x + 200);
  g_assert_cmpint (ABS (pointer.x - pointer.y), <, 8);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/views/warm-and-distinct-tiles-have-their-contrast",
                   test_warm_and_distinct_tiles_have_their_contrast);
  g_test_add_func ("/views/classic-has-the-original-colors", test_classic_has_the_original_colors);
  g_test_add_func ("/views/big-number-fits-its-tile-on-one-line",
                   test_big_number_fits_its_tile_on_one_line);
  g_test_add_func ("/views/popping-tile-is-drawn-from-a-picture",
                   test_popping_tile_is_drawn_from_a_picture);
  g_test_add_func ("/views/next-frame-shows-the-move-beginning",
                   test_next_frame_shows_the_move_beginning);
  g_test_add_func ("/views/nothing-moves-with-animations-off",
                   test_nothing_moves_with_animations_off);
  g_test_add_func ("/views/nothing-moves-with-reduced-motion",
                   test_nothing_moves_with_reduced_motion);
  g_test_add_func ("/views/boards-do-not-mirror", test_boards_do_not_mirror);
  g_test_add_func ("/views/paused-maze-is-covered", test_paused_maze_is_covered);
  g_test_add_func ("/views/trail-hint-and-solution-are-drawn",
                   test_trail_hint_and_solution_are_drawn);
  g_test_add_func ("/views/fog-lifts-along-the-way", test_fog_lifts_along_the_way);
  g_test_add_func ("/views/each-style-has-fog-trail-and-guides",
                   test_each_style_has_fog_trail_and_guides);
  g_test_add_func ("/views/numbers-leave-small-gems-in-sight",
                   test_numbers_leave_small_gems_in_sight);
  g_test_add_func ("/views/large-maze-is-zoomed-and-points-to-the-goal",
                   test_large_maze_is_zoomed_and_points_to_the_goal);

  return fw_test_window_run_tests (&window);
}
