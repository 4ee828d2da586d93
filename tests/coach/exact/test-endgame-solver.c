/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/exact/fw-endgame-solver.h"
#include "core/fw-error.h"
#include "fw-coach-fixture.h"

/* Its layers are large enough to be shared among threads. */
#define SNAKE "512,1024,2048,4096/256,128,64,32/2,2,2,4/0,0,2,2"
#define SNAKE_RANK 5

typedef struct
{
  GCancellable *cancellable;
  double        cancel_at; /* the fraction */
  double        last;
  guint         n_calls;
} Watcher;

static FwEndgame
parse_endgame (const char *text,
               guint       rank)
{
  FwBoard   board = fw_fixture_parse_board (text);
  FwEndgame endgame = { 0 };

  g_assert_true (fw_endgame_init (&endgame, &board, rank, NULL));

  return endgame;
}

/* Follows the best keys in the game of @seed, and expects the same chances all the way. */
static void
assert_same_game (const FwEndgameTable *one,
                  const FwEndgameTable *other,
                  guint64               seed)
{
  const FwEndgame *endgame = fw_endgame_table_get_endgame (one);
  FwBoard          board = endgame->start;
  FwEndgameKeys    keys = { 0 };
  FwEndgameKeys    other_keys = { 0 };

  for (guint n_moves = 0;; n_moves++)
    {
      g_assert_true (fw_endgame_table_look_up (one, &board, &keys));
      g_assert_true (fw_endgame_table_look_up (other, &board, &other_keys));
      g_assert_cmpmem (keys.chances, sizeof keys.chances, other_keys.chances, sizeof keys.chances);

      if (fw_endgame_slide (endgame, &board, keys.best) != FW_ENDGAME_GOES_ON)
        break;

      fw_board_spawn (&board, seed, n_moves, fw_fixture_get_rules (10));
    }
}

static void
test_threads_change_no_chance (void)
{
  static const guint counts[] = { 2, 1000 };
  FwEndgame          endgame = parse_endgame (SNAKE, SNAKE_RANK);
  g_autoptr (FwEndgameTable) alone =
      fw_endgame_solve (&endgame, &(FwEndgameOptions){ .n_threads = 1 }, NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autoptr (FwEndgameTable) shared =
          fw_endgame_solve (&endgame, &(FwEndgameOptions){ .n_threads = counts[i] }, NULL, NULL);

      g_assert_cmpuint (fw_endgame_table_count_boards (shared), ==,
                        fw_endgame_table_count_boards (alone));
      for (guint64 seed = 0; seed < 20; seed++)
        assert_same_game (alone, shared, seed);
    }
}

static void
watch (double   fraction,
       gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_false (g_cancellable_is_cancelled (watcher->cancellable));
  g_assert_cmpfloat (fraction, >=, watcher->last);
  watcher->last = fraction;
  watcher->n_calls++;

  if (fraction >= watcher->cancel_at)
    g_cancellable_cancel (watcher->cancellable);
}

static FwEndgameTable *
solve_watched (Watcher *watcher,
               GError **error)
{
  FwEndgame        endgame = parse_endgame (SNAKE, SNAKE_RANK);
  FwEndgameOptions options = { .n_threads = 3, .progress = watch, .user_data = watcher };

  return fw_endgame_solve (&endgame, &options, watcher->cancellable, error);
}

static void
test_progress_rises_to_one (void)
{
  Watcher watcher = { .cancel_at = 2 };
  g_autoptr (FwEndgameTable) table = solve_watched (&watcher, NULL);

  g_assert_nonnull (table);
  g_assert_cmpfloat (watcher.last, ==, 1);
  g_assert_cmpuint (watcher.n_calls, >, 50);
}

/* The watcher fails if it is called again after it has cancelled. */
static void
test_cancelling_stops_either_pass (void)
{
  static const double fractions[] = { 0.2, 0.7 };

  for (guint i = 0; i < G_N_ELEMENTS (fractions); i++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      g_autoptr (GError) error = NULL;
      Watcher watcher = { cancellable, fractions[i] };

      g_assert_null (solve_watched (&watcher, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
      g_assert_cmpfloat (watcher.last, <, fractions[i] + 0.1);
    }
}

static void
test_cancelled_solve_does_not_begin (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watcher watcher = { cancellable };

  g_cancellable_cancel (cancellable);
  g_assert_null (solve_watched (&watcher, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* An endgame with these @held cells, and nothing in the others. */
static FwEndgame
make_endgame (guint held,
              guint rank)
{
  FwBoard   board = { { FW_ENDGAME_SIDE, FW_ENDGAME_SIDE } };
  FwEndgame endgame = { 0 };

  for (guint cell = 0, next = rank; cell < FW_ENDGAME_CELLS; cell++)
    if (held >> cell & 1)
      board.ranks[cell] = next++;

  g_assert_true (fw_endgame_init (&endgame, &board, rank, NULL));

  return endgame;
}

static void
test_tile_past_the_limit_is_refused_before_any_work (void)
{
  static const struct
  {
    guint held;
    guint tile;
  } limits[] = {
    { 0xffff, 32768 },
    { 0x0377, 32768 },
    { 0x007f, 1024 },
    { 0x0077, 128 },
    { 0x03f0, 128 }, /* a full row that is not a side */
    { 0x003f, 512 },
    { 0xfc00, 512 },
    { 0x1133, 512 },
    { 0xcc88, 512 },
    { 0x0037, 32 },
    { 0x001f, 64 },
    { 0x0033, 16 },
    { 0x000f, 32 },
    { 0x0007, 8 },
    { 0x0001, 8 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (limits); i++)
    {
      guint            rank = g_bit_nth_msf (limits[i].tile, -1);
      FwEndgame        largest = make_endgame (limits[i].held, rank);
      FwEndgame        past = make_endgame (limits[i].held, rank + 1);
      Watcher          watcher = { .cancel_at = 2 };
      FwEndgameOptions options = { .progress = watch, .user_data = &watcher };
      g_autofree char *reason = g_strdup_printf ("the limit is a tile of %u", limits[i].tile);
      g_autoptr (GError) error = NULL;

      g_assert_true (fw_endgame_check_size (&largest, NULL));
      g_assert_null (fw_endgame_solve (&past, &options, NULL, &error));
      g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
      g_assert_true (g_str_has_suffix (error->message, reason));
      g_assert_cmpuint (watcher.n_calls, ==, 0);
    }
}

static void
test_too_many_boards_end_the_solve (void)
{
  FwEndgame endgame = parse_endgame (SNAKE, SNAKE_RANK);
  g_autoptr (GError) error = NULL;

  g_assert_null (
      fw_endgame_solve (&endgame, &(FwEndgameOptions){ .max_boards = 1000 }, NULL, &error));
  g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
  g_assert_true (g_str_has_suffix (error->message, "it has too many positions"));
}

static void
test_board_takes_under_five_bytes (void)
{
  FwEndgame endgame = parse_endgame (SNAKE, SNAKE_RANK);
  g_autoptr (FwEndgameTable) table = fw_endgame_solve (&endgame, NULL, NULL, NULL);
  guint64 n_boards = fw_endgame_table_count_boards (table);

  g_assert_cmpuint (fw_endgame_table_get_size (table), >, 4 * n_boards);
  g_assert_cmpuint (fw_endgame_table_get_size (table), <, 5 * n_boards);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/endgame-solver/threads-change-no-chance", test_threads_change_no_chance);
  g_test_add_func ("/endgame-solver/progress-rises-to-one", test_progress_rises_to_one);
  g_test_add_func ("/endgame-solver/cancelling-stops-either-pass",
                   test_cancelling_stops_either_pass);
  g_test_add_func ("/endgame-solver/cancelled-solve-does-not-begin",
                   test_cancelled_solve_does_not_begin);
  g_test_add_func ("/endgame-solver/tile-past-the-limit-is-refused-before-any-work",
                   test_tile_past_the_limit_is_refused_before_any_work);
  g_test_add_func ("/endgame-solver/too-many-boards-end-the-solve",
                   test_too_many_boards_end_the_solve);
  g_test_add_func ("/endgame-solver/board-takes-under-five-bytes",
                   test_board_takes_under_five_bytes);

  return g_test_run ();
}
