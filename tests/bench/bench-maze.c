/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The processor time to make a maze and walk its solution, in each style. */

#include <time.h>

#include "core/maze/fw-maze.h"
#include "fw-times.h"

static void
time_maze (GArray *times,
           FwSize  size,
           FwStyle style,
           guint64 seed)
{
  clock_t start = clock ();
  g_autoptr (FwMaze) maze = fw_maze_new (size, style, seed);
  FwPlace place = fw_maze_get_start (maze);
  gint64  time;

  while (fw_maze_advance (maze, &place, NULL))
    continue;
  g_assert (fw_maze_is_solved (maze, place));

  time = (gint64) (clock () - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC;
  g_array_append_val (times, time);
}

static void
time_style (FwStyle style)
{
  g_autoptr (GArray) times = fw_times_new ();
  g_autofree char *small = g_strdup_printf (
      "Every %s maze up to 35x35, made and solved (target 20 ms)", fw_style_to_string (style));
  g_autofree char *largest = g_strdup_printf ("A 200x200 %s maze, made and solved (target 200 ms)",
                                              fw_style_to_string (style));

  for (guint cols = fw_style_get_min_side (style); cols <= 35; cols++)
    {
      for (guint rows = fw_style_get_min_side (style); rows <= 35; rows++)
        time_maze (times, (FwSize){ cols, rows }, style, times->len);
    }
  fw_times_print (times, small);

  for (guint seed = 0; seed < 50; seed++)
    time_maze (times, (FwSize){ FW_MAZE_MAX_SIDE, FW_MAZE_MAX_SIDE }, style, seed);
  fw_times_print (times, largest);
}

int
main (void)
{
  for (FwStyle style = 0; style < FW_N_STYLES; style++)
    time_style (style);

  return 0;
}
