/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-engine-private.h"
#include "coach/exact/fw-solver.h"
#include "fw-coach-fixture.h"

/* A plain solver, which knows no symmetry and remembers whole boards. */
typedef struct
{
  GHashTable *known;
  double      four;
} Plain;

static double play_plainly (Plain         *plain,
                            const FwBoard *board);

static double
spawn_plainly (Plain         *plain,
               const FwBoard *board)
{
  double sum = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    for (guint rank = 1; rank <= 2 && board->ranks[cell] == 0; rank++)
      {
        FwBoard next = *board;

        next.ranks[cell] = rank;
        sum += (rank == 2 ? plain->four : 1 - plain->four) * play_plainly (plain, &next);
      }

  return sum / fw_board_count_empty (board);
}

static double
move_plainly (Plain      *plain,
              FwBoard     board,
              FwDirection direction)
{
  FwTrace trace;

  return fw_board_slide (&board, direction, &trace) ? trace.points + spawn_plainly (plain, &board)
                                                    : -1;
}

static double
play_plainly (Plain         *plain,
              const FwBoard *board)
{
  g_autoptr (GBytes) key = g_bytes_new (board->ranks, fw_size_get_cells (board->size));
  const double *known = g_hash_table_lookup (plain->known, key);
  double        best = 0;

  if (known != NULL)
    return *known;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      double points = move_plainly (plain, *board, direction);

      best = MAX (best, points);
    }

  g_hash_table_insert (plain->known, g_steal_pointer (&key), g_memdup2 (&best, sizeof best));

  return best;
}

static void
assert_perfect (FwEngine *engine,
                FwSize    size,
                guint     fours)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  Plain plain = { known, fours / 100.0 };

  for (guint seed = 0; seed < 200; seed++)
    {
      FwBoard  board = fw_fixture_random_board (size, seed == 0 ? 40 : 5, 30, seed);
      FwAdvice advice;

      if (fw_engine_advise (engine, &board, fw_fixture_get_rules (fours), seed % 3, &advice))
        g_assert_cmpfloat_with_epsilon (move_plainly (&plain, board, advice.best),
                                        play_plainly (&plain, &board), 1e-3);
      else
        g_assert_true (fw_board_is_over (&board));
    }
}

static void
test_coach_plays_as_a_plain_solver_does (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (NULL);

  assert_perfect (engine, (FwSize){ 2, 2 }, 10);
  assert_perfect (engine, (FwSize){ 2, 2 }, 20);
  assert_perfect (engine, (FwSize){ 2, 3 }, 10);
  assert_perfect (engine, (FwSize){ 3, 2 }, 20);
}

/* The mean score of perfect play from two new tiles. */
static double
get_perfect_mean (FwSize size)
{
  g_autoptr (FwSolver) solver = fw_solver_new ();
  guint  n_cells = fw_size_get_cells (size);
  double sum = 0;

  for (guint first = 0; first < 2 * n_cells; first++)
    for (guint second = 0; second < 2 * n_cells; second++)
      if (first / 2 != second / 2)
        {
          FwBoard board = { size };
          double  best = 0;

          board.ranks[first / 2] = 1 + first % 2;
          board.ranks[second / 2] = 1 + second % 2;
          for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
            {
              double points =
                  fw_solver_get_points (solver, &board, direction, fw_fixture_get_rules (10));

              best = MAX (best, points);
            }

          sum += (first % 2 ? 0.1 : 0.9) * (second % 2 ? 0.1 : 0.9) * best;
        }

  return sum / (n_cells * (n_cells - 1));
}

static void
test_means_are_the_known_ones (void)
{
  g_assert_cmpfloat_with_epsilon (get_perfect_mean ((FwSize){ 2, 2 }), 66.96, 0.005);
  g_assert_cmpfloat_with_epsilon (get_perfect_mean ((FwSize){ 2, 3 }), 480.26, 0.005);
  g_assert_cmpfloat_with_epsilon (get_perfect_mean ((FwSize){ 3, 2 }), 480.26, 0.005);
}

static void
test_answers_owe_nothing_to_earlier_calls (void)
{
  g_autoptr (FwSolver) used = fw_solver_new ();
  g_autoptr (FwSolver) fresh = fw_solver_new ();
  FwBoard board = fw_fixture_parse_board ("2,0,0/4,8,0");
  FwBoard mirrored = fw_fixture_parse_board ("0,0,2/0,8,4");

  fw_solver_get_points (used, &board, FW_DIRECTION_RIGHT, fw_fixture_get_rules (20));
  fw_solver_get_points (used, &mirrored, FW_DIRECTION_LEFT, fw_fixture_get_rules (10));

  g_assert_cmpfloat (
      fw_solver_get_points (used, &board, FW_DIRECTION_RIGHT, fw_fixture_get_rules (10)), ==,
      fw_solver_get_points (fresh, &board, FW_DIRECTION_RIGHT, fw_fixture_get_rules (10)));
}

static void
test_glance_is_perfect_too (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (NULL);
  g_autoptr (GArray) turns = fw_fixture_play (engine, (FwSize){ 3, 2 }, 0, G_MAXUINT, 1);

  g_assert_cmpuint (turns->len, >, 0);

  for (guint i = 0; i < turns->len; i++)
    {
      const FwTurn *turn = &g_array_index (turns, FwTurn, i);
      FwGlance      glance;

      g_assert_true (fw_engine_glance (engine, &turn->board, &glance));
      g_assert_cmpint (glance.best, ==, turn->played);
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/solver/coach-plays-as-a-plain-solver-does",
                   test_coach_plays_as_a_plain_solver_does);
  g_test_add_func ("/solver/means-are-the-known-ones", test_means_are_the_known_ones);
  g_test_add_func ("/solver/answers-owe-nothing-to-earlier-calls",
                   test_answers_owe_nothing_to_earlier_calls);
  g_test_add_func ("/solver/glance-is-perfect-too", test_glance_is_perfect_too);

  return g_test_run ();
}
