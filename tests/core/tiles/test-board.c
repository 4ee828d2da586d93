/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-error.h"
#include "core/fw-random.h"
#include "core/tiles/fw-board.h"

static FwBoard
parse (const char *text)
{
  g_autoptr (GError) error = NULL;
  FwBoard board;

  fw_board_parse (text, &board, &error);
  g_assert_no_error (error);

  return board;
}

static void
assert_board (const FwBoard *board,
              const char    *expected)
{
  g_autofree char *text = fw_board_to_string (board);

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_slides (const char *before,
               FwDirection direction,
               const char *after,
               guint64     points)
{
  FwBoard board = parse (before);
  FwTrace trace;

  g_assert_cmpint (fw_board_slide (&board, direction, &trace), ==, !g_str_equal (before, after));
  assert_board (&board, after);
  g_assert_cmpuint (trace.points, ==, points);
}

static void
test_merged_tile_does_not_merge_again (void)
{
  assert_slides ("8,8,16,0/0,0,0,0", FW_DIRECTION_LEFT, "16,16,0,0/0,0,0,0", 16);
}

static void
test_row_merges_twice (void)
{
  assert_slides ("2,2,2,2/0,0,0,0", FW_DIRECTION_RIGHT, "0,0,4,4/0,0,0,0", 8);
}

static void
test_pair_nearest_the_wall_merges (void)
{
  assert_slides ("0,4,4,4/0,0,0,0", FW_DIRECTION_RIGHT, "0,0,4,8/0,0,0,0", 8);
}

static void
test_blocked_key_changes_nothing (void)
{
  assert_slides ("8,4,4,2/0,2,2,0/0,0,0,0/0,0,0,0", FW_DIRECTION_UP,
                 "8,4,4,2/0,2,2,0/0,0,0,0/0,0,0,0", 0);
}

static void
test_oblong_boards_slide_to_the_wall (void)
{
  assert_slides ("0,0,0,0,2/0,0,0,0,0/0,0,0,0,4", FW_DIRECTION_LEFT,
                 "2,0,0,0,0/0,0,0,0,0/4,0,0,0,0", 0);
  assert_slides ("0,0,2/0,0,0/0,0,0/0,0,0/0,0,4", FW_DIRECTION_LEFT,
                 "2,0,0/0,0,0/0,0,0/0,0,0/4,0,0", 0);
  assert_slides ("4,0,2/0,0,0/0,0,0/0,0,0/0,0,2", FW_DIRECTION_DOWN,
                 "0,0,0/0,0,0/0,0,0/0,0,0/4,0,4", 4);
}

static void
test_big_tiles_merge (void)
{
  assert_slides ("131072,131072/0,0", FW_DIRECTION_LEFT, "262144,0/0,0", 262144);
  assert_slides ("1099511627776,1099511627776/0,0", FW_DIRECTION_LEFT, "2199023255552,0/0,0",
                 2199023255552);
}

static void
test_move_left_on_an_edge_is_not_over (void)
{
  FwBoard along_the_bottom = parse ("2,4,8/4,8,32/8,16,16");
  FwBoard along_the_side = parse ("2,4,8/4,8,16/8,32,16");
  FwBoard both = parse ("2,4,8/4,8,16/8,16,16");
  FwBoard stuck = parse ("2,4,8/8,16,32/32,64,128");

  g_assert_false (fw_board_is_over (&along_the_bottom));
  g_assert_false (fw_board_is_over (&along_the_side));
  g_assert_false (fw_board_is_over (&both));
  g_assert_true (fw_board_is_over (&stuck));
}

static void
test_goal_depends_on_the_size (void)
{
  g_assert_cmpuint (fw_board_get_goal_rank (&(FwBoard){ .size = { 2, 2 } }), ==, 3);
  g_assert_cmpuint (fw_board_get_goal_rank (&(FwBoard){ .size = { 3, 3 } }), ==, 8);
  g_assert_cmpuint (fw_board_get_goal_rank (&(FwBoard){ .size = { 9, 9 } }), ==, 11);
}

static void
test_random_stream_is_pinned (void)
{
  g_assert_cmpfloat (fw_random_draw (42, 0), ==, 0.7415648787718233);
  g_assert_cmpfloat (fw_random_draw (42, 1), ==, 0.1599103928769201);
  g_assert_cmpfloat (fw_random_draw (42, 2), ==, 0.27860113025513866);
}

static void
test_share_of_fours (void)
{
  for (guint fours = 0; fours <= 20; fours += 10)
    {
      guint count = 0;

      for (guint n = 0; n < 100000; n++)
        {
          FwBoard board = { .size = { 2, 2 } };
          guint   cell = fw_board_spawn (&board, 7, n, &(FwRules){ .fours = fours });

          count += board.ranks[cell] == 2;
        }

      g_assert_cmpfloat_with_epsilon (count / 1000.0, fours, fours == 0 ? 1e-9 : 0.5);
    }
}

static FwBoard
random_board (GRand *rand)
{
  FwBoard board = { .size = { g_rand_int_range (rand, 2, 10), g_rand_int_range (rand, 2, 10) } };

  for (guint cell = 0; cell < fw_size_get_cells (board.size); cell++)
    board.ranks[cell] = g_rand_int_range (rand, 0, 5);

  return board;
}

static FwBoard
turn_clockwise (const FwBoard *board)
{
  guint   cols = board->size.cols;
  guint   rows = board->size.rows;
  FwBoard turned = { .size = { rows, cols } };

  for (guint cell = 0; cell < cols * rows; cell++)
    turned.ranks[cell % cols * rows + (rows - 1 - cell / cols)] = board->ranks[cell];

  return turned;
}

static void
test_directions_agree_under_rotation (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < 20000; i++)
    {
      FwBoard  board = random_board (rand);
      FwBoard  turned = turn_clockwise (&board);
      gboolean moved = fw_board_slide (&board, i % 4, NULL);

      g_assert_cmpint (fw_board_slide (&turned, (i + 1) % 4, NULL), ==, moved);
      board = turn_clockwise (&board);
      g_assert_true (fw_board_equal (&board, &turned));
    }
}

static void
test_trace_conserves_every_tile (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (guint i = 0; i < 20000; i++)
    {
      FwBoard board = random_board (rand);
      guint64 sums[FW_BOARD_MAX_CELLS] = { 0 };
      FwTrace trace;

      fw_board_slide (&board, i % 4, &trace);
      for (guint cell = 0; cell < fw_size_get_cells (board.size); cell++)
        {
          if (trace.before.ranks[cell] != 0)
            sums[trace.targets[cell]] += fw_rank_to_value (trace.before.ranks[cell]);
        }

      for (guint cell = 0; cell < fw_size_get_cells (board.size); cell++)
        g_assert_cmpuint (sums[cell], ==, fw_rank_to_value (board.ranks[cell]));
      g_assert_cmpuint (fw_board_count_empty (&board), ==,
                        fw_board_count_empty (&trace.before) + trace.n_merges);
    }
}

static void
test_bad_boards_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "2 to 9 rows" },
    { "2,2", "2 to 9 rows" },
    { "2/2", "row 1" },
    { "2,2/2,2,2", "row 2" },
    { "2,3/0,0", "“3” is not a tile" },
    { "1,2/0,0", "“1” is not a tile" },
    { "-2,2/0,0", "“-2” is not a tile" },
    { "2199023255552,2/0,0", "2^40" },
    { "0,0/0,0", "empty" },
    { "2,0,0,0,0,0,0,0,0,0/0,0", "2 to 9 cells" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      FwBoard board;

      g_assert_false (fw_board_parse (cases[i][0], &board, &error));
      g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/board/merged-tile-does-not-merge-again",
                   test_merged_tile_does_not_merge_again);
  g_test_add_func ("/board/row-merges-twice", test_row_merges_twice);
  g_test_add_func ("/board/pair-nearest-the-wall-merges", test_pair_nearest_the_wall_merges);
  g_test_add_func ("/board/blocked-key-changes-nothing", test_blocked_key_changes_nothing);
  g_test_add_func ("/board/oblong-boards-slide-to-the-wall", test_oblong_boards_slide_to_the_wall);
  g_test_add_func ("/board/big-tiles-merge", test_big_tiles_merge);
  g_test_add_func ("/board/move-left-on-an-edge-is-not-over",
                   test_move_left_on_an_edge_is_not_over);
  g_test_add_func ("/board/goal-depends-on-the-size", test_goal_depends_on_the_size);
  g_test_add_func ("/board/random-stream-is-pinned", test_random_stream_is_pinned);
  g_test_add_func ("/board/share-of-fours", test_share_of_fours);
  g_test_add_func ("/board/directions-agree-under-rotation", test_directions_agree_under_rotation);
  g_test_add_func ("/board/trace-conserves-every-tile", test_trace_conserves_every_tile);
  g_test_add_func ("/board/bad-boards-name-the-cause", test_bad_boards_name_the_cause);

  return g_test_run ();
}
