/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game of a million moves on the largest board: opening it, and a move, an undo and a seek. */

#include <glib/gstdio.h>

#include "fw-model-fixture.h"
#include "fw-times.h"
#include "model/store/fw-game-file.h"

#define N_MOVES 1000000
#define N_OPENINGS 9
#define N_STEPS 2000

static void
time_opening (FwGame *game)
{
  g_autoptr (GArray) times = fw_times_new ();
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GFile) file = g_file_new_tmp ("XXXXXX.fourways", &stream, NULL);

  g_assert_true (fw_game_file_save (file, fw_game_get_record (game), NULL));

  for (guint i = 0; i < N_OPENINGS; i++)
    {
      gint64 start = g_get_monotonic_time ();
      g_autoptr (FwGame) opened = fw_game_file_load (file, NULL, NULL);

      fw_times_add (times, start);
      g_assert_cmpuint (fw_game_get_move_count (opened), ==, N_MOVES);
    }

  g_file_delete (file, NULL, NULL);
  fw_times_print (times, "  Opening its file (target 500 ms)");
}

static void
time_steps (FwGame *game)
{
  g_autoptr (GArray) times = fw_times_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < N_STEPS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      fw_game_undo (game);
      fw_times_add (times, start);
    }
  fw_times_print (times, "  An undo (target 1 ms)");

  for (guint i = 0; i < N_STEPS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      fw_test_play (game, 1);
      fw_times_add (times, start);
    }
  fw_times_print (times, "  A move (target 1 ms)");

  for (guint i = 0; i < N_STEPS; i++)
    {
      gint64 start = g_get_monotonic_time ();

      fw_game_seek (game, g_rand_int_range (rand, 0, N_MOVES));
      fw_times_add (times, start);
    }
  fw_times_print (times, "  A seek (target 1 ms)");
}

int
main (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-9x9-1", "");

  fw_test_play (game, N_MOVES);
  g_print ("A game of %u moves on 9x9\n", fw_game_get_move_count (game));
  time_opening (game);
  time_steps (game);

  return 0;
}
