/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "coach/engine/fw-engine-data-private.h"
#include "coach/train/fw-solution.h"
#include "core/fw-error.h"
#include "fw-coach-fixture.h"

#define FIRST_SEED 5000

/* A book of 3×3 for the board “2,2,0/0,0,0/0,0,0”, without the first @n_left_out of its moves. */
static GBytes *
craft (guint n_left_out)
{
  const FwSize  size = { 3, 3 };
  const guint64 all[] = { fw_book_make_entry (0x011, size, 50),
                          fw_book_make_entry (0x002, size, 70.4),
                          fw_book_make_entry (0x200, size, 70.4) };
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (guint64));

  g_array_append_vals (entries, all + n_left_out, G_N_ELEMENTS (all) - n_left_out);

  return fw_book_pack (entries);
}

static gboolean
look_up (guint       n_left_out,
         const char *text,
         guint       fours,
         double     *points)
{
  g_autoptr (GBytes) bytes = craft (n_left_out);
  g_autoptr (FwBook) book = fw_book_new (bytes, NULL);
  FwBoard board = fw_fixture_parse_board (text);

  return fw_book_look_up (book, &board, fw_fixture_get_rules (fours), points);
}

static void
test_moves_are_found_in_any_turn_of_the_board (void)
{
  double points[FW_N_DIRECTIONS];

  g_assert_true (look_up (0, "0,0,0/0,0,2/0,0,2", 10, points));
  g_assert_cmpfloat (points[FW_DIRECTION_UP], ==, 74);
  g_assert_cmpfloat (points[FW_DIRECTION_DOWN], ==, 74);
  g_assert_cmpfloat (points[FW_DIRECTION_LEFT], ==, 50);
  g_assert_cmpfloat (points[FW_DIRECTION_RIGHT], ==, -1);
}

static void
test_book_is_silent_unless_it_knows_every_move (void)
{
  double points[FW_N_DIRECTIONS];

  g_assert_false (look_up (1, "2,2,0/0,0,0/0,0,0", 10, points));
  g_assert_false (look_up (0, "2,2,0/0,0,0/0,0,0", 20, points));

  /* In four bits a cell, this would be the book's board. */
  g_assert_false (look_up (0, "131072,0,0/0,0,0/0,0,0", 10, points));
}

/* Takes @bytes. */
static void
assert_refused (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (fw_book_new (bytes, &error));
  g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
  g_bytes_unref (bytes);
}

static void
test_damage_is_refused (void)
{
  /* The time and the maker in gzip's header mean nothing, and no checksum covers them. */
  const gsize header_size = 10;
  g_autoptr (GBytes) bytes = craft (0);
  gsize size = g_bytes_get_size (bytes);

  for (gsize place = 0; place < size; place++)
    assert_refused (g_bytes_new_from_bytes (bytes, 0, place));

  for (gsize place = header_size; place < size; place++)
    {
      guint8 *copy = g_memdup2 (g_bytes_get_data (bytes, NULL), size);

      copy[place] ^= 0xff;
      assert_refused (g_bytes_new_take (copy, size));
    }
}

/* The most points to come on @board by the shipped book, or NAN if it does not know. */
static double
get_best (const FwBoard *board)
{
  const FwBook *book = fw_engine_data_get_book (fw_fixture_get_engine_data (), board->size);
  double        points[FW_N_DIRECTIONS];

  if (!fw_book_look_up (book, board, fw_fixture_get_rules (10), points))
    return NAN;

  return MAX (MAX (MAX (points[0], points[1]), MAX (points[2], points[3])), 0);
}

/* The same for the mean over the tiles that may appear on @board. */
static double
get_mean (FwBoard board)
{
  double sum = 0;
  guint  n_empty = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board.size); cell++)
    if (board.ranks[cell] == 0)
      {
        board.ranks[cell] = 1;
        sum += 0.9 * get_best (&board);
        board.ranks[cell] = 2;
        sum += 0.1 * get_best (&board);
        board.ranks[cell] = 0;
        n_empty++;
      }

  return sum / n_empty;
}

static GArray *
play_games (FwSize size)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  GArray *all = g_array_new (FALSE, FALSE, sizeof (FwTurn));

  for (guint seed = FIRST_SEED; seed < FIRST_SEED + 20; seed++)
    {
      g_autoptr (GArray) turns = fw_fixture_play (engine, size, 0, G_MAXUINT, seed);

      g_array_append_vals (all, turns->data, turns->len);
    }

  return all;
}

/* Values are those of perfect play if each is the mean of those that can follow it. */
static void
test_shipped_values_follow_from_the_next (void)
{
  const FwSize sizes[] = { { 4, 2 }, { 2, 4 }, { 3, 3 } };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (GArray) turns = play_games (sizes[i]);
      guint n_known = 0;
      guint n_compared = 0;

      for (guint j = 0; j < turns->len; j++)
        {
          const FwTurn *turn = &g_array_index (turns, FwTurn, j);
          FwBoard       after = turn->board;
          FwTrace       trace;
          double        gap;

          fw_board_slide (&after, turn->played, &trace);
          gap = get_best (&turn->board) - trace.points - get_mean (after);
          n_known += !isnan (get_best (&turn->board));
          n_compared += !isnan (gap);
          g_assert_false (fabs (gap) > 1);
        }

      g_assert_cmpfloat (n_known, >, 0.85 * turns->len);
      g_assert_cmpfloat (n_compared, >, 0.5 * turns->len);
    }
}

/* Solving the whole of a size takes too long, so the solver joins at a 256 and a 128. */
static void
test_shipped_values_are_the_solvers (void)
{
  const FwSize size = { 4, 2 };
  g_autoptr (FwSolution) solution = fw_solution_new (size);
  g_autoptr (GArray) turns = play_games (size);
  guint n_compared = 0;

  for (guint i = 0; i < turns->len; i++)
    {
      const FwBoard *board = &g_array_index (turns, FwTurn, i).board;
      FwBitboard     bits = fw_bitboard_pack (board);

      if (fw_bitboard_has_rank (bits, 8) && fw_bitboard_has_rank (bits, 7) &&
          !isnan (get_best (board)))
        {
          g_assert_cmpfloat_with_epsilon (get_best (board),
                                          fw_solution_choose (solution, bits, NULL), 0.501);
          n_compared++;
        }
    }

  g_assert_cmpuint (n_compared, >, 100);
}

static void
test_solution_has_the_known_means (void)
{
  g_autoptr (FwSolution) square = fw_solution_new ((FwSize){ 2, 2 });
  g_autoptr (FwSolution) upright = fw_solution_new ((FwSize){ 2, 3 });

  g_assert_cmpfloat_with_epsilon (fw_solution_get_mean (square), 66.96, 0.005);
  g_assert_cmpfloat_with_epsilon (fw_solution_get_mean (upright), 480.26, 0.005);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/book/moves-are-found-in-any-turn-of-the-board",
                   test_moves_are_found_in_any_turn_of_the_board);
  g_test_add_func ("/book/is-silent-unless-it-knows-every-move",
                   test_book_is_silent_unless_it_knows_every_move);
  g_test_add_func ("/book/damage-is-refused", test_damage_is_refused);
  g_test_add_func ("/book/shipped-values-follow-from-the-next",
                   test_shipped_values_follow_from_the_next);
  g_test_add_func ("/book/shipped-values-are-the-solvers", test_shipped_values_are_the_solvers);
  g_test_add_func ("/book/solution-has-the-known-means", test_solution_has_the_known_means);

  return g_test_run ();
}
