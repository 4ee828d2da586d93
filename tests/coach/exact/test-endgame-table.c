/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Compares solved endgames with a plain solver, which shares only fw_board_slide() with them. */

#include "coach/exact/fw-endgame-solver.h"
#include "core/fw-random.h"
#include "fw-coach-fixture.h"

#define NO_MOVE (-1)
#define TOLERANCE 1e-6

/* Keeps the plain solver quick. */
#define MAX_BOARDS 2000

/* The ranks of a board's cells, and their chance when they wait for a new tile. */
typedef struct
{
  guint8 ranks[FW_ENDGAME_CELLS];
  double chance;
} Known;

/* A plain solver: recursion, with a hash table of whole boards. It tries every key, also beside one
 * that wins, and checks the table's answer in each position that it meets. */
typedef struct
{
  const FwBoard        *start;
  guint                 rank;
  const FwEndgameTable *table;
  GHashTable           *known; /* a set of Known */
} Plain;

static guint
hash_known (gconstpointer known)
{
  guint hash = 0;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    hash = hash * 31 + ((const Known *) known)->ranks[cell];

  return hash;
}

static gboolean
equal_known (gconstpointer a,
             gconstpointer b)
{
  return memcmp (((const Known *) a)->ranks, ((const Known *) b)->ranks, FW_ENDGAME_CELLS) == 0;
}

static double play_plainly (Plain         *plain,
                            const FwBoard *board);

static double
add_tile_plainly (Plain   *plain,
                  FwBoard *board)
{
  Known        answer = { 0 };
  const Known *known;

  memcpy (answer.ranks, board->ranks, FW_ENDGAME_CELLS);
  known = g_hash_table_lookup (plain->known, &answer);
  if (known != NULL)
    return known->chance;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (board->ranks[cell] == 0)
      {
        board->ranks[cell] = 1;
        answer.chance += 0.9 * play_plainly (plain, board);
        board->ranks[cell] = 2;
        answer.chance += 0.1 * play_plainly (plain, board);
        board->ranks[cell] = 0;
      }

  answer.chance /= fw_board_count_empty (board);
  g_hash_table_add (plain->known, g_memdup2 (&answer, sizeof answer));

  return answer.chance;
}

static guint
count_tiles (const FwBoard *board,
             guint          rank)
{
  guint count = 0;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    count += board->ranks[cell] == rank;

  return count;
}

static double
press_plainly (Plain         *plain,
               const FwBoard *board,
               FwDirection    direction)
{
  FwBoard after = *board;
  FwTrace trace;

  if (!fw_board_slide (&after, direction, &trace))
    return NO_MOVE;

  if (count_tiles (&after, plain->rank + 1) > count_tiles (board, plain->rank + 1))
    return 1;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (plain->start->ranks[cell] >= plain->rank && trace.targets[cell] != cell)
      return 0;

  return add_tile_plainly (plain, &after);
}

static double
play_plainly (Plain         *plain,
              const FwBoard *board)
{
  FwEndgameKeys keys = { 0 };
  double        best = NO_MOVE;

  g_assert_true (fw_endgame_table_look_up (plain->table, board, &keys));

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      double chance = press_plainly (plain, board, direction);

      g_assert_cmpint (keys.results[direction] == FW_ENDGAME_NO_MOVE, ==, chance == NO_MOVE);
      g_assert_cmpfloat_with_epsilon (keys.chances[direction], MAX (chance, 0), TOLERANCE);
      best = MAX (best, chance);
    }

  g_assert_cmpint (keys.has_move, ==, best != NO_MOVE);
  g_assert_cmpfloat_with_epsilon (keys.chances[keys.best], MAX (best, 0), TOLERANCE);

  return MAX (best, 0);
}

/* Returns NULL if the endgame is refused, or has more than @max_boards. */
static FwEndgameTable *
solve (const FwBoard *board,
       guint          rank,
       guint          max_boards)
{
  FwEndgame endgame = { 0 };

  g_assert_true (fw_endgame_init (&endgame, board, rank, NULL));

  return fw_endgame_solve (&endgame, &(FwEndgameOptions){ 1, max_boards }, NULL, NULL);
}

/* Checks every position that can be reached, and returns the chance at the start. */
static double
assert_agrees (const FwEndgameTable *table)
{
  const FwEndgame *endgame = fw_endgame_table_get_endgame (table);
  g_autoptr (GHashTable) known = g_hash_table_new_full (hash_known, equal_known, g_free, NULL);
  Plain  plain = { &endgame->start, endgame->rank, table, known };
  double chance = play_plainly (&plain, &endgame->start);

  g_assert_cmpuint (fw_endgame_table_count_boards (table), ==, g_hash_table_size (known));

  return chance;
}

static double
check_board (const char *text,
             guint       rank)
{
  FwBoard board = fw_fixture_parse_board (text);
  g_autoptr (FwEndgameTable) table = solve (&board, rank, 0);

  g_assert_nonnull (table);

  return assert_agrees (table);
}

/* Puts the tile of @rank and larger ones into the @held cells, in any order, and smaller tiles into
 * most of the others. */
static FwBoard
deal (guint   held,
      guint   rank,
      guint64 seed)
{
  FwBoard board = { { FW_ENDGAME_SIDE, FW_ENDGAME_SIDE } };
  guint   first = fw_random_below (seed, FW_ENDGAME_CELLS, FW_ENDGAME_CELLS);
  guint   next = rank;

  for (guint i = 0; i < FW_ENDGAME_CELLS; i++)
    {
      guint cell = (first + 7 * i) % FW_ENDGAME_CELLS;

      board.ranks[cell] = held >> cell & 1 ? next++ : fw_random_below (seed, cell, rank);
    }

  return board;
}

/* Checks an endgame with these @held cells, and a tile that leaves it few enough boards. Returns
 * whether winning it is neither certain nor impossible. */
static gboolean
check_shape (guint   held,
             guint64 seed)
{
  g_autoptr (FwEndgameTable) table = NULL;
  guint  n_held = __builtin_popcount (held);
  double chance;

  for (guint rank = MIN (2 + n_held / 4, 4); table == NULL; rank--)
    {
      FwBoard board = deal (held, rank, seed);

      table = solve (&board, rank, rank > 2 ? MAX_BOARDS : 0);
    }

  chance = assert_agrees (table);

  return chance > TOLERANCE && chance < 1 - TOLERANCE;
}

/* Whether each held cell has only held ones above it and to its left. */
static gboolean
is_packed (guint held)
{
  return (((held & 0xeeee) >> 1 | held >> 4) & ~held) == 0;
}

/* Mirrors the @held cells from the top left into a @corner, which is from 0 to 3. */
static guint
move_to_corner (guint held,
                guint corner)
{
  guint flip = (corner & 1 ? 0x3 : 0) | (corner & 2 ? 0xc : 0);
  guint moved = 0;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    moved |= (held >> cell & 1) << (cell ^ flip);

  return moved;
}

static void
test_agrees_on_every_shape_in_a_corner (void)
{
  guint n_shapes = 0;
  guint n_open = 0;

  for (guint held = 1; held <= 0xffff; held++)
    if (is_packed (held))
      {
        n_open += check_shape (move_to_corner (held, n_shapes % 4), n_shapes);
        n_shapes++;
      }

  g_assert_cmpuint (n_shapes, ==, 69);
  g_assert_cmpuint (n_open, >, 12);
}

static void
test_agrees_on_scattered_held_tiles (void)
{
  guint n_open = 0;

  for (guint64 seed = 0; seed < 150; seed++)
    {
      guint held = 0;

      for (guint k = 0; (guint) __builtin_popcount (held) <= seed % 15; k++)
        held |= 1U << fw_random_below (~seed, k, FW_ENDGAME_CELLS);

      n_open += check_shape (held, seed);
    }

  g_assert_cmpuint (n_open, >, 10);
}

static void
test_agrees_when_halves_of_the_tile_already_stand (void)
{
  double chance =
      check_board ("32768,16384,8192,4096/2048,1024,512,256/2,32,64,128/0,0,0,2", 8);

  g_assert_cmpfloat (chance, >, 0.1);
  g_assert_cmpfloat (chance, <, 1);
}

static void
test_agrees_on_the_largest_tiles (void)
{
  double chance = check_board ("1099511627776,549755813888,4294967296,2097152/"
                               "131072,262144,524288,1048576/"
                               "65536,32768,16384,8192/"
                               "2,0,8192,0",
                               15);

  g_assert_cmpfloat_with_epsilon (chance, 1, TOLERANCE);
}

static void
test_agrees_when_every_move_fails (void)
{
  g_assert_cmpfloat (check_board ("0,0,0,0/0,64,32,0/0,16,8,0/0,0,0,2", 3), ==, 0);
}

static void
assert_solves (const char *text,
               guint       rank,
               FwDirection best,
               double      chance)
{
  FwBoard board = fw_fixture_parse_board (text);
  g_autoptr (FwEndgameTable) table = solve (&board, rank, 0);
  FwEndgameKeys keys = fw_endgame_table_get_first_keys (table);

  g_assert_cmpint (keys.best, ==, best);
  g_assert_cmpfloat_with_epsilon (keys.chances[best], chance, TOLERANCE);
}

/* The chances are also those of the plain solver in tests/bench. */
static void
test_reference_values (void)
{
  assert_solves ("1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2", 6, FW_DIRECTION_RIGHT,
                 0.983653);
  assert_solves ("16384,4096,1024,256/8192,2048,512,128/2,2,2,4/0,0,2,2", 7, FW_DIRECTION_RIGHT,
                 0.782863);
  assert_solves ("8192,2048,512,0/4096,1024,256,0/128,64,4,2/2,2,2,2", 6, FW_DIRECTION_UP,
                 0.990796);
}

static void
test_immediate_win_is_best_among_certain_keys (void)
{
  FwBoard board = fw_fixture_parse_board ("256,128,64,32/0,2,4,16/0,2,0,8/0,0,0,512");
  g_autoptr (FwEndgameTable) table = solve (&board, 2, 0);
  FwEndgameKeys keys = { 0 };

  /* After Up and a new 2. Up again leaves the two 4s side by side. */
  board = fw_fixture_parse_board ("256,128,64,32/0,4,4,16/0,0,0,8/2,0,0,512");
  g_assert_true (fw_endgame_table_look_up (table, &board, &keys));
  g_assert_cmpint (keys.results[FW_DIRECTION_UP], ==, FW_ENDGAME_GOES_ON);
  g_assert_cmpfloat (keys.chances[FW_DIRECTION_UP], ==, 1);
  g_assert_cmpint (keys.results[keys.best], ==, FW_ENDGAME_WON);
}

static void
test_board_out_of_reach_has_no_answer (void)
{
  static const char *const others[] = {
    "2048,1024,512,256/16,32,64,128/0,0,0,0/0,0,0,2", /* its sum is below the start's */
    "2048,1024,512,256/16,32,64,128/0,0,4,8/2,0,0,0", /* it has the start's sum */
    "4096,1024,512,256/16,32,64,128/8,4,0,0/0,0,0,2", /* a held tile differs */
  };
  FwBoard start = fw_fixture_parse_board ("2048,1024,512,256/16,32,64,128/8,4,0,0/0,0,0,2");
  g_autoptr (FwEndgameTable) table = solve (&start, 4, 0);
  FwEndgameKeys keys;

  for (guint i = 0; i < G_N_ELEMENTS (others); i++)
    {
      FwBoard board = fw_fixture_parse_board (others[i]);

      g_assert_false (fw_endgame_table_look_up (table, &board, &keys));
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/endgame-table/agrees-on-every-shape-in-a-corner",
                   test_agrees_on_every_shape_in_a_corner);
  g_test_add_func ("/endgame-table/agrees-on-scattered-held-tiles",
                   test_agrees_on_scattered_held_tiles);
  g_test_add_func ("/endgame-table/agrees-when-halves-of-the-tile-already-stand",
                   test_agrees_when_halves_of_the_tile_already_stand);
  g_test_add_func ("/endgame-table/agrees-on-the-largest-tiles", test_agrees_on_the_largest_tiles);
  g_test_add_func ("/endgame-table/agrees-when-every-move-fails",
                   test_agrees_when_every_move_fails);
  g_test_add_func ("/endgame-table/reference-values", test_reference_values);
  g_test_add_func ("/endgame-table/immediate-win-is-best-among-certain-keys",
                   test_immediate_win_is_best_among_certain_keys);
  g_test_add_func ("/endgame-table/board-out-of-reach-has-no-answer",
                   test_board_out_of_reach_has_no_answer);

  return g_test_run ();
}
