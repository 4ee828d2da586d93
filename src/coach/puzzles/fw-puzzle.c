/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The themes of puzzles, and the file that the miner writes and the program carries. It has a line
 * for each: id, theme, rating, board, goal, moves, the tile's rank or the corner's cell, and the
 * chances of up, right, down and left. A line that begins with "#" is a comment. No player's file is
 * read here, so the errors are not translated. */

#include "coach/puzzles/fw-puzzle.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-contrast.h"
#include "core/fw-error.h"
#include "core/fw-text.h"

#define MAX_RANK 14

static const struct
{
  const char *word;
  const char *label;
  const char *advice;
} themes[FW_N_PUZZLE_THEMES] = {
  [FW_PUZZLE_THEME_CHAIN] = {
      "chain",
      N_ ("Chain Reaction"),
      N_ ("Let each merge land next to its next partner."),
  },
  [FW_PUZZLE_THEME_LINE_UP] = {
      "line-up",
      N_ ("Line Them Up"),
      N_ ("Bring the tiles into place before you merge them."),
  },
  [FW_PUZZLE_THEME_HOLD] = {
      "hold",
      N_ ("Hold the Corner"),
      N_ ("Find the move that leaves your biggest tile safest."),
  },
  [FW_PUZZLE_THEME_FORCED] = {
      "forced",
      N_ ("Don’t Get Forced"),
      N_ ("Make sure that you have a safe move after this one."),
  },
  [FW_PUZZLE_THEME_COMEBACK] = {
      "comeback",
      N_ ("Comeback"),
      N_ ("Bring your biggest tile home."),
  },
  [FW_PUZZLE_THEME_ESCAPE] = {
      "escape",
      N_ ("Narrow Escape"),
      N_ ("On a crowded board, leave another merge ready."),
  },
  [FW_PUZZLE_THEME_QUIET] = {
      "quiet",
      N_ ("Quiet Move"),
      N_ ("The way out begins with a move that merges nothing."),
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
fw_puzzle_has_choice (const FwPuzzle *puzzle)
{
  FwDirection best = fw_chances_get_best (&puzzle->chances, FW_N_DIRECTIONS);

  if (puzzle->theme != FW_PUZZLE_THEME_HOLD)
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

gboolean
fw_puzzle_teaches (const FwPuzzle *puzzle,
                   FwMoveTheme     theme)
{
  const FwRules rules = fw_rules_default (FW_KIND_TILES);
  FwDirection   best = fw_chances_get_best (&puzzle->chances, FW_N_DIRECTIONS);

  switch (theme)
    {
    case FW_MOVE_THEME_OTHER:
      return TRUE;
    case FW_MOVE_THEME_CORNER:
      return puzzle->theme == FW_PUZZLE_THEME_HOLD;
    case FW_MOVE_THEME_FORCED:
      return puzzle->theme == FW_PUZZLE_THEME_FORCED;
    case FW_MOVE_THEME_COMEBACK:
      return puzzle->theme == FW_PUZZLE_THEME_COMEBACK;
    case FW_MOVE_THEME_RISK:
      return puzzle->goal.kind == FW_GOAL_SURVIVE;
    default:
      return fw_contrast_has_theme (&puzzle->board, &rules, fw_corner_find (&puzzle->board),
                                    fw_chances_get_best (&puzzle->chances, best), best, theme);
    }
}

char *
fw_puzzle_to_string (const FwPuzzle *puzzle)
{
  g_autofree char *board = NULL;
  GString         *line;

  g_return_val_if_fail (puzzle != NULL, NULL);

  board = fw_board_to_string (&puzzle->board);
  line = g_string_new (NULL);
  g_string_printf (line, "%s %s %u %s %s %u %u", puzzle->id, themes[puzzle->theme].word,
                   puzzle->rating, board, fw_goal_kind_to_string (puzzle->goal.kind),
                   puzzle->goal.n_moves,
                   puzzle->goal.kind == FW_GOAL_MAKE ? puzzle->goal.rank : puzzle->goal.corner);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      char number[G_ASCII_DTOSTR_BUF_SIZE] = "-";

      if (puzzle->chances.of[direction] != FW_NO_MOVE)
        g_ascii_formatd (number, sizeof number, "%.15g", puzzle->chances.of[direction]);

      g_string_append_printf (line, " %s", number);
    }

  return g_string_free (line, FALSE);
}

static gboolean
read_name (FwPuzzle *puzzle,
           char    **line,
           GError  **error)
{
  const char *id = fw_text_take_word (line);
  const char *theme = fw_text_take_word (line);
  guint64     rating;

  if (strlen (id) != FW_PUZZLE_ID_LENGTH)
    return fw_fail (error, "bad id");

  while (!g_str_equal (theme, themes[puzzle->theme].word))
    if (++puzzle->theme == FW_N_PUZZLE_THEMES)
      return fw_fail (error, "unknown theme");

  if (!fw_text_parse_number (fw_text_take_word (line), FW_MAX_RATING, &rating, error))
    return FALSE;

  g_strlcpy (puzzle->id, id, sizeof puzzle->id);
  puzzle->rating = rating;

  return TRUE;
}

static gboolean
read_task (FwPuzzle *puzzle,
           char    **line,
           GError  **error)
{
  const char *board = fw_text_take_word (line);
  const char *kind = fw_text_take_word (line);
  guint64     n_moves, target;

  while (!g_str_equal (kind, fw_goal_kind_to_string (puzzle->goal.kind)))
    if (++puzzle->goal.kind > FW_GOAL_CORNER)
      return fw_fail (error, "unknown goal");

  if (!fw_board_parse (board, &puzzle->board, error) ||
      !fw_text_parse_number (fw_text_take_word (line), FW_GOAL_MAX_MOVES, &n_moves, error) ||
      !fw_text_parse_number (fw_text_take_word (line), FW_GOAL_CELLS - 1, &target, error))
    return FALSE;

  if (!fw_size_equal (puzzle->board.size, (FwSize){ FW_GOAL_SIDE, FW_GOAL_SIDE }) ||
      fw_board_get_highest_rank (&puzzle->board) > MAX_RANK || n_moves == 0)
    return fw_fail (error, "no such task can be set");

  puzzle->goal.n_moves = n_moves;
  if (puzzle->goal.kind == FW_GOAL_MAKE)
    puzzle->goal.rank = target;
  else
    puzzle->goal.corner = target;

  return TRUE;
}

static gboolean
read_chances (FwPuzzle *puzzle,
              char    **line,
              GError  **error)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const char *word = fw_text_take_word (line);
      FwBoard     after = puzzle->board;
      char       *end;
      double      chance = g_ascii_strtod (word, &end);
      gboolean    is_move = fw_board_slide (&after, direction, NULL);
      gboolean    is_chance = end != word && *end == '\0' && chance >= 0 && chance <= 1;

      if (is_move ? !is_chance : !g_str_equal (word, "-"))
        return fw_fail (error, "bad chance for %s", fw_direction_to_string (direction));

      puzzle->chances.of[direction] = is_move ? chance : FW_NO_MOVE;
    }

  return TRUE;
}

GArray *
fw_puzzle_parse_file (GBytes  *contents,
                      GError **error)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (FwPuzzle));
  g_autofree char *text = fw_text_decode (contents, error);
  FwLines          lines = { text };
  char            *line;

  if (text == NULL)
    return NULL;

  while ((line = fw_lines_next (&lines)) != NULL)
    {
      FwPuzzle puzzle = { 0 };

      if (*line == '#')
        continue;

      if (!read_name (&puzzle, &line, error) || !read_task (&puzzle, &line, error) ||
          !read_chances (&puzzle, &line, error))
        {
          fw_lines_blame (&lines, error);
          return NULL;
        }

      g_array_append_val (puzzles, puzzle);
    }

  return g_steal_pointer (&puzzles);
}
