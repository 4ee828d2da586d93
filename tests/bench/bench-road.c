/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How hard and how long the climbs and the endgames of the road are, by simulated players and by
 * perfect play. It prints the tables of docs/road.md. */

#include "coach/advice/tools/fw-simulated-player.h"
#include "coach/endgames/fw-attempt.h"
#include "coach/exact/fw-endgame-solver.h"
#include "core/fw-random.h"
#include "core/tiles/fw-tiles.h"
#include "model/learn/fw-climb.h"
#include "model/learn/fw-formations.h"

#define N_ATTEMPTS 200

static const FwSkill skills[] = { FW_SKILL_REGULAR, FW_SKILL_EXPERT, FW_SKILL_MASTER };

static gboolean
choose (FwSkill        skill,
        const FwBoard *board,
        guint          seed,
        guint          turn,
        FwDirection   *move)
{
  FwSimulatedPlayer player = { skill, FW_CORNER_DEFAULT };

  return fw_simulated_player_choose (&player, board, fw_random_bits (~seed, turn), move);
}

static gboolean
climb (FwSkill skill,
       guint   rank,
       guint   seed)
{
  FwSetup     setup = fw_setup_default (FW_KIND_TILES, seed);
  FwBoard     start = fw_climb_get_start (rank, seed);
  FwDirection move;
  FwTiles     tiles;
  FwTrace     trace;

  fw_setup_set_board (&setup, &start);
  fw_tiles_begin (&tiles, &setup);
  while (fw_board_get_highest_rank (&tiles.board) < rank && choose (skill, &tiles.board, seed, tiles.n_spawns, &move))
    fw_tiles_step (&tiles, &setup, move, &trace);

  return fw_board_get_highest_rank (&tiles.board) >= rank;
}

static void
print_climb (guint rank)
{
  g_print ("| %u |", 1U << rank);
  for (guint i = 0; i < G_N_ELEMENTS (skills); i++)
    {
      guint n_made = 0;

      for (guint seed = 0; seed < N_ATTEMPTS; seed++)
        n_made += climb (skills[i], rank, seed);

      g_print (" %.0f%% |", 100.0 * n_made / N_ATTEMPTS);
    }

  g_print ("\n");
}

/* With a @skill of NULL the play is perfect. */
static FwAttempt *
attempt_endgame (FwEndgameTable *table,
                 const FwSkill  *skill,
                 guint           seed)
{
  FwBoard    start = fw_attempt_deal (table, FW_CORNER_DEFAULT, seed);
  FwAttempt *attempt = fw_attempt_new (table, &start, FW_CORNER_DEFAULT, seed);
  FwTrace    trace;

  for (guint i = 0; fw_attempt_get_state (attempt) == FW_ATTEMPT_PLAYING; i++)
    {
      const FwAttemptTurn *turn = fw_attempt_get_turn (attempt, i);
      FwDirection          move = turn->keys.best;

      if (skill != NULL)
        choose (*skill, &turn->board, seed, i, &move);
      fw_attempt_play (attempt, move, &trace);
    }

  return attempt;
}

static void
print_endgame (const FwFormation *formation)
{
  FwEndgame endgame = fw_formation_get_endgame (formation, FW_CORNER_DEFAULT);
  g_autoptr (FwEndgameTable) table = fw_endgame_solve (&endgame, NULL, NULL, NULL);
  g_autofree char *title = fw_formation_get_title (formation);
  FwEndgameKeys    keys = fw_endgame_table_get_first_keys (table);
  guint            n_moves = 0, n_passed = 0;

  for (guint seed = 0; seed < N_ATTEMPTS; seed++)
    {
      g_autoptr (FwAttempt) perfect = attempt_endgame (table, NULL, seed);
      g_autoptr (FwAttempt) simulated = attempt_endgame (table, &skills[G_N_ELEMENTS (skills) - 1], seed);

      n_moves += fw_attempt_get_n_moves (perfect);
      n_passed += fw_attempt_is_passed (simulated);
    }

  g_print ("| %u | %s | %u | %.3f%% | %u | %.0f%% |\n", formation->tile, title, 1U << formation->rank,
           100 * keys.chances[keys.best], n_moves / N_ATTEMPTS, 100.0 * n_passed / N_ATTEMPTS);
}

int
main (void)
{
  g_print ("| Climb | Usually ends at 512 | At 1024 or 2048 | At 4096 |\n|---|---|---|---|\n");
  for (guint rank = FW_FIRST_STAGE; rank <= FW_LAST_STAGE; rank++)
    print_climb (rank);

  g_print ("\n| Stage | Endgame | N | Chance | Moves | Passed |\n|---|---|---|---|---|---|\n");
  for (guint i = 0; i < FW_N_FORMATIONS; i++)
    print_endgame (&fw_formations[i]);

  return 0;
}
