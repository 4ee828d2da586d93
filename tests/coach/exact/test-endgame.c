/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/exact/fw-endgame.h"
#include "core/fw-error.h"
#include "fw-coach-fixture.h"

#define SNAKE "1024,512,256,128/2,0,32,64/0,0,0,0/0,0,0,2"

static void
assert_refused (const char *text,
                guint       rank,
                const char *reason)
{
  FwBoard   board = fw_fixture_parse_board (text);
  FwEndgame endgame;
  g_autoptr (GError) error = NULL;

  g_assert_false (fw_endgame_init (&endgame, &board, rank, &error));
  g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
  g_assert_true (g_str_has_suffix (error->message, reason));
}

/* The endgame in which the 32 of SNAKE is to be merged. */
static FwEndgame
make_snake (void)
{
  FwBoard   board = fw_fixture_parse_board (SNAKE);
  FwEndgame endgame = { 0 };

  g_assert_true (fw_endgame_init (&endgame, &board, 5, NULL));

  return endgame;
}

static FwEndgameResult
slide_in_snake (const char *text,
                FwDirection direction)
{
  FwEndgame endgame = make_snake ();
  FwBoard   board = fw_fixture_parse_board (text);

  g_assert_true (fw_endgame_fits (&endgame, &board));

  return fw_endgame_slide (&endgame, &board, direction);
}

static void
test_tile_and_larger_ones_are_held (void)
{
  FwEndgame endgame = make_snake ();

  g_assert_cmphex (endgame.held, ==, 0x00cf);
  g_assert_cmpuint (fw_endgame_count_free (&endgame), ==, 10);
}

static void
test_other_boards_are_refused (void)
{
  assert_refused ("64,32,16/0,0,0/0,0,2", 4, "the board must be 4×4");
  assert_refused ("64,32,16,8/0,0,0,0/0,0,0,2", 3, "the board must be 4×4");
  assert_refused (SNAKE, 0, "the tile must be 4 or more");
  assert_refused (SNAKE, 1, "the tile must be 4 or more");
  assert_refused (SNAKE, 4, "the board has no 16");
  assert_refused (SNAKE, 40, "the board has no 1099511627776");
  assert_refused ("64,32,16,8/8,0,0,0/0,0,0,0/0,0,0,0", 3, "there is more than one 8");
  assert_refused ("64,32,16,8/0,0,0,0/0,0,0,0/0,0,0,64", 3, "there is more than one 64");
}

static void
test_shifting_a_held_tile_fails (void)
{
  g_assert_cmpint (slide_in_snake (SNAKE, FW_DIRECTION_LEFT), ==, FW_ENDGAME_FAILED);
  g_assert_cmpint (slide_in_snake (SNAKE, FW_DIRECTION_DOWN), ==, FW_ENDGAME_FAILED);
  g_assert_cmpint (slide_in_snake (SNAKE, FW_DIRECTION_RIGHT), ==, FW_ENDGAME_GOES_ON);
}

static void
test_shift_fails_even_if_an_equal_tile_takes_the_cell (void)
{
  FwBoard   board = fw_fixture_parse_board ("1024,512,256,128/0,32,16,16/0,0,0,0/0,0,0,0");
  FwEndgame endgame = { 0 };

  g_assert_true (fw_endgame_init (&endgame, &board, 5, NULL));
  g_assert_cmpint (fw_endgame_slide (&endgame, &board, FW_DIRECTION_LEFT), ==, FW_ENDGAME_FAILED);
}

static void
test_key_that_moves_nothing_is_no_move (void)
{
  g_assert_cmpint (slide_in_snake ("1024,512,256,128/0,2,32,64/0,0,0,0/0,0,0,0", FW_DIRECTION_UP),
                   ==, FW_ENDGAME_NO_MOVE);
}

static void
test_merge_wins_even_if_held_tiles_shift (void)
{
  g_assert_cmpint (slide_in_snake ("1024,512,256,128/0,0,32,64/0,0,0,0/0,0,32,0", FW_DIRECTION_DOWN),
                   ==, FW_ENDGAME_WON);
}

static void
test_second_tile_is_free_to_move (void)
{
  g_assert_cmpint (slide_in_snake ("1024,512,256,128/2,4,32,64/0,0,0,32/0,0,0,0", FW_DIRECTION_LEFT),
                   ==, FW_ENDGAME_GOES_ON);
}

static void
test_two_new_tiles_win_together (void)
{
  g_assert_cmpint (slide_in_snake ("1024,512,256,128/32,4,32,64/32,0,0,0/0,0,0,0", FW_DIRECTION_UP),
                   ==, FW_ENDGAME_WON);
}

static void
test_board_fits_only_with_the_same_held_tiles (void)
{
  static const char *const others[] = {
    "2048,512,256,128/2,0,32,64/0,0,0,0/0,0,0,2",
    "1024,512,256,128/2,32,64,0/0,0,0,0/0,0,0,2",
    "1024,512,256,128/2,0,32,64/0,0,0,0/0,0,0,64",
    "1024,512,256,128/2,0,32,64",
  };
  FwEndgame endgame = make_snake ();

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      FwBoard board = fw_fixture_parse_board (others[i]);

      g_assert_false (fw_endgame_fits (&endgame, &board));
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/endgame/tile-and-larger-ones-are-held", test_tile_and_larger_ones_are_held);
  g_test_add_func ("/endgame/other-boards-are-refused", test_other_boards_are_refused);
  g_test_add_func ("/endgame/shifting-a-held-tile-fails", test_shifting_a_held_tile_fails);
  g_test_add_func ("/endgame/shift-fails-even-if-an-equal-tile-takes-the-cell",
                   test_shift_fails_even_if_an_equal_tile_takes_the_cell);
  g_test_add_func ("/endgame/key-that-moves-nothing-is-no-move",
                   test_key_that_moves_nothing_is_no_move);
  g_test_add_func ("/endgame/merge-wins-even-if-held-tiles-shift",
                   test_merge_wins_even_if_held_tiles_shift);
  g_test_add_func ("/endgame/second-tile-is-free-to-move", test_second_tile_is_free_to_move);
  g_test_add_func ("/endgame/two-new-tiles-win-together", test_two_new_tiles_win_together);
  g_test_add_func ("/endgame/board-fits-only-with-the-same-held-tiles",
                   test_board_fits_only_with_the_same_held_tiles);

  return g_test_run ();
}
