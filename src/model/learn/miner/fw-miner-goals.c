/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What makes a position a puzzle of each theme: first the goal that its board suggests, and after the
 * search what its best and its second best move do. */

#include "model/learn/miner/fw-miner-goals.h"

#include "coach/advice/fw-contrast.h"
#include "coach/advice/fw-outcome.h"
#include "model/learn/fw-exercise.h"

/* A snake is fed at a tile of 8 or more. */
#define LEAST_TAIL_RANK 3

guint
fw_miner_get_snake_cell (FwCorner corner,
                         guint    index)
{
  guint above = index / FW_GOAL_SIDE, along = index % FW_GOAL_SIDE;

  return fw_corner_get_cell (corner, (FwSize){ FW_GOAL_SIDE, FW_GOAL_SIDE },
                             above % 2 == 0 ? along : FW_GOAL_SIDE - 1 - along, above);
}

static guint
get_snake_rank (const FwBoard *board,
                FwCorner       corner,
                guint          index)
{
  return board->ranks[fw_miner_get_snake_cell (corner, index)];
}

static gboolean
ring (FwPuzzle *puzzle,
      FwCorner  corner,
      guint     index)
{
  puzzle->goal.kind = FW_GOAL_GROW;
  puzzle->goal.cell = fw_miner_get_snake_cell (corner, index);
  puzzle->goal.rank = puzzle->board.ranks[puzzle->goal.cell] + 1;

  return puzzle->goal.rank > 1;
}

/* A tile within the first two rows, whose neighbors in the row are at least four times as big. */
static gboolean
ring_trapped_tile (FwPuzzle *puzzle,
                   FwCorner  corner)
{
  static const guint inner[] = { 1, 2, 5, 6 };

  for (guint i = 0; i < G_N_ELEMENTS (inner); i++)
    {
      guint walls = MIN (get_snake_rank (&puzzle->board, corner, inner[i] - 1),
                         get_snake_rank (&puzzle->board, corner, inner[i] + 1));

      if (walls >= MAX (get_snake_rank (&puzzle->board, corner, inner[i]) + 2, 4))
        return ring (puzzle, corner, inner[i]);
    }

  return FALSE;
}

/* The last of the tiles that run down from the corner, once they fill the base row. */
static gboolean
ring_tail (FwPuzzle *puzzle,
           FwCorner  corner)
{
  const FwBoard *board = &puzzle->board;
  guint          tail = 0;

  while (get_snake_rank (board, corner, tail + 1) >= LEAST_TAIL_RANK &&
         get_snake_rank (board, corner, tail + 1) < get_snake_rank (board, corner, tail))
    tail++;

  return tail + 1 >= FW_GOAL_SIDE && ring (puzzle, corner, tail);
}

gboolean
fw_miner_set_goal (FwPuzzle *puzzle,
                   FwCorner  corner)
{
  const FwBoard *board = &puzzle->board;
  FwGoal        *goal = &puzzle->goal;
  guint          n_empty = fw_board_count_empty (board);
  gboolean       is_held = fw_corner_is_held (corner, board);

  switch (puzzle->theme)
    {
    case FW_PUZZLE_THEME_CHAIN:
    case FW_PUZZLE_THEME_LINE_UP:
      goal->kind = FW_GOAL_MAKE;
      goal->rank = fw_board_get_highest_rank (board) + 1;
      return TRUE;
    case FW_PUZZLE_THEME_ESCAPE:
    case FW_PUZZLE_THEME_QUIET:
      goal->kind = FW_GOAL_SURVIVE;
      return n_empty <= 3;
    default:
      break;
    }

  goal->kind = FW_GOAL_CORNER;
  goal->corner = fw_miner_get_snake_cell (corner, 0);
  if (is_held == (puzzle->theme == FW_PUZZLE_THEME_COMEBACK) || n_empty + goal->n_moves > 10 ||
      fw_puzzle_find_corner (puzzle).base != corner.base)
    return FALSE;

  switch (puzzle->theme)
    {
    case FW_PUZZLE_THEME_BASE:
      goal->kind = FW_GOAL_LOCK;
      goal->cell = fw_miner_get_snake_cell (corner, FW_GOAL_SIDE - 1);
      return !fw_corner_is_locked (corner, board);
    case FW_PUZZLE_THEME_TRAPPED:
      return ring_trapped_tile (puzzle, corner);
    case FW_PUZZLE_THEME_SNAKE:
      return ring_tail (puzzle, corner);
    default:
      return !is_held || n_empty + goal->n_moves <= 7;
    }
}

static gboolean
merges_link (const FwPuzzle  *puzzle,
             const FwOutcome *outcome)
{
  for (guint rank = 1; rank < puzzle->goal.rank; rank++)
    if (outcome->merges[rank] > 0 && rank + puzzle->goal.n_moves >= puzzle->goal.rank)
      return TRUE;

  return FALSE;
}

/* A goal asks only for the corner, so its answers may lift the rest of the base row. The new tiles
 * that are dealt depend on the way that the board is turned. */
static gboolean
lifts_base (const FwPuzzle *puzzle)
{
  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner corner = fw_corner_from_number (i);
      FwPuzzle turned = fw_puzzle_turn (puzzle, corner);
      g_autoptr (FwExercise) exercise = fw_exercise_new (&turned.board, &turned.goal, &turned.chances);

      while (fw_exercise_get_state (exercise) == FW_EXERCISE_ASKING)
        {
          FwDirection best = fw_exercise_get_last_task (exercise)->best;

          if (best == fw_direction_opposite (corner.base))
            return TRUE;

          fw_exercise_play (exercise, best);
        }
    }

  return FALSE;
}

gboolean
fw_miner_fits_theme (const FwPuzzle *puzzle,
                     FwCorner        corner)
{
  const FwRules rules = fw_rules_default (FW_KIND_TILES);
  const FwGoal *goal = &puzzle->goal;
  FwDirection   best = fw_chances_get_best (&puzzle->chances, FW_N_DIRECTIONS);
  FwOutcome     first, second;
  gboolean      are_both_safe, is_a_plan;

  fw_outcome_init (&first, &puzzle->board, best);
  fw_outcome_init (&second, &puzzle->board, fw_chances_get_best (&puzzle->chances, best));
  are_both_safe = fw_goal_holds_corner (goal, &first.after) && fw_goal_holds_corner (goal, &second.after);

  /* The ringed tile stays where it is, and the goal takes more than this move. */
  is_a_plan = are_both_safe && !fw_goal_is_met (goal, &first.after) &&
              (goal->kind != FW_GOAL_GROW || first.trace.targets[goal->cell] == goal->cell);

  switch (puzzle->theme)
    {
    case FW_PUZZLE_THEME_CHAIN:
    case FW_PUZZLE_THEME_LINE_UP:
      return merges_link (puzzle, &first) == (puzzle->theme == FW_PUZZLE_THEME_CHAIN);
    case FW_PUZZLE_THEME_ESCAPE:
    case FW_PUZZLE_THEME_QUIET:
      return (first.trace.n_merges > 0) == (puzzle->theme == FW_PUZZLE_THEME_ESCAPE);
    case FW_PUZZLE_THEME_HOLD:
    case FW_PUZZLE_THEME_FORCED:
      return fw_goal_holds_corner (goal, &second.after) == (puzzle->theme == FW_PUZZLE_THEME_FORCED);
    case FW_PUZZLE_THEME_BASE:
    case FW_PUZZLE_THEME_TRAPPED:
      return is_a_plan && !lifts_base (puzzle);
    case FW_PUZZLE_THEME_SNAKE:
      return is_a_plan && fw_contrast_has_theme (&puzzle->board, &rules, corner, second.move, best, FW_MOVE_THEME_ORDER) && !lifts_base (puzzle);
    default:
      return TRUE;
    }
}
