/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out every game that can follow a board, by the plain rules. A whole game on 2×3 has about
 * twenty thousand positions, so that takes milliseconds and needs no data. The answers are kept,
 * and the later moves of a game are only looked up. */

#include "coach/exact/fw-solver.h"

/* Past this many answers, which takes several unrelated boards or rules, all are forgotten. */
#define MAX_ANSWERS 60000

/* The points to come on a board that waits for its new tile. */
typedef struct
{
  guint64 key;
  double  points;
} Answer;

struct _FwSolver
{
  GHashTable *answers; /* a set of Answer */
};

/* GLib's own hash of 64 bits makes too many of these keys collide. */
static guint
hash_answer (gconstpointer answer)
{
  return ((const Answer *) answer)->key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> 32;
}

FwSolver *
fw_solver_new (void)
{
  FwSolver *self = g_new (FwSolver, 1);

  self->answers = g_hash_table_new_full (hash_answer, g_int64_equal, g_free, NULL);

  return self;
}

void
fw_solver_free (FwSolver *self)
{
  g_hash_table_unref (self->answers);
  g_free (self);
}

/* Turns @board into the one of its four mirror images that has the least key, and returns that key.
 * Its points are then summed in one order, whichever image is met first. */
static guint64
normalize (FwBoard       *board,
           const FwRules *rules)
{
  FwSize  size = board->size;
  guint64 least = G_MAXUINT64;

  for (guint image = 0; image < 4; image++)
    {
      guint64 key = rules->fours << 8 | size.cols << 4 | size.rows;

      for (guint row = 0; row < size.rows; row++)
        for (guint column = 0; column < size.cols; column++)
          key = key << 8 | board->ranks[(image & 1 ? size.rows - 1 - row : row) * size.cols +
                                        (image & 2 ? size.cols - 1 - column : column)];

      least = MIN (least, key);
    }

  for (guint cell = 0; cell < fw_size_get_cells (size); cell++)
    board->ranks[cell] = least >> 8 * (fw_size_get_cells (size) - 1 - cell);

  return least;
}

static double expect (FwSolver      *self,
                      FwBoard       *board,
                      const FwRules *rules);

static double
move (FwSolver      *self,
      const FwBoard *board,
      FwDirection    direction,
      const FwRules *rules)
{
  FwBoard after = *board;
  FwTrace trace;

  return fw_board_slide (&after, direction, &trace) ? trace.points + expect (self, &after, rules)
                                                    : -1;
}

static double
choose (FwSolver      *self,
        const FwBoard *board,
        const FwRules *rules)
{
  double best = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      double points = move (self, board, direction, rules);

      best = MAX (best, points);
    }

  return best;
}

/* The mean over the tiles that may appear on @board, which is left as one of its mirror images. */
static double
expect (FwSolver      *self,
        FwBoard       *board,
        const FwRules *rules)
{
  Answer        answer = { normalize (board, rules), 0 };
  const Answer *known = g_hash_table_lookup (self->answers, &answer);
  double        four = rules->fours / 100.0;

  if (known != NULL)
    return known->points;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    if (board->ranks[cell] == 0)
      {
        board->ranks[cell] = 1;
        answer.points += (1 - four) * choose (self, board, rules);
        board->ranks[cell] = 2;
        answer.points += four * choose (self, board, rules);
        board->ranks[cell] = 0;
      }

  answer.points /= fw_board_count_empty (board);
  g_hash_table_add (self->answers, g_memdup2 (&answer, sizeof answer));

  return answer.points;
}

double
fw_solver_get_points (FwSolver      *self,
                      const FwBoard *board,
                      FwDirection    direction,
                      const FwRules *rules)
{
  g_return_val_if_fail (self != NULL, -1);
  g_return_val_if_fail (fw_solver_knows_size (board->size), -1);

  if (g_hash_table_size (self->answers) > MAX_ANSWERS)
    g_hash_table_remove_all (self->answers);

  return move (self, board, direction, rules);
}
