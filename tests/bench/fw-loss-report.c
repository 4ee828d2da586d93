/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tables of bench-losses. The last moves of a lost game often scatter its big tiles, so a loss
 * is put down to the formation of the last board that was kept, at most one step before. The other
 * kept boards tell how often the engine came through a step in each formation. */

#include "fw-loss-report.h"

#include <math.h>

#include "coach/advice/fw-corner.h"

#define STEPS_PER_ROW 4
#define N_BIGGEST 4

/* A game that ends without this tile is listed by itself. */
#define EARLY_RANK 13

/* A board has the first of these that suits it. */
typedef enum
{
  SNAKE,  /* the four biggest tiles fill a side */
  BLOCK,  /* they lie in the 2×3 cells of a corner */
  CORNER, /* the biggest tile is in a corner */
  LOOSE,
} Formation;

#define N_FORMATIONS 4

/* The games in one range of tile sums. */
typedef struct
{
  guint n_games;
  guint n_steps[N_FORMATIONS];
  guint n_lost[N_FORMATIONS];
} Row;

/* The sum of the biggest tiles in the @length × @height cells of @corner. */
static guint64
sum_biggest (const FwBoard *board,
             FwCorner       corner,
             guint          length,
             guint          height)
{
  guint   counts[FW_N_RANKS] = { 0 };
  guint   n_left = N_BIGGEST;
  guint64 sum = 0;

  for (guint i = 0; i < length * height; i++)
    counts[board->ranks[fw_corner_get_cell (corner, board->size, i % length, i / length)]]++;

  for (guint rank = FW_N_RANKS - 1; rank > 0; rank--)
    {
      guint n_taken = MIN (counts[rank], n_left);

      sum += n_taken * fw_rank_to_value (rank);
      n_left -= n_taken;
    }

  return sum;
}

static Formation
find_formation (const FwBoard *board)
{
  guint64   biggest = sum_biggest (board, fw_corner_from_number (0), 4, 4);
  Formation formation = LOOSE;

  for (guint number = 0; number < FW_N_CORNERS; number++)
    {
      FwCorner corner = fw_corner_from_number (number);

      if (sum_biggest (board, corner, 4, 1) == biggest)
        return SNAKE;

      if (sum_biggest (board, corner, 3, 2) == biggest)
        formation = BLOCK;
      else if (formation == LOOSE && fw_corner_is_held (corner, board))
        formation = CORNER;
    }

  return formation;
}

static void
count_game (GArray             *rows,
            Row                *total,
            const FwEngineGame *game)
{
  guint n_steps = game->boards->len;

  g_array_set_size (rows, MAX (rows->len, n_steps / STEPS_PER_ROW + 1));
  total->n_games++;

  for (guint step = 0; step < n_steps; step++)
    {
      Row      *row = &g_array_index (rows, Row, step / STEPS_PER_ROW);
      Formation formation = find_formation (&g_array_index (game->boards, FwBoard, step));

      row->n_games += step % STEPS_PER_ROW == 0;
      row->n_steps[formation]++;
      row->n_lost[formation] += step + 1 == n_steps;
      total->n_steps[formation]++;
      total->n_lost[formation] += step + 1 == n_steps;
    }
}

/* Prints nothing if no game was lost in @row. */
static void
print_row (const char *name,
           const Row  *row)
{
  guint n_lost = 0;

  for (Formation formation = 0; formation < N_FORMATIONS; formation++)
    n_lost += row->n_lost[formation];

  if (n_lost == 0)
    return;

  g_print ("| %s | %u | %u, %.1f%% |", name, row->n_games, n_lost, 100.0 * n_lost / row->n_games);
  for (Formation formation = 0; formation < N_FORMATIONS; formation++)
    g_print (" %u of %u |", row->n_lost[formation], row->n_steps[formation]);
  g_print ("\n");
}

static void
print_losses (GPtrArray *games)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, TRUE, sizeof (Row));
  Row total = { 0 };

  for (guint i = 0; i < games->len; i++)
    count_game (rows, &total, games->pdata[i]);

  g_print ("\nUnder a formation are the steps of %u that were lost, of all that began in it.\n\n"
           "| Tile sum | Games | Lost | Snake | Block | Other, in a corner | Out of the corner |\n"
           "|---|---|---|---|---|---|---|\n",
           FW_ENGINE_GAME_STEP);

  for (guint i = 0; i < rows->len; i++)
    {
      guint            width = STEPS_PER_ROW * FW_ENGINE_GAME_STEP;
      guint            from = i * width + FW_ENGINE_GAME_STEP / 2;
      g_autofree char *name = g_strdup_printf ("%u to %u", from, from + width);

      print_row (name, &g_array_index (rows, Row, i));
    }

  print_row ("All", &total);
}

static void
print_strength (GPtrArray *games)
{
  guint  reached[FW_N_RANKS] = { 0 };
  double n = games->len;
  double sum = 0;
  double squares = 0;
  double n_moves = 0;
  double cpu_ms = 0;

  for (guint i = 0; i < games->len; i++)
    {
      const FwEngineGame *game = games->pdata[i];

      sum += game->score;
      squares += pow (game->score, 2);
      n_moves += game->n_moves;
      cpu_ms += game->cpu_ms;
      for (guint rank = fw_board_get_highest_rank (&game->last); rank > 0; rank--)
        reached[rank]++;
    }

  g_print ("Games: %u. Mean score: %.0f ± %.0f. CPU a move: %.2f ms\n", games->len, sum / n,
           sqrt ((squares - sum * sum / n) / MAX (n - 1, 1) / n), cpu_ms / n_moves);

  for (guint rank = EARLY_RANK; rank < FW_N_RANKS && reached[rank] > 0; rank++)
    {
      double share = reached[rank] / n;

      g_print ("Reached %" G_GUINT64_FORMAT ": %.1f ± %.1f%%\n", fw_rank_to_value (rank),
               100 * share, 100 * sqrt (share * (1 - share) / n));
    }
}

static void
print_early_losses (GPtrArray *games)
{
  g_print ("\n| Seed of a game without %u | Tile sum | Last board |\n|---|---|---|\n",
           1U << EARLY_RANK);

  for (guint i = 0; i < games->len; i++)
    {
      const FwEngineGame *game = games->pdata[i];
      g_autofree char    *board = fw_board_to_string (&game->last);

      if (fw_board_get_highest_rank (&game->last) < EARLY_RANK)
        g_print ("| %" G_GUINT64_FORMAT " | %" G_GUINT64_FORMAT " | %s |\n", game->seed,
                 fw_engine_game_sum_tiles (&game->last), board);
    }
}

void
fw_loss_report_print (GPtrArray *games)
{
  print_strength (games);
  print_losses (games);
  print_early_losses (games);
}
