/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The processor time to compose a frame of the maze after a move, with the solution on show, in a
 * maze that just overflows the window and in the largest. It needs a display. */

#include <time.h>

#include "fw-test-window.h"
#include "fw-times.h"
#include "ui/maze/fw-maze-view.h"

#define N_FRAMES 1000

static void
time_frames (FwWindow *window,
             FwStyle   style,
             guint     side)
{
  g_autoptr (GArray) times = fw_times_new ();
  g_autofree char *what =
      g_strdup_printf ("A frame of a %ux%u %s maze", side, side, fw_style_to_string (style));
  FwSetup     setup = fw_setup_default (FW_KIND_MAZE, 1);
  FwMazeGame *game;
  GtkWidget  *view;
  FwDirection direction;

  setup.rules.size = (FwSize){ side, side };
  setup.rules.style = style;
  fw_session_begin (window->session, &setup);
  fw_test_window_wait_for_frame (window);
  game = FW_MAZE_GAME (fw_session_get_game (window->session));
  view = fw_page_get_view (window->page);
  fw_maze_game_show_solution (game);

  while (times->len < N_FRAMES)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      clock_t      start;
      gint64       time;

      if (fw_maze_get_distance (fw_maze_game_get_maze (game), fw_maze_game_get_place (game)) == 1)
        fw_game_seek (FW_GAME (game), 0);
      fw_maze_game_find_best_move (game, &direction);
      fw_game_move (FW_GAME (game), direction, FW_PRESS_STEP);

      start = clock ();
      GTK_WIDGET_GET_CLASS (view)->snapshot (view, snapshot);
      gsk_render_node_unref (gtk_snapshot_free_to_node (snapshot));
      time = (gint64) (clock () - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC;
      g_array_append_val (times, time);
    }

  fw_times_print (times, what);
}

static void
run (FwWindow *window)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);

  for (FwStyle style = 0; style < FW_N_STYLES; style++)
    {
      time_frames (window, style, 60);
      time_frames (window, style, FW_MAZE_MAX_SIDE);
    }
}

int
main (void)
{
  return fw_test_window_run (run);
}
