/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board keeps its place whatever comes and goes, and the bars get the room that they need. */

#include "fw-test-window.h"
#include "model/fw-problems.h"
#include "model/game/fw-maze-game.h"
#include "ui/hint/fw-hint-card.h"
#include "ui/tiles/fw-board-view.h"

static FwWindow *window;

static void
activate (const char *action)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action, NULL);
}

static void
test_daily_bar_has_room_when_begun_from_another_page (void)
{
  activate ("new-game");
  activate ("learn");
  activate ("daily");
  fw_test_window_wait_for_frame (window);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (window->side_bin)), >, 30);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window->side_bin)), >, 300);
}

/* Where the tiles or the maze lie in the window. */
static char *
locate_board (void)
{
  GtkWidget      *view;
  graphene_rect_t bounds;
  GdkRectangle    tiles = { 0 };

  fw_test_window_wait_for_frame (window);
  view = fw_page_get_view (window->page);
  g_assert_true (gtk_widget_compute_bounds (view, GTK_WIDGET (window), &bounds));
  if (FW_IS_BOARD_VIEW (view))
    tiles = fw_board_view_get_layout (FW_BOARD_VIEW (view))->bounds;

  return g_strdup_printf ("%g×%g at %g,%g with %d×%d at %d,%d", bounds.size.width,
                          bounds.size.height, bounds.origin.x, bounds.origin.y, tiles.width,
                          tiles.height, tiles.x, tiles.y);
}

static void
assert_board_is_at (const char *place)
{
  g_autofree char *now = locate_board ();

  g_assert_cmpstr (now, ==, place);
}

static void
begin (const char *text)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);
  FwBoard board;

  if (fw_board_parse (text, &board, NULL))
    fw_setup_set_board (&setup, &board);
  else
    g_assert_true (fw_setup_parse_code (text, &setup, NULL));

  fw_session_begin (window->session, &setup);
}

static gboolean
shows_hint (void)
{
  g_autoptr (GPtrArray) cards = fw_test_window_find (window, FW_TYPE_HINT_CARD);

  return cards->len > 0;
}

static void
assert_notices_leave_board_at (const char *place)
{
  g_autofree char *problem = g_strnfill (3000, 'x');

  fw_problems_tell (problem);
  assert_board_is_at (place);
  fw_banner_remove (window->banner, problem);

  fw_window_show_toast (window, "Game saved", NULL, NULL);
  assert_board_is_at (place);
  fw_window_show_toast (window,
                        "This game has reached ten million moves, the most that a game can hold.",
                        NULL, NULL);
  assert_board_is_at (place);
}

static void
assert_tiles_keep_their_place (void)
{
  g_autofree char *place = NULL;

  begin ("2048-4x4-42");
  place = locate_board ();
  assert_notices_leave_board_at (place);
  activate ("daily");
  assert_board_is_at (place);
  activate ("autoplay");
  assert_board_is_at (place);

  begin ("1024,1024,0,0/8,16,32,64/16,32,64,128/32,64,128,256");
  activate ("hint");
  fw_test_window_wait_until (window, shows_hint ());
  assert_board_is_at (place);
  fw_window_move (window, "left");
  g_assert_cmpint (fw_game_get_status (fw_window_get_game (window)), ==, FW_STATUS_WON);
  assert_board_is_at (place);

  begin ("0,512,4,8/8,16,32,64/16,32,64,128/32,64,128,256");
  fw_window_move (window, "left");
  g_assert_cmpint (fw_game_get_status (fw_window_get_game (window)), ==, FW_STATUS_OVER);
  assert_board_is_at (place);
}

static void
assert_maze_keeps_its_place (void)
{
  g_autofree char *place = NULL;
  FwDirection      best;

  begin ("maze-3x3-1-branching");
  place = locate_board ();
  assert_notices_leave_board_at (place);

  fw_session_play_level (window->session, 0);
  activate ("hint");
  assert_board_is_at (place);
  while (fw_maze_game_find_best_move (FW_MAZE_GAME (fw_window_get_game (window)), &best))
    fw_window_move (window, fw_direction_to_string (best));
  assert_board_is_at (place);
}

static void
test_board_keeps_its_place (void)
{
  static const GtkRequisition sizes[] = { { 370, 640 }, { 1400, 900 }, { 600, 700 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      /* The size includes the frame that GTK draws where there is no compositor. */
      gtk_window_set_default_size (GTK_WINDOW (window), sizes[i].width, sizes[i].height);
      fw_test_window_wait_until (
          window, ABS (gtk_widget_get_width (GTK_WIDGET (window)) - sizes[i].width) <= 12);
      assert_tiles_keep_their_place ();
      assert_maze_keeps_its_place ();
    }
}

static void
test_problem_is_told_in_one_place_until_it_is_dismissed (void)
{
  g_autoptr (GPtrArray) labels = NULL;
  g_autoptr (GPtrArray) buttons = NULL;

  fw_problems_tell ("A file is damaged.");
  fw_problems_tell ("The disk is full.\nIts name is <b>.");
  fw_problems_tell ("A file is damaged.");
  fw_test_window_wait_for_frame (window);
  labels = fw_test_window_find (window->banner, GTK_TYPE_LABEL);
  g_assert_cmpstr (gtk_label_get_text (labels->pdata[0]), ==,
                   "The disk is full. Its name is <b>. · A file is damaged.");

  buttons = fw_test_window_find (window->banner, GTK_TYPE_BUTTON);
  g_signal_emit_by_name (buttons->pdata[buttons->len - 1], "clicked");
  g_assert_false (gtk_widget_get_visible (GTK_WIDGET (window->banner)));
  g_assert_cmpfloat (gtk_widget_get_opacity (window->game_bar), ==, 1);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layout/daily-bar-has-room-when-begun-from-another-page",
                   test_daily_bar_has_room_when_begun_from_another_page);
  g_test_add_func ("/layout/board-keeps-its-place", test_board_keeps_its_place);
  g_test_add_func ("/layout/problem-is-told-in-one-place-until-it-is-dismissed",
                   test_problem_is_told_in_one_place_until_it_is_dismissed);

  return fw_test_window_run_tests (&window);
}
