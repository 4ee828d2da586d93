/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Expectimax without any estimate. It is quick because it remembers the boards that it has valued,
 * stops at a move that is certain, and skips what the tiles alone rule in or out. */

#include "coach/puzzles/fw-goal-search.h"

#include "coach/fw-bitboard.h"

#define MEMORY_BITS 16

typedef struct
{
  FwBitboard bits;
  guint32    epoch;
  guint32    n_moves;
  double     chance;
} Entry;

struct _FwGoalSearch
{
  FwGoal  goal;
  guint32 epoch; /* counts goals: entries of an earlier one are void */
  gint64  budget;
  guint8  order[FW_N_DIRECTIONS]; /* towards the corner first, since those are most often certain */
  Entry   memory[1 << MEMORY_BITS];
};

FwDirection
fw_chances_get_best (const FwChances *chances,
                     FwDirection      except)
{
  FwDirection best = except == 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (direction != except && chances->of[direction] > chances->of[best])
      best = direction;

  return best;
}

double
fw_chances_get_lead (const FwChances *chances,
                     FwDirection      direction)
{
  double rival = chances->of[fw_chances_get_best (chances, direction)];

  return rival == FW_NO_MOVE ? 0 : chances->of[direction] - rival;
}

FwGoalSearch *
fw_goal_search_new (void)
{
  fw_bitboard_init ();

  return g_new0 (FwGoalSearch, 1);
}

void
fw_goal_search_free (FwGoalSearch *self)
{
  g_free (self);
}

static inline guint
get_rank (FwBitboard bits,
          guint      cell)
{
  return (bits >> 4 * cell) & 0xf;
}

static guint
get_top (FwBitboard bits)
{
  guint top = 0;

  for (; bits != 0; bits >>= 4)
    top = MAX (top, get_rank (bits, 0));

  return top;
}

static gboolean
is_met (const FwGoalSearch *self,
        FwBitboard          bits,
        guint               n_moves)
{
  FwBoard board = { .size = { FW_GOAL_SIDE, FW_GOAL_SIDE } };
  FwGoal  goal = self->goal;

  if (n_moves > 0 &&
      (goal.kind == FW_GOAL_SURVIVE || goal.kind == FW_GOAL_CORNER || goal.kind == FW_GOAL_HOLD))
    return FALSE;
  if (goal.kind == FW_GOAL_GROW && get_rank (bits, goal.cell) != goal.rank)
    return FALSE;

  goal.n_moves = n_moves;
  for (guint cell = 0; cell < FW_GOAL_CELLS; cell++)
    board.ranks[cell] = get_rank (bits, cell);

  return fw_goal_is_met (&goal, &board);
}

/* A move doubles a tile at most once, so only tiles within @n_moves ranks of the goal can go into
 * it. They and the new tiles must add up to it. A higher tile is of no use in a ring. */
static gboolean
has_material (const FwGoalSearch *self,
              FwBitboard          bits,
              guint               n_moves)
{
  guint   goal = self->goal.rank;
  guint   highest = self->goal.kind == FW_GOAL_GROW ? goal : FW_BITBOARD_MAX_RANK;
  guint64 sum = 2 + n_moves >= goal ? 4 * (n_moves + 1) : 0;

  for (; bits != 0; bits >>= 4)
    if (get_rank (bits, 0) + n_moves >= goal && get_rank (bits, 0) <= highest)
      sum += fw_rank_to_value (get_rank (bits, 0));

  return sum >= fw_rank_to_value (goal);
}

static double chance_after_move (FwGoalSearch *self,
                                 FwBitboard    bits,
                                 guint         n_moves);

/* @bits has its new tile, and @n_moves are still to come. */
static double
chance_before_move (FwGoalSearch *self,
                    FwBitboard    bits,
                    guint         n_moves)
{
  FwBitboard after[FW_N_DIRECTIONS];
  double     best = 0;

  self->budget--;
  if (is_met (self, bits, n_moves))
    return 1;
  if (n_moves == 0 ||
      (self->goal.kind == FW_GOAL_HOLD && get_rank (bits, self->goal.corner) != get_top (bits)))
    return 0;

  fw_bitboard_slide_all (bits, FW_GOAL_SIDE, after);
  for (guint i = 0; i < FW_N_DIRECTIONS && best < 1; i++)
    if (after[self->order[i]] != bits)
      {
        double chance = chance_after_move (self, after[self->order[i]], n_moves - 1);

        best = MAX (best, chance);
      }

  return best;
}

/* Whether no new tile can change the answer, which is then put in @chance. */
static gboolean
is_settled (const FwGoalSearch *self,
            FwBitboard          bits,
            guint               n_moves,
            double             *chance)
{
  /* A move fills at most one cell, and only a full board can be lost. */
  gboolean is_safe = fw_bitboard_count_empty (bits, FW_GOAL_SIDE) > n_moves + 1;
  guint    top;

  *chance = self->goal.kind == FW_GOAL_SURVIVE;
  if (self->goal.kind == FW_GOAL_SURVIVE)
    return is_safe;
  if (self->goal.kind == FW_GOAL_MAKE || self->goal.kind == FW_GOAL_GROW)
    return !has_material (self, bits, n_moves);
  if (self->goal.kind != FW_GOAL_CORNER || n_moves > 0)
    return FALSE;

  top = get_top (bits);
  *chance = get_rank (bits, self->goal.corner) == top;

  return top > 2 && (is_safe || *chance == 0);
}

/* @bits awaits its new tile, after which @n_moves are still to come. */
static double
chance_after_move (FwGoalSearch *self,
                   FwBitboard    bits,
                   guint         n_moves)
{
  Entry *entry;
  double chance, tenths = 0;

  if (is_settled (self, bits, n_moves, &chance) || self->budget < 0)
    return chance;

  entry =
      &self->memory[(bits + n_moves) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - MEMORY_BITS)];
  if (entry->bits == bits && entry->n_moves == n_moves && entry->epoch == self->epoch)
    return entry->chance;

  /* Whole weights keep a certainty exactly 1. */
  for (guint64 empty = fw_bitboard_get_empty (bits, FW_GOAL_SIDE); empty != 0; empty &= empty - 1)
    {
      guint64 two = empty & -empty;

      tenths += 9 * chance_before_move (self, bits | two, n_moves);
      tenths += chance_before_move (self, bits | two << 1, n_moves);
    }

  chance = tenths / (10 * fw_bitboard_count_empty (bits, FW_GOAL_SIDE));
  *entry = (Entry){ bits, self->epoch, n_moves, chance };

  return chance;
}

/* What is remembered stays good while only the number of moves changes, and no search gave up. */
static void
begin (FwGoalSearch *self,
       const FwGoal *goal,
       guint         budget)
{
  FwGoal timeless = *goal;

  timeless.n_moves = 0;
  if (self->budget < 0 || memcmp (&timeless, &self->goal, sizeof timeless) != 0)
    self->epoch++;

  self->order[0] = goal->corner % FW_GOAL_SIDE == 0 ? FW_DIRECTION_LEFT : FW_DIRECTION_RIGHT;
  self->order[1] = goal->corner < FW_GOAL_SIDE ? FW_DIRECTION_UP : FW_DIRECTION_DOWN;
  self->order[2] = fw_direction_opposite (self->order[0]);
  self->order[3] = fw_direction_opposite (self->order[1]);
  self->goal = timeless;
  self->budget = budget > 0 ? budget : G_MAXINT64;
}

gboolean
fw_goal_search_run (FwGoalSearch  *self,
                    const FwGoal  *goal,
                    const FwBoard *board,
                    guint          budget,
                    FwChances     *chances)
{
  FwBitboard bits, after[FW_N_DIRECTIONS];

  g_return_val_if_fail (self != NULL && goal->n_moves > 0, FALSE);

  if (!fw_bitboard_from_board (board, &bits))
    g_return_val_if_reached (FALSE);

  begin (self, goal, budget);
  fw_bitboard_slide_all (bits, FW_GOAL_SIDE, after);
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    chances->of[direction] = after[direction] == bits
                                 ? FW_NO_MOVE
                                 : chance_after_move (self, after[direction], goal->n_moves - 1);

  return self->budget >= 0;
}

double
fw_goal_search_get_chance (FwGoalSearch  *self,
                           const FwGoal  *goal,
                           const FwBoard *board)
{
  FwBitboard bits;

  g_return_val_if_fail (self != NULL, 0);

  if (!fw_bitboard_from_board (board, &bits))
    g_return_val_if_reached (0);

  begin (self, goal, 0);

  return chance_before_move (self, bits, goal->n_moves);
}
