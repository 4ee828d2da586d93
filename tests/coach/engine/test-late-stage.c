/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-engine-data-private.h"
#include "coach/engine/fw-late-tuples.h"
#include "coach/engine/fw-stage.h"
#include "fw-coach-fixture.h"

static FwBitboard
pack (const char *text)
{
  FwBoard board = fw_fixture_parse_board (text);

  return fw_bitboard_pack (&board);
}

/* The cells of the result read from right to left: a is the smallest big tile from 1024 up, b the
 * one after it, c a pair, d the one after that, e the third, and f a wall. */
static void
test_big_tiles_are_seen_by_their_part (void)
{
  g_assert_cmphex (fw_late_see_parts (pack ("16384,8192,1024,0/4096,2048,512,0/256,128,64,2/0,0,0,0")),
                   ==, 0x0000167b0eff0fff);
  g_assert_cmphex (fw_late_see_parts (pack ("16384,8192,4096,2048/2048,128,0,0/0,0,0,0/0,0,0,4")),
                   ==, 0x20000000007ccdef);
  g_assert_cmphex (fw_late_see_parts (pack ("32768,4096,2048,0/0,0,0,0/0,0,0,0/0,0,0,0")), ==, 0x0abf);
}

static void
test_it_takes_what_the_first_stage_does_not_know (void)
{
  /* A 16384 with an 8192, a block, and a crowd in disorder. */
  g_assert_true (fw_stage_is_late (pack ("16384,8192,4096,2048/2,0,0,0/0,0,0,0/0,0,0,0")));
  g_assert_true (fw_stage_is_late (pack ("8192,4096,2,0/2048,1024,0,0/0,0,0,0/0,0,0,0")));
  g_assert_true (fw_stage_is_late (pack ("0,0,4,4/2,4,8,4/16,512,128,64/512,1024,4096,256")));

  /* A snake on two of the sides, a board with room, and two early boards. */
  g_assert_false (fw_stage_is_late (pack ("8192,4096,2048,1024/2,128,256,512/0,0,0,0/0,0,0,0")));
  g_assert_false (fw_stage_is_late (pack ("0,0,2,256/0,0,256,1024/0,0,4,2048/0,0,0,16384")));
  g_assert_false (fw_stage_is_late (pack ("8192,4096,2,0/2048,64,0,0/0,0,0,0/0,0,0,0")));
  g_assert_false (fw_stage_is_late (pack ("4096,2048,2,0/1024,512,0,0/0,0,0,0/0,0,0,0")));
  g_assert_false (fw_stage_is_late (pack ("0,0,4,4/2,4,8,4/16,512,128,64/512,1024,2048,256")));
}

static int
sum (FwSumFunc  func,
     FwBitboard bits)
{
  const FwNetwork *network =
      fw_engine_data_get_network (fw_fixture_get_engine_data (), FW_NETWORK_LATE_STAGE);
  int result;

  g_assert_nonnull (network);
  func (network, &bits, 1, (FwSize){ 4, 4 }, &result);

  return result;
}

static void
test_order_of_the_walls_is_not_seen (void)
{
  FwSumFunc func = fw_network_choose_sum ();
  int       usual = sum (func, pack ("16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2"));

  g_assert_cmpint (sum (func, pack ("1024,2048,16384,0/8192,4096,512,0/256,128,4,2/2,2,2,2")), ==,
                   usual);

  /* The 128 must be merged next, and cannot be reached in the corner. */
  g_assert_cmpint (sum (func, pack ("128,8192,1024,0/4096,2048,512,0/256,16384,4,2/2,2,2,2")), <,
                   usual);
}

static void
test_sum_is_the_same_in_every_turn_and_on_every_processor (void)
{
  FwSumFunc fastest = fw_network_choose_sum ();

  for (guint seed = 0; seed < 2000; seed++)
    {
      FwBoard    board = fw_fixture_random_board ((FwSize){ 4, 4 }, 3 + seed % 13, 30, seed);
      FwBitboard bits = fw_bitboard_pack (&board);
      int        portable = sum (fw_network_sum_portably, bits);

      g_assert_cmpint (sum (fastest, bits), ==, portable);
      g_assert_cmpint (sum (fastest, fw_bitboard_transpose (bits)), ==, portable);
      g_assert_cmpint (sum (fastest, fw_bitboard_mirror (bits)), ==, portable);
    }
}

/* Of 100 games from @text, those in which the biggest tile is doubled. */
static guint
count_wins (const char *text)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  FwBoard start = fw_fixture_parse_board (text);
  guint   n_wins = 0;
  guint   n_moves = 0;

  for (guint seed = 0; seed < 100; seed++)
    n_wins += fw_fixture_doubles (engine, &start, FW_EFFORT_QUICK, seed, &n_moves);

  return n_wins;
}

static void
test_block_is_finished (void)
{
  g_assert_cmpuint (count_wins ("16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2"), >=, 65);
  g_assert_cmpuint (count_wins ("8192,4096,2048,0/256,512,1024,0/128,64,4,2/2,2,2,2"), >=, 90);
  g_assert_cmpuint (count_wins ("16384,8192,1024,4/4096,2048,512,2/2,0,0,0/2,0,0,0"), >=, 50);
}

static void
test_block_out_of_order_is_finished (void)
{
  g_assert_cmpuint (count_wins ("2048,16384,4096,0/8192,512,1024,0/256,128,4,2/2,2,2,2"), >=, 55);
}

static void
test_snake_is_finished (void)
{
  g_assert_cmpuint (count_wins ("16384,8192,4096,2048/128,256,512,1024/2,2,2,4/0,0,2,2"), >=, 70);
  g_assert_cmpuint (count_wins ("16384,8192,4096,2048/4,2,512,1024/0,2,0,0/0,0,0,2"), >=, 50);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/late-stage/big-tiles-are-seen-by-their-part",
                   test_big_tiles_are_seen_by_their_part);
  g_test_add_func ("/late-stage/it-takes-what-the-first-stage-does-not-know",
                   test_it_takes_what_the_first_stage_does_not_know);
  g_test_add_func ("/late-stage/order-of-the-walls-is-not-seen", test_order_of_the_walls_is_not_seen);
  g_test_add_func ("/late-stage/sum-is-the-same-in-every-turn-and-on-every-processor",
                   test_sum_is_the_same_in_every_turn_and_on_every_processor);
  g_test_add_func ("/late-stage/block-is-finished", test_block_is_finished);
  g_test_add_func ("/late-stage/block-out-of-order-is-finished", test_block_out_of_order_is_finished);
  g_test_add_func ("/late-stage/snake-is-finished", test_snake_is_finished);

  return g_test_run ();
}
