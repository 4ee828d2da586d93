/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times inside the real window: a frame's layout and snapshot, a hint, opening the history, and the
 * longest stalls.
 *
 * `bench-window FOLDER` uses the games that `bench-history FOLDER` has left there. With --upgrade it
 * deletes their database first, and times only the upgrade with which the window then begins. */

#include <glib/gstdio.h>

#include "fw-test-window.h"
#include "fw-times.h"
#include "model/game/fw-maze-game.h"
#include "ui/history/fw-history-row.h"

#define N_FRAMES 1500
#define FRAMES_A_MOVE 5
#define N_OPENINGS 9

static struct
{
  void (*snapshot) (GtkWidget *, GtkSnapshot *);
  gint64  began;
  gint64  laid_out;
  GArray *times;
} frame;

/* How long the main loop has gone without polling for input. */
static struct
{
  gint64 woke;
  gint64 longest;
} stall;

static int
timed_poll (GPollFD *descriptors,
            guint    n_descriptors,
            int      timeout)
{
  int result;

  stall.longest = MAX (stall.longest, g_get_monotonic_time () - stall.woke);
  result = g_poll (descriptors, n_descriptors, timeout);
  stall.woke = g_get_monotonic_time ();

  return result;
}

static void
watch_stalls (void)
{
  stall.woke = g_get_monotonic_time ();
  g_main_context_set_poll_func (NULL, timed_poll);
}

static void
print_stall (const char *what)
{
  g_print ("The longest stall %s: %.1f ms\n", what, stall.longest / 1e3);
  stall.longest = 0;
}

static void
begin_cb (void)
{
  frame.began = frame.laid_out = g_get_monotonic_time ();
}

static void
laid_out_cb (void)
{
  frame.laid_out = g_get_monotonic_time ();
}

/* Stands in for the window's own, which takes in every widget. Rendering comes after it. */
static void
timed_snapshot (GtkWidget   *widget,
                GtkSnapshot *snapshot)
{
  gint64 start = g_get_monotonic_time ();

  frame.snapshot (widget, snapshot);
  fw_times_add (frame.times, start - (frame.laid_out - frame.began));
}

static FwGame *
begin_code (FwWindow   *window,
            const char *code)
{
  FwSetup setup;

  fw_setup_parse_code (code, &setup, NULL);
  fw_session_begin (window->session, &setup);

  return fw_session_get_game (window->session);
}

static void
make_move (FwGame *game,
           guint   number)
{
  FwDirection direction = number % FW_N_DIRECTIONS;

  if (FW_IS_MAZE_GAME (game))
    fw_maze_game_find_best_move (FW_MAZE_GAME (game), &direction);

  if (fw_game_get_status (game) & FW_STATUS_OVER)
    fw_game_seek (game, 0);
  else
    fw_game_move (game, direction, FW_PRESS_STEP);
}

static void
time_frames (FwWindow   *window,
             const char *code,
             guint       n_moves_before)
{
  FwGame          *game = begin_code (window, code);
  g_autofree char *what =
      g_strdup_printf ("Layout and snapshot of a frame, %s after %u keys", code, n_moves_before);

  for (guint i = 0; i < n_moves_before; i++)
    make_move (game, i);

  fw_test_window_wait_for_frame (window);
  g_array_set_size (frame.times, 0);

  for (guint i = 0; frame.times->len < N_FRAMES; i++)
    {
      if (i % FRAMES_A_MOVE == 0)
        make_move (game, i / FRAMES_A_MOVE);
      fw_test_window_wait_for_frame (window);
    }

  fw_times_print (frame.times, what);
}

/* Asks for the Daily Game at once, and plays it until the index has all the games. */
static void
time_upgrade (FwWindow *window)
{
  FwStore *store = fw_session_get_store (window->session);
  gint64   start = g_get_monotonic_time ();

  watch_stalls ();
  g_action_group_activate_action (G_ACTION_GROUP (window), "daily", NULL);
  while (fw_session_get_loading (window->session))
    g_main_context_iteration (NULL, TRUE);
  g_print ("Until there is a game, in an upgrade: %.0f ms\n", (g_get_monotonic_time () - start) / 1e3);

  fw_store_scan (store);
  for (guint i = 0; fw_store_is_scanning (store); i++)
    {
      if (i % FRAMES_A_MOVE == 0)
        make_move (fw_session_get_game (window->session), i / FRAMES_A_MOVE);
      fw_test_window_wait_for_frame (window);
    }

  print_stall ("in an upgrade, with Ctrl+D and moves");
}

static void
spoken_cb (gboolean *is_told)
{
  *is_told = TRUE;
}

/* The first one loads the weights. */
static void
time_hints (FwWindow   *window,
            const char *code)
{
  g_autoptr (GArray) times = fw_times_new ();
  g_autofree char *what = g_strdup_printf ("From Hint to the frame that shows it, %s", code);
  FwGame          *game = begin_code (window, code);
  static gboolean  is_told;

  /* A hint is spoken as it is shown. */
  g_signal_connect_swapped (window->page, "speak", G_CALLBACK (spoken_cb), &is_told);

  for (guint i = 0; i < 60 && !(fw_game_get_status (game) & FW_STATUS_OVER); i++)
    {
      gint64 start = g_get_monotonic_time ();

      is_told = FALSE;
      g_action_group_activate_action (G_ACTION_GROUP (window), "hint", NULL);
      while (!is_told)
        g_main_context_iteration (NULL, TRUE);
      fw_test_window_wait_for_frame (window);
      fw_times_add (times, start);

      for (FwDirection direction = i % 2; !fw_game_move (game, direction, FW_PRESS_STEP);)
        direction = (direction + 1) % FW_N_DIRECTIONS;
    }

  fw_times_print (times, what);
}

static void
wait_for_frames (FwWindow *window,
                 guint     n_frames)
{
  for (guint i = 0; i < n_frames; i++)
    fw_test_window_wait_for_frame (window);
}

static gboolean
shows_rows (FwWindow *window)
{
  g_autoptr (GPtrArray) rows = fw_test_window_find (window, FW_TYPE_HISTORY_ROW);

  return rows->len > 0;
}

static void
time_history (FwWindow *window)
{
  g_autoptr (GArray) times = fw_times_new ();

  for (guint i = 0; i < N_OPENINGS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      gtk_widget_activate_action (GTK_WIDGET (window), "win.history", NULL);
      while (!shows_rows (window))
        g_main_context_iteration (NULL, TRUE);
      fw_test_window_wait_for_frame (window);
      fw_times_add (times, start);

      /* Until the rest of the games, and of the rows, have come. */
      wait_for_frames (window, 60);

      /* As between two keys, the window gets to poll. */
      g_main_context_iteration (NULL, FALSE);
      fw_window_close_page (window);
      g_main_context_iteration (NULL, FALSE);
      wait_for_frames (window, 30);
    }

  fw_times_print (times, "From Past Games to the frame that lists the newest games");
}

static void
browse_history (FwWindow *window)
{
  static const char *const orders[] = { "result", "date" };
  g_autoptr (GPtrArray) lists = NULL;
  GtkAdjustment *scroll;
  GtkWidget     *filter;

  gtk_widget_activate_action (GTK_WIDGET (window), "win.history", NULL);
  wait_for_frames (window, 90);
  lists = fw_test_window_find (window, GTK_TYPE_GRID_VIEW);
  scroll = gtk_scrollable_get_vadjustment (lists->pdata[0]);
  filter = gtk_widget_get_first_child (fw_page_get_tools (window->page));

  for (guint i = 1; i <= N_OPENINGS; i++)
    {
      gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll) * i / (N_OPENINGS + 1));
      wait_for_frames (window, 10);
    }
  print_stall ("in jumping through the list");

  for (guint i = 0; i < N_OPENINGS; i++)
    {
      gtk_widget_activate_action (filter, "filter.order", "s", orders[i % 2]);
      wait_for_frames (window, 40);
    }
  print_stall ("in sorting it");

  fw_window_close_page (window);
  wait_for_frames (window, 10);
}

static void
visit_pages (FwWindow *window)
{
  static const char *const actions[] = { "statistics", "today", "learn" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autofree char *what = g_strdup_printf ("after the action `%s`", actions[i]);

      g_action_group_activate_action (G_ACTION_GROUP (window), actions[i], NULL);
      wait_for_frames (window, 120);
      fw_window_close_page (window);
      wait_for_frames (window, 10);
      print_stall (what);
    }
}

static void
run (FwWindow *window)
{
  GdkFrameClock  *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  GtkWidgetClass *widget_class = GTK_WIDGET_GET_CLASS (window);

  /* First, while its fonts, icons and classes are still to be loaded. */
  watch_stalls ();
  time_history (window);
  print_stall ("in Past Games");
  browse_history (window);
  visit_pages (window);
  time_hints (window, "2048-4x4-1");
  time_hints (window, "2048-9x9-1");

  frame.times = fw_times_new ();
  frame.snapshot = widget_class->snapshot;
  widget_class->snapshot = timed_snapshot;
  g_signal_connect (clock, "before-paint", begin_cb, NULL);
  g_signal_connect_after (clock, "update", laid_out_cb, NULL);
  g_signal_connect_after (clock, "layout", laid_out_cb, NULL);

  time_frames (window, "2048-9x9-1", 20000);
  time_frames (window, "maze-20x20-1", 0);
  time_frames (window, "maze-200x200-1", 0);
  time_frames (window, "maze-200x200-1", 3000);
}

static void
forget_database (const char *data)
{
  static const char *const names[] = { "player.db", "player.db-wal", "player.db.backup" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (data, "fourways", names[i], NULL);

      g_unlink (path);
    }
}

int
main (int    argc,
      char **argv)
{
  gboolean         is_upgrade = argc == 3 && g_str_equal (argv[1], "--upgrade");
  g_autofree char *data = NULL;

  if (argc != 2 && !is_upgrade)
    {
      g_printerr ("Usage: bench-window [--upgrade] FOLDER\n");
      return EXIT_FAILURE;
    }

  data = g_build_filename (argv[argc - 1], "data", NULL);
  g_setenv ("XDG_DATA_HOME", data, TRUE);
  if (is_upgrade)
    forget_database (data);

  return fw_test_window_run (is_upgrade ? time_upgrade : run);
}
