/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The processor time that loading the weights takes, and a hint on every size. */

#include <time.h>

#include "fw-coach-fixture.h"

#define N_BOARDS 24

static double
get_ms (void)
{
  return clock () * 1e3 / CLOCKS_PER_SEC;
}

static double
time_hint (FwEngineData  *engine_data,
           const FwBoard *board)
{
  double start = get_ms ();
  g_autoptr (FwEngine) engine = fw_engine_new (engine_data);
  FwAdvice advice;

  fw_engine_advise (engine, board, fw_fixture_get_rules (10), FW_EFFORT_DEEP, &advice);

  return get_ms () - start;
}

/* Half of the boards come from a game. The others are random, from full to empty. */
static double
time_slowest_hint (FwEngineData *engine_data,
                   FwSize        size,
                   guint         n_boards)
{
  g_autoptr (FwEngine) engine = fw_engine_new (engine_data);
  g_autoptr (GArray) turns = fw_fixture_play (engine, size, 0, 10 * n_boards, 1);
  double slowest = 0;

  for (guint i = 0; i < n_boards / 2; i++)
    {
      FwBoard random = fw_fixture_random_board (size, i % 2 ? 47 : 8, 200 * i / n_boards, i);
      double  played_ms =
          time_hint (engine_data, &g_array_index (turns, FwTurn, 2 * i * turns->len / n_boards).board);
      double random_ms = time_hint (engine_data, &random);

      slowest = MAX (slowest, MAX (played_ms, random_ms));
    }

  return slowest;
}

int
main (void)
{
  double        start = get_ms ();
  FwEngineData *engine_data = fw_fixture_get_engine_data ();

  fw_engine_data_load (engine_data, (FwSize){ 4, 4 }, NULL);
  g_print ("Loading both stages of 4x4: %.0f ms\n", get_ms () - start);
  g_print ("Slowest hint in ms, with a new coach each time; 2 to 9 columns across, rows down:\n");

  for (guint8 rows = FW_MIN_SIDE; rows <= FW_BOARD_MAX_SIDE; rows++)
    {
      for (guint8 cols = FW_MIN_SIDE; cols <= FW_BOARD_MAX_SIDE; cols++)
        {
          FwSize size = { cols, rows };

          g_print ("%6.1f",
                   time_slowest_hint (engine_data, size,
                                      fw_engine_data_knows_size (size) ? 30 * N_BOARDS : N_BOARDS));
        }
      g_print ("\n");
    }

  return 0;
}
