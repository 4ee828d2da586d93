/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

#define MAZE "maze-5x4-7"

static void
assert_table (GSettings  *settings,
              const char *key,
              const char *expected)
{
  g_autoptr (GVariant) table = g_settings_get_value (settings, key);
  g_autofree char *text = g_variant_print (table, FALSE);

  g_assert_cmpstr (text, ==, expected);
}

static FwScores *
new_scores (GSettings *settings)
{
  g_autoptr (FwStore) store = fw_store_new (settings);

  return fw_scores_new (store, settings);
}

static guint64
get_best_score (FwScores *scores)
{
  guint64 best;

  g_object_get (scores, "best-score", &best, NULL);

  return best;
}

static void
play (FwScores   *scores,
      const char *start,
      const char *keys)
{
  g_autoptr (FwGame) game = fw_test_new_game (start, "");

  fw_scores_set_game (scores, game);
  fw_test_press (game, keys);
  fw_scores_write_settings (scores);
}

static void
test_best_follows_the_score_and_never_falls (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "");

  fw_scores_set_game (scores, game);
  fw_test_press (game, "L");
  g_assert_false (fw_scores_is_new (scores, FW_BEST_SCORE));

  fw_test_press (game, "DRUL");
  g_assert_cmpuint (get_best_score (scores), ==, 16);
  g_assert_true (fw_scores_is_new (scores, FW_BEST_SCORE));

  fw_test_press (game, "ZZZZD");
  g_assert_cmpuint (get_best_score (scores), ==, 16);
  g_assert_false (fw_scores_is_new (scores, FW_BEST_SCORE));

  /* A sandbox waits for the disk at each write of the settings. */
  assert_table (settings, "best-scores", "{}");
  fw_test_log_signals (settings, "change-event", log);
  fw_scores_write_settings (scores);
  fw_scores_write_settings (scores);
  fw_test_assert_log (log, "change-event");
  assert_table (settings, "best-scores", "{'4x4': 16}");
}

static void
test_each_size_and_rule_has_its_own (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);

  play (scores, "2048-4x4-42", "LDRUL");
  play (scores, "2048-4x4-42-fours0", "LD");
  g_assert_cmpuint (get_best_score (scores), ==, 4);
  play (scores, "2048-2x2-1", "LRULD");
  play (scores, "2048-4x4-42", "LD");

  assert_table (settings, "best-scores", "{'4x4': 16, '4x4-fours0': 4, '2x2': 16}");
}

static void
test_given_board_and_redo_set_no_best (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  g_autoptr (FwGame) opened = fw_test_new_game ("2048-4x4-42", "LDZ");

  play (scores, "1024,1024/0,0", "L");
  fw_scores_set_game (scores, opened);
  fw_game_redo (opened);
  fw_scores_write_settings (scores);

  assert_table (settings, "best-scores", "{}");
}

static void
test_better_score_from_elsewhere_is_kept (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "");

  fw_scores_set_game (scores, game);
  fw_test_press (game, "LDRUL");

  fw_test_log_signals (scores, "notify", log);
  g_settings_set_value (settings, "best-scores", g_variant_new_parsed ("{'4x4': uint64 900}"));
  fw_test_assert_log (log, "best-score");

  fw_scores_write_settings (scores);
  assert_table (settings, "best-scores", "{'4x4': 900}");
}

static void
test_best_score_stays_new_through_moves_that_merge_nothing (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  g_autoptr (FwGame) game = fw_test_new_game ("2048-3x3-1", "");
  guint n_quiet = 0;

  fw_scores_set_game (scores, game);
  while (!(fw_game_get_status (game) & FW_STATUS_OVER))
    {
      guint64 before = get_best_score (scores);

      fw_test_play (game, 1);
      n_quiet += before > 0 && get_best_score (scores) == before;
      g_assert_cmpint (fw_scores_is_new (scores, FW_BEST_SCORE), ==, get_best_score (scores) > 0);
    }

  g_assert_cmpuint (n_quiet, >, 0);
}

/* Plays @keys in a new game, thinks for @milliseconds, and goes on to a tile of @rank. */
static void
reach (FwScores   *scores,
       const char *keys,
       guint       milliseconds,
       guint       rank)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-6x6-1", keys);

  fw_scores_set_game (scores, game);
  fw_game_set_paused (game, FALSE);
  fw_test_play (game, 1);
  fw_test_pass_time (milliseconds);
  while (fw_board_get_highest_rank (fw_tiles_game_get_board (FW_TILES_GAME (game))) < rank)
    {
      g_assert_false (fw_game_get_status (game) & FW_STATUS_OVER);
      fw_test_play (game, 1);
    }

  fw_scores_write_settings (scores);
}

static void
test_only_unaided_games_set_their_best_and_the_fastest_tiles (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  guint64 unaided, kept;

  reach (scores, "", 9000, 9);
  reach (scores, "", 7000, 9);
  reach (scores, "", 8000, 9);
  assert_table (settings, "fastest-tiles", "{'6x6/512': 7000}");
  unaided = get_best_score (scores);

  reach (scores, "LRZZ", 1000, 10);
  assert_table (settings, "fastest-tiles", "{'6x6/512': 7000}");
  assert_table (settings, "highest-tiles", "{'6x6': 1024}");
  g_assert_cmpuint (get_best_score (scores), >, unaided);
  g_assert_true (fw_scores_get_best (scores, FW_BEST_UNAIDED, &kept));
  g_assert_cmpuint (kept, ==, unaided);
}

static void
surpassed_cb (GString *log,
              FwBest   which)
{
  g_string_append_c (log, which == FW_BEST_TILE ? 't' : 's');
}

static void
test_each_record_is_surpassed_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);

  g_signal_connect_swapped (scores, "surpassed", G_CALLBACK (surpassed_cb), log);

  /* The first game has no score to pass, and tiles count from 256. */
  reach (scores, "", 0, 8);
  g_assert_cmpstr (log->str, ==, "t");
  reach (scores, "", 0, 8);
  g_assert_cmpstr (log->str, ==, "t");
  reach (scores, "", 0, 9);
  g_assert_cmpstr (log->str, ==, "tst");
}

static void
solve (FwScores *scores,
       FwGame   *game,
       guint     milliseconds)
{
  fw_scores_set_game (scores, game);
  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (milliseconds);
  fw_test_play (game, G_MAXUINT);
  fw_scores_write_settings (scores);
}

static void
test_maze_keeps_time_and_extra_moves_apart (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  g_autoptr (FwGame) hasty = fw_test_new_game (MAZE, "RLRL");
  g_autoptr (FwGame) careful = fw_test_new_game (MAZE, "");
  g_autoptr (FwGame) foggy = fw_test_new_game (MAZE "-fog", "RL");

  solve (scores, hasty, 4000);
  g_assert_true (fw_scores_is_new (scores, FW_BEST_TIME));
  solve (scores, careful, 9000);
  g_assert_false (fw_scores_is_new (scores, FW_BEST_TIME));
  g_assert_true (fw_scores_is_new (scores, FW_BEST_EXTRA_MOVES));
  solve (scores, foggy, 20000);

  assert_table (settings, "best-times", "{'5x4': 4000, '5x4-fog': 20000}");
  assert_table (settings, "fewest-extra-moves", "{'5x4': 0, '5x4-fog': 2}");
}

static void
test_maze_with_a_hint_sets_no_record (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  g_autoptr (FwScores) scores = new_scores (settings);
  g_autoptr (FwGame) game = fw_test_new_game (MAZE, "");

  fw_maze_game_show_hint (FW_MAZE_GAME (game));
  solve (scores, game, 1000);

  assert_table (settings, "best-times", "{}");
  assert_table (settings, "fewest-extra-moves", "{}");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/scores/best-follows-the-score-and-never-falls",
               test_best_follows_the_score_and_never_falls);
  fw_test_add ("/scores/each-size-and-rule-has-its-own", test_each_size_and_rule_has_its_own);
  fw_test_add ("/scores/given-board-and-redo-set-no-best", test_given_board_and_redo_set_no_best);
  fw_test_add ("/scores/better-score-from-elsewhere-is-kept",
               test_better_score_from_elsewhere_is_kept);
  fw_test_add ("/scores/best-score-stays-new-through-moves-that-merge-nothing",
               test_best_score_stays_new_through_moves_that_merge_nothing);
  fw_test_add ("/scores/only-unaided-games-set-their-best-and-the-fastest-tiles",
               test_only_unaided_games_set_their_best_and_the_fastest_tiles);
  fw_test_add ("/scores/each-record-is-surpassed-once", test_each_record_is_surpassed_once);
  fw_test_add ("/scores/maze-keeps-time-and-extra-moves-apart",
               test_maze_keeps_time_and_extra_moves_apart);
  fw_test_add ("/scores/maze-with-a-hint-sets-no-record", test_maze_with_a_hint_sets_no_record);

  return g_test_run ();
}
