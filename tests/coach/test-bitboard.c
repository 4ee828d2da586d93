/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "coach/engine/fw-tile-line.h"
#include "coach/engine/fw-tuples.h"
#include "core/fw-random.h"
#include "fw-coach-fixture.h"

static FwBitboard
to_bits (FwBoard board)
{
  FwBitboard bits = 0;

  g_assert_true (fw_bitboard_from_board (&board, &bits));

  return bits;
}

static void
test_slides_agree_with_the_rules (void)
{
  fw_bitboard_init ();

  for (guint seed = 0; seed < 40000; seed++)
    {
      FwSize     size = { 2 + seed % 3, 2 + seed / 3 % 3 };
      FwBoard    board = fw_fixture_random_board (size, 2 + seed % 13, 30, seed);
      FwBitboard bits = fw_bitboard_pack (&board);
      FwBitboard after[FW_N_DIRECTIONS];

      fw_bitboard_slide_within (bits, size, after);
      g_assert_cmpuint (fw_bitboard_count_empty_within (bits, size), ==,
                        fw_board_count_empty (&board));

      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        {
          FwBoard expected = board;

          fw_board_slide (&expected, direction, NULL);
          g_assert_cmphex (after[direction], ==, fw_bitboard_pack (&expected));
        }
    }
}

static void
test_lines_agree_with_the_rules (void)
{
  for (guint seed = 0; seed < 20000; seed++)
    {
      guint8          length = 2 + seed % 8;
      FwBoard         boards[3] = { fw_fixture_random_board ((FwSize){ length, 2 }, 2 + seed % 45, 30,
                                                             seed) };
      FwTileLine      lines[3] = { 0 };
      FwTileLineFacts facts;

      boards[1] = boards[2] = boards[0];
      fw_board_slide (&boards[1], FW_DIRECTION_LEFT, NULL);
      fw_board_slide (&boards[2], FW_DIRECTION_RIGHT, NULL);

      for (guint i = 0; i < 3; i++)
        for (guint cell = 0; cell < length; cell++)
          lines[i] |= (FwTileLine) boards[i].ranks[cell] << FW_TILE_LINE_BITS * cell;

      fw_tile_line_get_facts (lines[0], length, &facts);
      g_assert_cmphex (facts.slid[0], ==, lines[1]);
      g_assert_cmphex (facts.slid[1], ==, lines[2]);
    }
}

static void
test_boards_that_do_not_fit_are_refused (void)
{
  const char *texts[] = { "2,0/0,0", "2,0,0,0/0,0,0,0/0,0,0,0", "65536,0,0/0,0,0/0,0,0" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      FwBoard    board = fw_fixture_parse_board (texts[i]);
      FwBitboard bits;

      g_assert_false (fw_bitboard_from_board (&board, &bits));
    }
}

static void
test_spawns_are_even_with_a_tenth_of_fours (void)
{
  FwBitboard bits = to_bits (fw_fixture_parse_board ("8,0,8/8,8,8/8,8,0"));
  guint      n_first = 0;
  guint      n_fours = 0;

  for (guint i = 0; i < 10000; i++)
    {
      FwBitboard tile =
          fw_bitboard_spawn (bits, 3, fw_random_bits (1, i), fw_fixture_get_rules (10)) ^ bits;

      g_assert_true (tile == 0x10 || tile == 0x20 || tile == 0x10000000000 ||
                     tile == 0x20000000000);
      n_first += tile <= 0x20;
      n_fours += (tile & FW_BITBOARD_ONES) == 0;
    }

  g_assert_cmpfloat_with_epsilon (n_first, 5000.0, 200);
  g_assert_cmpfloat_with_epsilon (n_fours, 1000.0, 120);
}

static void
test_only_tiles_above_8192_wrap (void)
{
  g_assert_cmphex (fw_tuples_wrap (0x0123456789abcdef), ==, 0x0123456789abcdde);
}

static void
test_fine_weight_knows_its_coarse_one (void)
{
  for (guint seed = 0; seed < 1000; seed++)
    {
      guint8   side = 3 + seed % 2;
      FwSize   size = { side, side };
      FwTuples tuples;

      fw_tuples_init (&tuples, to_bits (fw_fixture_random_board (size, 15, 10, seed)), size);
      g_assert_cmpuint (tuples.length, ==, side == 4 ? 32 : 8);

      for (guint i = 0; i < tuples.length; i++)
        g_assert_cmphex (fw_tuples_get_coarse (tuples.fine[i]), ==, tuples.coarse[i]);
    }
}

static void
test_log_odds_follow_the_logistic_curve (void)
{
  for (int tenths = -400; tenths <= 400; tenths++)
    {
      float value = fw_tuples_odds_to_value (tenths / 10.0F);

      g_assert_cmpfloat_with_epsilon (value, 1 / (1 + exp (tenths / -10.0)), 0.001);
      g_assert_cmpfloat (value, <=, fw_tuples_odds_to_value ((tenths + 1) / 10.0F));
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/bitboard/slides-agree-with-the-rules", test_slides_agree_with_the_rules);
  g_test_add_func ("/bitboard/lines-agree-with-the-rules", test_lines_agree_with_the_rules);
  g_test_add_func ("/bitboard/boards-that-do-not-fit-are-refused",
                   test_boards_that_do_not_fit_are_refused);
  g_test_add_func ("/bitboard/spawns-are-even-with-a-tenth-of-fours",
                   test_spawns_are_even_with_a_tenth_of_fours);
  g_test_add_func ("/bitboard/only-tiles-above-8192-wrap", test_only_tiles_above_8192_wrap);
  g_test_add_func ("/bitboard/fine-weight-knows-its-coarse-one",
                   test_fine_weight_knows_its_coarse_one);
  g_test_add_func ("/bitboard/log-odds-follow-the-logistic-curve",
                   test_log_odds_follow_the_logistic_curve);

  return g_test_run ();
}
