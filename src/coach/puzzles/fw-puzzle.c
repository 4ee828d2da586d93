/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The themes of puzzles, and what can be told of a puzzle without a search. */

#include "coach/puzzles/fw-puzzle.h"

#include <glib/gi18n.h>

static const struct
{
  const char *word;
  const char *label;
  const char *advice;
  FwMoveTheme error; /* that its wrong moves make */
} themes[FW_N_PUZZLE_THEMES] = {
  [FW_PUZZLE_THEME_CHAIN] = {
      "chain",
      N_ ("Chain Reaction"),
      N_ ("Let each merge land next to its next partner."),
      FW_MOVE_THEME_MERGE,
  },
  [FW_PUZZLE_THEME_LINE_UP] = {
      "line-up",
      N_ ("Line Them Up"),
      N_ ("Bring the tiles into place before you merge them."),
      FW_MOVE_THEME_MERGE,
  },
  [FW_PUZZLE_THEME_HOLD] = {
      "hold",
      N_ ("Hold the Corner"),
      N_ ("Find the move that leaves your biggest tile safest."),
      FW_MOVE_THEME_CORNER,
  },
  [FW_PUZZLE_THEME_FORCED] = {
      "forced",
      N_ ("Don’t Get Forced"),
      N_ ("Make sure that you have a safe move after this one."),
      FW_MOVE_THEME_FORCED,
  },
  [FW_PUZZLE_THEME_COMEBACK] = {
      "comeback",
      N_ ("Comeback"),
      N_ ("Bring your biggest tile home."),
      FW_MOVE_THEME_COMEBACK,
  },
  [FW_PUZZLE_THEME_ESCAPE] = {
      "escape",
      N_ ("Narrow Escape"),
      N_ ("On a crowded board, leave another merge ready."),
      FW_MOVE_THEME_RISK,
  },
  [FW_PUZZLE_THEME_QUIET] = {
      "quiet",
      N_ ("Quiet Move"),
      N_ ("The way out begins with a move that merges nothing."),
      FW_MOVE_THEME_RISK,
  },
  [FW_PUZZLE_THEME_BASE] = {
      "base",
      N_ ("Lock the Base"),
      N_ ("Make sure that a tile can fill the gap in your base row."),
      FW_MOVE_THEME_OPEN_BASE,
  },
  [FW_PUZZLE_THEME_TRAPPED] = {
      "trapped",
      N_ ("Dig It Out"),
      N_ ("Bring the trapped tile a partner, and keep bigger tiles off it."),
      FW_MOVE_THEME_TRAPPED,
  },
  [FW_PUZZLE_THEME_SNAKE] = {
      "snake",
      N_ ("Feed the Snake"),
      N_ ("Keep your tiles in order, and build next to the last of them."),
      FW_MOVE_THEME_ORDER,
  },
};

const char *
fw_puzzle_theme_to_string (FwPuzzleTheme theme)
{
  g_return_val_if_fail (theme < FW_N_PUZZLE_THEMES, NULL);

  return themes[theme].word;
}

const char *
fw_puzzle_theme_get_label (FwPuzzleTheme theme)
{
  g_return_val_if_fail (theme < FW_N_PUZZLE_THEMES, NULL);

  return _ (themes[theme].label);
}

const char *
fw_puzzle_theme_get_advice (FwPuzzleTheme theme)
{
  g_return_val_if_fail (theme < FW_N_PUZZLE_THEMES, NULL);

  return _ (themes[theme].advice);
}

gboolean
fw_puzzle_theme_teaches (FwPuzzleTheme theme,
                         FwMoveTheme   error)
{
  g_return_val_if_fail (theme < FW_N_PUZZLE_THEMES, FALSE);

  return error == FW_MOVE_THEME_OTHER || error == themes[theme].error;
}

gboolean
fw_puzzle_has_choice (const FwPuzzle *puzzle)
{
  FwDirection best = fw_chances_get_best (&puzzle->chances, FW_N_DIRECTIONS);

  if (!fw_goal_has_corner (&puzzle->goal))
    return TRUE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = puzzle->board;

      if (fw_board_slide (&after, direction, NULL) &&
          fw_goal_holds_corner (&puzzle->goal, &after) != (direction == best))
        return TRUE;
    }

  return FALSE;
}

int
fw_puzzle_compare (gconstpointer one,
                   gconstpointer other)
{
  const FwPuzzle *a = one, *b = other;

  return a->rating != b->rating ? (int) a->rating - (int) b->rating : strcmp (a->id, b->id);
}

/* The sum of the heaviest line that runs as the base row of @corner does. That row may have been lifted. */
static guint64
weigh_lines (const FwBoard *board,
             FwCorner       corner)
{
  guint64 heaviest = 0;

  for (guint above = 0; above < FW_GOAL_SIDE; above++)
    {
      guint64 sum = 0;

      for (guint along = 0; along < FW_GOAL_SIDE; along++)
        sum += fw_rank_to_value (board->ranks[fw_corner_get_cell (corner, board->size, along, above)]);

      heaviest = MAX (heaviest, sum);
    }

  return heaviest;
}

FwCorner
fw_puzzle_find_corner (const FwPuzzle *puzzle)
{
  FwCorner found = FW_CORNER_DEFAULT;
  guint64  heaviest = 0;

  if (!fw_goal_has_corner (&puzzle->goal))
    return fw_corner_find (&puzzle->board);

  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner corner = fw_corner_from_number (i);

      if (fw_corner_get_cell (corner, puzzle->board.size, 0, 0) == puzzle->goal.corner &&
          weigh_lines (&puzzle->board, corner) > heaviest)
        {
          heaviest = weigh_lines (&puzzle->board, corner);
          found = corner;
        }
    }

  return found;
}

FwPuzzle
fw_puzzle_turn (const FwPuzzle *puzzle,
                FwCorner        corner)
{
  FwCorner from = fw_puzzle_find_corner (puzzle);
  FwSize   size = puzzle->board.size;
  FwPuzzle turned = *puzzle;

  turned.board = fw_corner_turn_board (from, corner, &puzzle->board);
  turned.goal.corner = fw_corner_turn_cell (from, corner, size, puzzle->goal.corner);
  turned.goal.cell = fw_corner_turn_cell (from, corner, size, puzzle->goal.cell);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    turned.chances.of[fw_corner_turn_direction (from, corner, direction)] = puzzle->chances.of[direction];

  return turned;
}
