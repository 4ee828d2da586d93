/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the maze's view shows, where a test from outside cannot see it. */

#include <math.h>

#include "fw-test-window.h"
#include "ui/maze/fw-maze-view.h"
#include "ui/theme/fw-theme.h"

static FwWindow *window;

static FwMazeView *
begin_code (const char *code)
{
  FwSetup setup;

  g_assert_true (fw_setup_parse_code (code, &setup, NULL));
  fw_session_begin (window->session, &setup);
  fw_test_window_wait_for_frame (window);

  return FW_MAZE_VIEW (fw_page_get_view (window->page));
}

static void
solve (FwMazeView *view,
       guint       n_moves)
{
  FwMazeGame *game = fw_maze_view_get_visible_game (view);
  FwDirection direction;

  for (guint i = 0; i < n_moves && fw_maze_game_find_best_move (game, &direction); i++)
    fw_game_move (FW_GAME (game), direction, FW_PRESS_STEP);
}

/* The map's image as the view would draw it now, or NULL without a map. Free it with g_free(). */
static guint32 *
download_map (FwMazeView *view)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (view)->snapshot (GTK_WIDGET (view), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      GskRenderNode *child = gsk_container_node_get_child (node, i);
      GdkTexture    *texture;
      guint32       *texels;
      gsize          width;

      if (gsk_render_node_get_node_type (child) != GSK_TEXTURE_NODE)
        continue;

      texture = gsk_texture_node_get_texture (child);
      width = gdk_texture_get_width (texture);
      texels = g_new (guint32, width * gdk_texture_get_height (texture));
      gdk_texture_download (texture, (guchar *) texels, width * sizeof (guint32));

      return texels;
    }

  return NULL;
}

/* The maze is too large for walls on its map, so there is a texel a cell. */
static void
assert_map_shows_what_was_seen (FwMazeView *view)
{
  FwMazeGame         *game = fw_maze_view_get_visible_game (view);
  const GdkRGBA      *fog = fw_palette_get_color (fw_theme_get_palette (), FW_COLOR_FOG);
  g_autofree guint32 *texels = download_map (view);
  guint32             foggy = 0xffu << 24 | lroundf (fog->red * 255) << 16 |
                  lroundf (fog->green * 255) << 8 |
                  lroundf (fog->blue * 255);

  g_assert_nonnull (texels);
  for (guint cell = 0; cell < 100 * 100; cell++)
    g_assert_cmpint (texels[cell] != foggy, ==,
                     fw_walk_was_seen (fw_maze_game_get_walk (game), cell,
                                       fw_game_get_move_count (FW_GAME (game))));
}

static void
test_map_gives_nothing_away_under_fog (void)
{
  FwMazeView *view = begin_code ("maze-100x100-1-fog-branching");

  assert_map_shows_what_was_seen (view);
  solve (view, 200);
  assert_map_shows_what_was_seen (view);
  fw_game_seek (fw_session_get_game (window->session), 50);
  assert_map_shows_what_was_seen (view);
}

static gboolean
has_map (FwMazeView *view)
{
  g_autofree guint32 *texels = download_map (view);

  return texels != NULL;
}

static void
test_zoom_has_limits_and_brings_the_map (void)
{
  FwMazeView *view = begin_code ("maze-20x20-1-gems");
  int         fitting = fw_maze_view_get_camera (view).cell;

  gtk_widget_activate_action (GTK_WIDGET (view), "page.zoom-out", NULL);
  g_assert_cmpint (fw_maze_view_get_camera (view).cell, ==, fitting);
  g_assert_false (has_map (view));

  for (guint i = 0; i < 20; i++)
    gtk_widget_activate_action (GTK_WIDGET (view), "page.zoom-in", NULL);
  g_assert_cmpint (fw_maze_view_get_camera (view).cell, ==, 96);
  g_assert_true (has_map (view));

  gtk_widget_activate_action (GTK_WIDGET (view), "page.zoom-reset", NULL);
  g_assert_cmpint (fw_maze_view_get_camera (view).cell, ==, fitting);
}

/* The test desktop has no touchscreen, so this stands in for GTK's gesture. */
static void
test_pinch_zooms (void)
{
  FwMazeView *view = begin_code ("maze-100x100-1-ice");
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (GTK_WIDGET (view));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (!GTK_IS_GESTURE_ZOOM (controller))
        continue;

      g_signal_emit_by_name (controller, "begin", NULL);
      for (guint step = 101; step <= 150; step++)
        g_signal_emit_by_name (controller, "scale-changed", step / 100.0);
    }

  g_assert_cmpint (fw_maze_view_get_camera (view).cell, ==, 36);
}

static void
test_view_follows_the_player_unless_held (void)
{
  FwMazeView  *view = begin_code ("maze-200x200-2-branching");
  FwMazeCamera before, after;

  solve (view, 600);
  before = fw_maze_view_get_camera (view);
  fw_maze_view_set_held (view, TRUE);
  solve (view, 40);
  after = fw_maze_view_get_camera (view);
  g_assert_true (graphene_rect_equal (&before.visible, &after.visible));

  fw_maze_view_set_held (view, FALSE);
  after = fw_maze_view_get_camera (view);
  g_assert_false (graphene_rect_equal (&before.visible, &after.visible));
}

static void
run_tests (FwWindow *shown)
{
  window = shown;
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  if (g_test_run () != 0)
    exit (EXIT_FAILURE);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/maze-view/map-gives-nothing-away-under-fog",
                   test_map_gives_nothing_away_under_fog);
  g_test_add_func ("/maze-view/zoom-has-limits-and-brings-the-map",
                   test_zoom_has_limits_and_brings_the_map);
  g_test_add_func ("/maze-view/pinch-zooms", test_pinch_zooms);
  g_test_add_func ("/maze-view/follows-the-player-unless-held",
                   test_view_follows_the_player_unless_held);

  return fw_test_window_run (run_tests);
}
