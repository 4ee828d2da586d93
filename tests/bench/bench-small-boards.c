/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-small-boards [SIZE [GAMES]]: how near the coach comes to perfect play on 4×2 or 3×3.
 *
 * It solves the board, and adds up the points that each of the coach's moves gives away. The
 * perfect mean less that sum is the coach's mean, with a far smaller error than the scores of the
 * same games would have. 3×3 takes 1 GB of memory. */

#include <locale.h>
#include <math.h>
#include <time.h>

#include "coach/train/fw-solution.h"
#include "fw-coach-fixture.h"

#define FIRST_SEED 1000000

/* Returns the points that @coach gives away in the game of @seed. */
static double
play (FwSolution *solution,
      FwSize      size,
      FwEngine   *engine,
      guint64     seed,
      guint      *n_moves)
{
  const FwRules *rules = fw_fixture_get_rules (10);
  FwBoard        board = { size };
  guint          n_spawns = 0;
  double         given_away = 0;
  FwAdvice       advice;

  fw_board_spawn (&board, seed, n_spawns++, rules);
  fw_board_spawn (&board, seed, n_spawns++, rules);

  while (fw_engine_advise (engine, &board, rules, FW_EFFORT_NORMAL, &advice))
    {
      FwTrace trace;

      given_away += fw_solution_choose (solution, fw_bitboard_pack (&board), NULL);
      fw_board_slide (&board, advice.best, &trace);
      given_away -= trace.points + fw_solution_expect (solution, fw_bitboard_pack (&board));
      fw_board_spawn (&board, seed, n_spawns++, rules);
      (*n_moves)++;
    }

  return given_away;
}

static void
measure (FwSize size,
         guint  n_games)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  g_autoptr (FwSolution) solution = fw_solution_new (size);
  double  perfect = fw_solution_get_mean (solution);
  clock_t start = clock ();
  double  sum = 0;
  double  squares = 0;
  guint   n_moves = 0;

  for (guint game = 0; game < n_games; game++)
    {
      double given_away = play (solution, size, engine, FIRST_SEED + game, &n_moves);

      sum += given_away;
      squares += given_away * given_away;
    }

  g_print (
      "Perfect: %.1f. Normal level: %.1f ± %.1f, which is %.2f%%, at %.2f ms a move\n", perfect,
      perfect - sum / n_games, sqrt ((squares - sum * sum / n_games) / (n_games - 1) / n_games),
      100 - 100 * sum / n_games / perfect, (clock () - start) * 1e3 / CLOCKS_PER_SEC / n_moves);
}

int
main (int    argc,
      char **argv)
{
  FwSize  size;
  guint64 n_games;

  if (!fw_size_parse (argc > 1 ? argv[1] : "4x2", 4, &size, NULL) ||
      fw_size_get_cells (size) > FW_SOLUTION_MAX_CELLS ||
      !g_ascii_string_to_unsigned (argc > 2 ? argv[2] : "200", 10, 2, 1000000, &n_games, NULL))
    {
      g_printerr ("Usage: bench-small-boards [SIZE [GAMES]], with at most 9 cells\n");
      return EXIT_FAILURE;
    }

  setlocale (LC_CTYPE, "");
  measure (size, n_games);

  return EXIT_SUCCESS;
}
