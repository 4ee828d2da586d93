/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tiles/fw-tiles.h"

/* The columns of fixtures/classic.tsv. Its results were recorded from Gabriele Cirulli's 2048, fed
 * with our random stream. */
enum
{
  SIZE,
  SEED,
  START,
  KEYS,
  BOARD,
  SCORE,
  MOVES,
  OVER,
  N_COLUMNS
};

static FwTiles
play (const FwSetup *setup,
      const char    *keys,
      guint         *n_moves)
{
  FwTiles tiles;

  *n_moves = 0;
  fw_tiles_begin (&tiles, setup);

  for (const char *key = keys; *key != '\0'; key++)
    {
      FwDirection direction;
      FwTrace     trace;

      g_assert_true (fw_direction_from_key (*key, &direction));
      *n_moves += fw_tiles_step (&tiles, setup, direction, &trace);
    }

  return tiles;
}

static void
assert_classic_case (const char *line)
{
  g_auto (GStrv) columns = g_strsplit (line, "\t", -1);
  g_autofree char *board = NULL;
  FwSetup          setup;
  FwTiles          tiles;
  guint            n_moves;

  g_assert_cmpuint (g_strv_length (columns), ==, N_COLUMNS);
  setup = fw_setup_default (FW_KIND_TILES, g_ascii_strtoull (columns[SEED], NULL, 10));
  g_assert_true (fw_size_parse (columns[SIZE], FW_BOARD_MAX_SIDE, &setup.rules.size, NULL));
  setup.has_board = fw_board_parse (columns[START], &setup.board, NULL);
  g_assert_cmpint (setup.has_board, ==, !g_str_equal (columns[START], "-"));

  tiles = play (&setup, columns[KEYS], &n_moves);
  board = fw_board_to_string (&tiles.board);

  g_assert_cmpstr (board, ==, columns[BOARD]);
  g_assert_cmpuint (tiles.score, ==, g_ascii_strtoull (columns[SCORE], NULL, 10));
  g_assert_cmpuint (n_moves, ==, g_ascii_strtoull (columns[MOVES], NULL, 10));
  g_assert_cmpstr (fw_board_is_over (&tiles.board) ? "true" : "false", ==, columns[OVER]);
}

static void
test_agrees_with_the_original (void)
{
  g_autofree char *table = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "fixtures/classic.tsv", NULL), &table, NULL, NULL));
  lines = g_strsplit (g_strchomp (table), "\n", -1);
  g_assert_cmpuint (g_strv_length (lines + 1), ==, 182);

  for (char **line = lines + 1; *line != NULL; line++)
    assert_classic_case (*line);
}

/* Saved games and challenge codes depend on these. */
static void
test_golden_games (void)
{
  static const struct
  {
    const char *code;
    const char *board;
    guint64     score;
    guint       n_moves;
  } games[] = {
    { "2048-4x4-42", "8,4,128,4/2,16,32,8/0,2,4,16/0,2,0,0", 992, 100 },
    { "2048-4x4-42-fours0", "4,16,4,16/64,4,64,4/0,8,2,16/0,2,0,0", 816, 100 },
    { "2048-4x4-42-fours20", "2,8,32,4/4,32,4,128/8,4,8,2/0,0,0,2", 1016, 99 },
    { "2048-5x3-18446744073709551615", "2,8,2,64,2/8,16,32,16,4/2,4,8,4,8", 596, 82 },
  };
  char keys[101] = "";

  for (guint i = 0; i < 100; i++)
    keys[i] = "LDRU"[i % 4];

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *board = NULL;
      FwSetup          setup;
      FwTiles          tiles;
      guint            n_moves;

      g_assert_true (fw_setup_parse_code (games[i].code, &setup, NULL));
      tiles = play (&setup, keys, &n_moves);
      board = fw_board_to_string (&tiles.board);

      g_assert_cmpstr (board, ==, games[i].board);
      g_assert_cmpuint (tiles.score, ==, games[i].score);
      g_assert_cmpuint (n_moves, ==, games[i].n_moves);
    }
}

static void
test_spawned_four_does_not_score (void)
{
  guint n_with_a_four = 0;

  for (guint seed = 0; seed < 100; seed++)
    {
      FwSetup setup = fw_setup_default (FW_KIND_TILES, seed);
      FwTiles tiles;

      fw_tiles_begin (&tiles, &setup);
      g_assert_cmpuint (tiles.score, ==, 0);
      g_assert_cmpuint (fw_board_count_empty (&tiles.board), ==, 14);
      n_with_a_four += fw_board_get_highest_rank (&tiles.board) == 2;
    }

  g_assert_cmpuint (n_with_a_four, >, 0);
}

static guint64
sum_tiles (const FwBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    sum += fw_rank_to_value (board->ranks[cell]);

  return sum;
}

static void
test_sum_grows_by_the_spawn_alone (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);

  for (guint seed = 0; seed < 128; seed++)
    {
      FwSetup setup = fw_setup_default (FW_KIND_TILES, seed);
      FwTiles tiles;

      setup.rules.size = (FwSize){ 2 + seed % 8, 2 + seed / 8 % 8 };
      fw_tiles_begin (&tiles, &setup);

      for (guint i = 0; i < 500; i++)
        {
          FwTiles before = tiles;
          FwTrace trace;

          if (fw_tiles_step (&tiles, &setup, g_rand_int_range (rand, 0, 4), &trace))
            {
              g_assert_false (fw_board_is_over (&before.board));
              g_assert_cmpuint (sum_tiles (&tiles.board) - sum_tiles (&before.board), ==,
                                fw_rank_to_value (tiles.board.ranks[trace.spawned]));
            }
          else
            {
              g_assert_true (fw_board_equal (&tiles.board, &before.board));
              g_assert_cmpuint (tiles.n_spawns, ==, before.n_spawns);
            }
        }
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tiles/agrees-with-the-original", test_agrees_with_the_original);
  g_test_add_func ("/tiles/golden-games", test_golden_games);
  g_test_add_func ("/tiles/spawned-four-does-not-score", test_spawned_four_does_not_score);
  g_test_add_func ("/tiles/sum-grows-by-the-spawn-alone", test_sum_grows_by_the_spawn_alone);

  return g_test_run ();
}
