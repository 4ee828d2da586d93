/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-find-climbs prints data/learn/climbs.txt. It is not installed.
 *
 * A simulated player plays seeded games for the lower stages, and the engine for the higher. A
 * position is a start if its big tiles form a snake from half of a stage's tile down, and the last of
 * them is still to be built a second time. A game gives one start at most. */

#include "coach/advice/tools/fw-simulated-player.h"
#include "coach/engine/fw-engine.h"
#include "core/fw-random.h"
#include "core/tiles/fw-tiles.h"
#include "model/coaching/fw-weights.h"
#include "model/learn/fw-climb.h"
#include "program/fw-report.h"

#define N_STARTS 30
#define MOST_GAMES 300

/* The rank of the first tile that a simulated player seldom nears. */
#define FIRST_ENGINE_STAGE 12

/* The last tile of the snake. On the way to 512 it is the next lower one. */
#define TAIL_RANK 8

/* No other tile of a start is above this one. */
#define SMALL_RANK 4
#define LEAST_EMPTY 2

static gboolean
is_start (const FwBoard *board,
          FwCorner       corner)
{
  guint highest = fw_board_get_highest_rank (board);
  guint tail = MIN (TAIL_RANK, highest - 1);
  guint n_big = highest - tail + 1;

  for (guint i = 0; i < fw_size_get_cells (board->size); i++)
    {
      guint row = i / board->size.cols, along = i % board->size.cols;
      guint rank = board->ranks[fw_corner_get_cell (
          corner, board->size, row % 2 == 0 ? along : board->size.cols - 1 - along, row)];

      if (i < n_big ? rank != highest - i : rank > SMALL_RANK)
        return FALSE;
    }

  return fw_board_count_empty (board) >= LEAST_EMPTY;
}

/* Returns whether @board was a start, and is now the last of @starts. */
static gboolean
offer (GPtrArray     *starts,
       const FwBoard *board)
{
  for (guint number = 0; number < FW_N_CORNERS; number++)
    {
      FwCorner         corner = fw_corner_from_number (number);
      FwBoard          upright;
      g_autofree char *text = NULL;

      if (!is_start (board, corner))
        continue;

      upright = fw_corner_turn_board (corner, FW_CORNER_DEFAULT, board);
      text = fw_board_to_string (&upright);
      if (g_ptr_array_find_with_equal_func (starts, text, g_str_equal, NULL))
        return FALSE;

      g_ptr_array_add (starts, g_steal_pointer (&text));
      return TRUE;
    }

  return FALSE;
}

/* The engine's best move among those that keep the corner, if any do. */
static gboolean
ask_engine (FwEngine      *engine,
            const FwBoard *board,
            FwDirection   *best)
{
  FwRules  rules = fw_rules_default (FW_KIND_TILES);
  gboolean keeps = FALSE;
  FwAdvice advice;

  if (!fw_engine_advise (engine, board, &rules, FW_EFFORT_QUICK, &advice))
    return FALSE;

  *best = advice.best;
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    {
      FwBoard after = *board;

      if (fw_board_slide (&after, move, NULL) && fw_corner_is_held (FW_CORNER_DEFAULT, &after) &&
          (!keeps || advice.options[move].value > advice.options[*best].value))
        {
          *best = move;
          keeps = TRUE;
        }
    }

  return TRUE;
}

/* Fills the stage of @rank from the games of @engine or, if that is NULL, of a simulated player. */
static void
search (FwEngine  *engine,
        guint      rank,
        GPtrArray *starts)
{
  FwSimulatedPlayer player = { FW_SKILL_STRONG, FW_CORNER_DEFAULT };

  for (guint seed = 1; seed <= MOST_GAMES && starts->len < N_STARTS; seed++)
    {
      FwSetup     setup = fw_setup_default (FW_KIND_TILES, 1000 * rank + seed);
      FwDirection move;
      FwTiles     tiles;
      FwTrace     trace;

      fw_tiles_begin (&tiles, &setup);
      while (fw_board_get_highest_rank (&tiles.board) < rank &&
             (engine != NULL ? ask_engine (engine, &tiles.board, &move)
                             : fw_simulated_player_choose (&player, &tiles.board,
                                                           fw_random_bits (~setup.seed, tiles.n_spawns), &move)))
        {
          fw_tiles_step (&tiles, &setup, move, &trace);
          if (fw_board_get_highest_rank (&tiles.board) + 1 == rank && offer (starts, &tiles.board))
            break;
        }
    }
}

int
main (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwEngine) engine = fw_engine_new (fw_weights_get ((FwSize){ 4, 4 }, &error));

  if (error != NULL)
    return fw_report (error, FW_EXIT_FAILED);

  g_print ("# fourways-find-climbs\n");
  for (guint rank = FW_FIRST_STAGE; rank <= FW_LAST_STAGE; rank++)
    {
      g_autoptr (GPtrArray) starts = g_ptr_array_new_with_free_func (g_free);

      search (rank >= FIRST_ENGINE_STAGE ? engine : NULL, rank, starts);
      g_print ("\n# %u\n", 1U << rank);
      for (guint i = 0; i < starts->len; i++)
        g_print ("%s\n", (char *) starts->pdata[i]);
    }

  return EXIT_SUCCESS;
}
