/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-mine prints data/learn/more-puzzles.txt. It is not installed. */

#include "coach/puzzles/fw-puzzle-file.h"
#include "core/fw-error.h"
#include "model/coaching/fw-coaching.h"
#include "model/learn/miner/fw-miner.h"
#include "program/fw-report.h"

static int first_seed = 1;
static int n_games = 3000;
static int per_theme = 100;

static gboolean
parse_options (char   **arguments,
               GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) copy = g_strdupv (arguments);
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &first_seed, "The seed of the first game", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "The most games to search", "N" },
    { "per-theme", 0, 0, G_OPTION_ARG_INT, &per_theme, "The most puzzles of a theme", "N" },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, "Mine puzzles from the games of simulated players");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse_strv (context, &copy, error))
    return FALSE;

  if (copy[1] != NULL || first_seed < 0 || n_games < 1 || per_theme < 1 || per_theme > 1000)
    return fw_fail (error, "give only options, with at least 1 game and 1 to 1000 puzzles a theme");

  return TRUE;
}

int
main (int   argc,
      char *argv[])
{
  const FwSize size = { FW_GOAL_SIDE, FW_GOAL_SIDE };
  g_autoptr (GError) error = NULL;
  g_autoptr (FwMiner) miner = NULL;
  FwCoach       coaches[2];
  const GArray *puzzles;

  if (!parse_options (argv, &error))
    return fw_report (error, FW_EXIT_USAGE);

  coaches[0] = fw_coaching_get_game_coach ((FwCoaching){ FW_COACH_CORNER }, size, &error);
  if (error == NULL)
    coaches[1] = fw_coaching_get_game_coach ((FwCoaching){ FW_COACH_ENGINE }, size, &error);
  if (error != NULL)
    return fw_report (error, FW_EXIT_FAILED);

  miner = fw_miner_new (coaches, per_theme);
  for (int i = 0; i < n_games && !fw_miner_is_full (miner); i++)
    fw_miner_dig (miner, (guint64) first_seed + i);

  g_print ("# fourways-mine --seed=%d --games=%d --per-theme=%d\n", first_seed, n_games, per_theme);
  puzzles = fw_miner_get_puzzles (miner);
  for (guint i = 0; i < puzzles->len; i++)
    {
      g_autofree char *line = fw_puzzle_to_string (&g_array_index (puzzles, FwPuzzle, i));

      g_print ("%s\n", line);
    }

  return EXIT_SUCCESS;
}
