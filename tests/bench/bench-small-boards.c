/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-small-boards [SIZE [GAMES]]: how near the coach comes to perfect play on 4×2 or 3×3.
 *
 * It solves the board, and adds up the points that each of the coach's moves gives away. The
 * perfect mean less that sum is the coach's mean, with a far smaller error than the scores of the
 * same games would have. 3×3 takes 1 GB of memory. */

#include <locale.h>
#include <math.h>
#include <time.h>

#include "coach/fw-bitboard.h"
#include "fw-coach-fixture.h"

#define FIRST_SEED 1000000

typedef struct
{
  FwBitboard board;
  double     worth;
} Entry;

/* The worth of a board is the mean score at the end of perfect play, less the points that its
 * tiles would have given had every one been made of 2s. */
typedef struct
{
  FwSize size;
  guint  table_bits;
  Entry *table;
} Solution;

static double expect (Solution  *self,
                      FwBitboard board);

static double
count_points (FwBitboard board)
{
  guint points = 0;

  for (; board != 0; board >>= 4)
    points += (board & 0xf) == 0 ? 0 : ((board & 0xf) - 1) << (board & 0xf);

  return points;
}

static FwBitboard
normalize (FwBitboard board,
           FwSize     size)
{
  FwBitboard least = board;

  /* Mirroring and transposing by turns goes through all eight symmetries. */
  for (guint turn = 0; turn < 8; turn++)
    {
      if (turn % 2 == 0)
        board = fw_bitboard_mirror (board) >> 4 * (4 - (turn % 4 == 0 ? size.cols : size.rows));
      else
        board = fw_bitboard_transpose (board);

      if (size.cols == size.rows || (turn + 1) % 4 < 2)
        least = MIN (least, board);
    }

  return least;
}

static double
choose (Solution  *self,
        FwBitboard board)
{
  FwBitboard after[FW_N_DIRECTIONS];
  double     best = -INFINITY;

  fw_bitboard_slide_within (board, self->size, after);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (after[direction] != board)
      {
        double worth = expect (self, after[direction]);

        best = MAX (best, worth);
      }

  return isinf (best) ? count_points (board) : best;
}

static Entry *
find (Solution  *self,
      FwBitboard board)
{
  gsize place = board * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - self->table_bits);

  while (self->table[place].board != 0 && self->table[place].board != board)
    place = (place + 1) & (((gsize) 1 << self->table_bits) - 1);

  return &self->table[place];
}

static double
expect (Solution  *self,
        FwBitboard board)
{
  FwBitboard   key = normalize (board, self->size);
  const Entry *known = find (self, key);
  double       sum = 0;

  if (known->board == key)
    return known->worth;

  /* A 4 that appears was not made of 2s, so it did not give 4 points. */
  for (guint64 empty = fw_bitboard_get_empty_within (key, self->size); empty != 0;
       empty &= empty - 1)
    sum += 0.9 * choose (self, key | (empty & -empty)) +
           0.1 * (choose (self, key | (empty & -empty) << 1) - 4);

  sum /= fw_bitboard_count_empty_within (key, self->size);
  *find (self, key) = (Entry){ key, sum };

  return sum;
}

static double
get_perfect_mean (Solution *self)
{
  double sum = 0;

  for (guint64 empty = fw_bitboard_get_empty_within (0, self->size); empty != 0; empty &= empty - 1)
    sum += 0.9 * expect (self, empty & -empty) + 0.1 * (expect (self, (empty & -empty) << 1) - 4);

  return sum / fw_size_get_cells (self->size);
}

/* Returns the points that @coach gives away in the game of @seed. */
static double
play (Solution *self,
      FwCoach  *coach,
      guint64   seed,
      guint    *n_moves)
{
  const FwRules *rules = fw_fixture_get_rules (10);
  FwBoard        board = { self->size };
  guint          n_spawns = 0;
  double         given_away = 0;
  FwAdvice       advice;

  fw_board_spawn (&board, seed, n_spawns++, rules);
  fw_board_spawn (&board, seed, n_spawns++, rules);

  while (fw_coach_advise (coach, &board, rules, FW_LEVEL_NORMAL, &advice))
    {
      given_away += choose (self, fw_bitboard_pack (&board));
      fw_board_slide (&board, advice.best, NULL);
      given_away -= expect (self, fw_bitboard_pack (&board));
      fw_board_spawn (&board, seed, n_spawns++, rules);
      (*n_moves)++;
    }

  return given_away;
}

static void
measure (Solution *self,
         guint     n_games)
{
  g_autoptr (FwCoach) coach = fw_coach_new (fw_fixture_get_network ());
  double  perfect = get_perfect_mean (self);
  clock_t start = clock ();
  double  sum = 0;
  double  squares = 0;
  guint   n_moves = 0;

  for (guint game = 0; game < n_games; game++)
    {
      double given_away = play (self, coach, FIRST_SEED + game, &n_moves);

      sum += given_away;
      squares += given_away * given_away;
    }

  g_print (
      "Perfect: %.1f. Normal level: %.1f ± %.1f, which is %.2f%%, at %.2f ms a move\n", perfect,
      perfect - sum / n_games, sqrt ((squares - sum * sum / n_games) / (n_games - 1) / n_games),
      100 - 100 * sum / n_games / perfect, (clock () - start) * 1e3 / CLOCKS_PER_SEC / n_moves);
}

int
main (int    argc,
      char **argv)
{
  Solution solution = { 0 };
  guint64  n_games;

  if (!fw_size_parse (argc > 1 ? argv[1] : "4x2", 4, &solution.size, NULL) ||
      fw_size_get_cells (solution.size) > 9 ||
      !g_ascii_string_to_unsigned (argc > 2 ? argv[2] : "200", 10, 2, 1000000, &n_games, NULL))
    {
      g_printerr ("Usage: bench-small-boards [SIZE [GAMES]], with at most 9 cells\n");
      return EXIT_FAILURE;
    }

  setlocale (LC_CTYPE, "");
  fw_bitboard_init ();
  solution.table_bits = fw_size_get_cells (solution.size) == 9 ? 26 : 23;
  solution.table = g_new0 (Entry, (gsize) 1 << solution.table_bits);
  measure (&solution, n_games);
  g_free (solution.table);

  return EXIT_SUCCESS;
}
