/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "coach/exact/fw-risk.h"
#include "fw-coach-fixture.h"

static FwAdvice
advise (FwEngine   *engine,
        const char *text,
        guint       fours,
        FwEffort    level)
{
  FwBoard  board = fw_fixture_parse_board (text);
  FwAdvice advice;

  g_assert_true (fw_engine_advise (engine, &board, fw_fixture_get_rules (fours), level, &advice));

  return advice;
}

static void
assert_sound_advice (FwEngine      *engine,
                     const FwBoard *board,
                     FwEffort       level)
{
  FwAdvice advice;

  g_assert_cmpint (fw_engine_advise (engine, board, fw_fixture_get_rules (10), level, &advice), ==,
                   !fw_board_is_over (board));

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwMoveValue *option = &advice.options[direction];
      FwBoard            after = *board;

      g_assert_cmpint (option->legal, ==, fw_board_slide (&after, direction, NULL));
      g_assert_true (isfinite (option->value));
      g_assert_cmpfloat (option->value, <=, advice.options[advice.best].value);
      g_assert_true (option->share >= 0 && option->share <= 1);
      g_assert_true (option->risk >= 0 && option->risk <= 1);
    }

  if (!fw_board_is_over (board))
    g_assert_cmpfloat (advice.options[advice.best].share, ==, 1);
}

static double
measure_mean_length (FwEngineData *engine_data,
                     FwSize        size,
                     guint         n_games,
                     guint         max_moves)
{
  g_autoptr (FwEngine) engine = fw_engine_new (engine_data);
  double sum = 0;

  for (guint seed = 0; seed < n_games; seed++)
    {
      g_autoptr (GArray) turns =
          fw_fixture_play (engine, size, 0, max_moves, seed);

      sum += turns->len;
    }

  return sum / n_games;
}

static void
test_no_board_is_refused (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  guint seed = 0;

  for (guint8 rows = FW_MIN_SIDE; rows <= FW_BOARD_MAX_SIDE; rows++)
    for (guint8 cols = FW_MIN_SIDE; cols <= FW_BOARD_MAX_SIDE; cols++)
      for (guint i = 0; i < 12; i++)
        {
          FwBoard board =
              fw_fixture_random_board ((FwSize){ cols, rows }, i % 2 ? 47 : 6, i % 3 * 30, seed++);

          assert_sound_advice (engine, &board, i == 1 ? FW_EFFORT_DEEP : i % 2);
        }
}

static void
test_tiles_of_every_rank_get_advice (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  FwBoard board =
      fw_fixture_parse_board ("32768,16384,8192,4096/256,512,1024,2048/128,64,32,16/0,2,4,8");

  assert_sound_advice (engine, &board, FW_EFFORT_DEEP);
}

static void
test_huge_tiles_are_played_like_smaller_ones (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  FwAdvice huge = advise (engine, "1099511627776,549755813888,64,8/2,16,32,4/0,0,4,2/0,0,0,2", 10,
                          FW_EFFORT_NORMAL);
  FwAdvice small =
      advise (engine, "32768,16384,64,8/2,16,32,4/0,0,4,2/0,0,0,2", 10, FW_EFFORT_NORMAL);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    g_assert_cmpfloat (huge.options[direction].value, ==, small.options[direction].value);
}

static void
test_advice_owes_nothing_to_earlier_calls (void)
{
  g_autoptr (FwEngine) used = fw_engine_new (fw_fixture_get_engine_data ());

  for (guint seed = 0; seed < 24; seed++)
    {
      g_autoptr (FwEngine) fresh = fw_engine_new (fw_fixture_get_engine_data ());
      guint8   side = 3 + seed % 3;
      FwBoard  board = fw_fixture_random_board ((FwSize){ side, side }, 6, 30, seed);
      FwAdvice first;
      FwAdvice second;

      fw_engine_advise (used, &board, fw_fixture_get_rules (20), FW_EFFORT_DEEP, &first);
      fw_engine_advise (used, &board, fw_fixture_get_rules (10), FW_EFFORT_NORMAL, &first);
      fw_engine_advise (fresh, &board, fw_fixture_get_rules (10), FW_EFFORT_NORMAL, &second);

      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        g_assert_cmpfloat (first.options[direction].value, ==, second.options[direction].value);
    }
}

static void
test_fatal_move_has_no_share (void)
{
  FwEngineData *networks[] = { fw_fixture_get_engine_data (), NULL };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    for (FwEffort level = FW_EFFORT_QUICK; level <= FW_EFFORT_DEEP; level++)
      {
        g_autoptr (FwEngine) engine = fw_engine_new (networks[i]);
        FwAdvice advice = advise (engine, FW_FIXTURE_TRAP, 10, level);

        g_assert_cmpint (advice.best, ==, FW_DIRECTION_RIGHT);
        g_assert_cmpfloat (advice.options[FW_DIRECTION_RIGHT].risk, ==, 0);
        g_assert_cmpfloat (advice.options[FW_DIRECTION_LEFT].risk, ==, 1);
        g_assert_cmpfloat (advice.options[FW_DIRECTION_LEFT].share, ==, 0);
      }
}

static void
test_pulling_large_tiles_from_their_edge_has_a_low_share (void)
{
  FwEngineData *networks[] = { fw_fixture_get_engine_data (), NULL };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (FwEngine) engine = fw_engine_new (networks[i]);
      FwAdvice advice =
          advise (engine, "8192,4096,2048,1024/32,64,128,256/0,4,2,2/0,0,0,0", 10, FW_EFFORT_DEEP);

      g_assert_cmpfloat (advice.options[FW_DIRECTION_DOWN].share, <, 0.5);
    }
}

static void
test_risk_follows_the_share_of_fours (void)
{
  /* After the move only a 2 can merge with its neighbour. */
  FwBoard board = fw_fixture_parse_board ("0,2/16,32");

  g_assert_cmpfloat (fw_risk_of_move (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (0), 1), ==,
                     0);
  g_assert_cmpfloat_with_epsilon (
      fw_risk_of_move (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (10), 1), 0.1, 1e-9);
  g_assert_cmpfloat_with_epsilon (
      fw_risk_of_move (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (20), 1), 0.2, 1e-9);

  /* Then only a 4 can, and the 8 that it makes is the end. */
  g_assert_cmpfloat_with_epsilon (
      fw_risk_of_move (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (10), 2), 0.91, 1e-9);
  g_assert_false (fw_risk_is_certain (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (10), 2));
  g_assert_true (fw_risk_is_certain (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (0), 2));
  g_assert_true (fw_risk_is_certain (&board, FW_DIRECTION_LEFT, fw_fixture_get_rules (10), 3));
}

/* A move adds 2.2 to the sum of the tiles, so 7,450 moves make a 16384. */
static void
test_network_stays_strong (void)
{
  g_assert_cmpfloat (measure_mean_length (fw_fixture_get_engine_data (), (FwSize){ 4, 4 }, 8, 10000), >,
                     8000);
  g_assert_cmpfloat (measure_mean_length (fw_fixture_get_engine_data (), (FwSize){ 3, 3 }, 100, 1000),
                     >, 330);
}

static void
test_oblong_boards_stay_strong (void)
{
  FwEngineData *engine_data = fw_fixture_get_engine_data ();

  g_assert_cmpfloat (measure_mean_length (engine_data, (FwSize){ 4, 3 }, 30, 10000), >, 1600);
  g_assert_cmpfloat (measure_mean_length (engine_data, (FwSize){ 3, 4 }, 30, 10000), >, 1600);
  g_assert_cmpfloat (measure_mean_length (engine_data, (FwSize){ 4, 2 }, 100, 1000), >, 190);
  g_assert_cmpfloat (measure_mean_length (engine_data, (FwSize){ 2, 4 }, 100, 1000), >, 190);
}

static void
test_heuristic_stays_strong (void)
{
  g_assert_cmpfloat (measure_mean_length (NULL, (FwSize){ 4, 4 }, 20, 10000), >, 1200);
  g_assert_cmpfloat (measure_mean_length (NULL, (FwSize){ 5, 5 }, 3, 10000), >, 8000);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/engine/no-board-is-refused", test_no_board_is_refused);
  g_test_add_func ("/engine/tiles-of-every-rank-get-advice", test_tiles_of_every_rank_get_advice);
  g_test_add_func ("/engine/huge-tiles-are-played-like-smaller-ones",
                   test_huge_tiles_are_played_like_smaller_ones);
  g_test_add_func ("/engine/advice-owes-nothing-to-earlier-calls",
                   test_advice_owes_nothing_to_earlier_calls);
  g_test_add_func ("/engine/fatal-move-has-no-share", test_fatal_move_has_no_share);
  g_test_add_func ("/engine/pulling-large-tiles-from-their-edge-has-a-low-share",
                   test_pulling_large_tiles_from_their_edge_has_a_low_share);
  g_test_add_func ("/engine/risk-follows-the-share-of-fours", test_risk_follows_the_share_of_fours);
  g_test_add_func ("/engine/network-stays-strong", test_network_stays_strong);
  g_test_add_func ("/engine/oblong-boards-stay-strong", test_oblong_boards_stay_strong);
  g_test_add_func ("/engine/heuristic-stays-strong", test_heuristic_stays_strong);

  return g_test_run ();
}
