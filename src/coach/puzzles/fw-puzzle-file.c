/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that the miner writes and the program carries. They have a line for each puzzle: id, theme,
 * rating, board, goal, moves, the goal's numbers, and the chances of up, right, down and left. The
 * numbers are the tile's rank for "make", and otherwise the corner's cell. "lock" and "grow" add their
 * other cell, and "grow" then its rank. A line that begins with "#" is a comment. No player's file is
 * read here, so the errors are not translated. */

#include "coach/puzzles/fw-puzzle-file.h"

#include "core/fw-error.h"
#include "core/fw-text.h"

char *
fw_puzzle_to_string (const FwPuzzle *puzzle)
{
  g_autofree char *board = NULL;
  GString         *line;

  g_return_val_if_fail (puzzle != NULL, NULL);

  board = fw_board_to_string (&puzzle->board);
  line = g_string_new (NULL);
  g_string_printf (line, "%s %s %u %s %s %u %u", puzzle->id, fw_puzzle_theme_to_string (puzzle->theme),
                   puzzle->rating, board, fw_goal_kind_to_string (puzzle->goal.kind),
                   puzzle->goal.n_moves,
                   puzzle->goal.kind == FW_GOAL_MAKE ? puzzle->goal.rank : puzzle->goal.corner);
  if (fw_goal_has_cell (&puzzle->goal))
    g_string_append_printf (line, " %u", puzzle->goal.cell);
  if (puzzle->goal.kind == FW_GOAL_GROW)
    g_string_append_printf (line, " %u", puzzle->goal.rank);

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

  while (!g_str_equal (theme, fw_puzzle_theme_to_string (puzzle->theme)))
    if (++puzzle->theme == FW_N_PUZZLE_THEMES)
      return fw_fail (error, "unknown theme");

  if (!fw_text_parse_number (fw_text_take_word (line), FW_MAX_RATING, &rating, error))
    return FALSE;

  g_strlcpy (puzzle->id, id, sizeof puzzle->id);
  puzzle->rating = rating;

  return TRUE;
}

static gboolean
read_number (char   **line,
             guint    highest,
             guint8  *number,
             GError **error)
{
  guint64 value;

  if (!fw_text_parse_number (fw_text_take_word (line), highest, &value, error))
    return FALSE;

  *number = value;

  return TRUE;
}

static gboolean
read_goal (FwGoal  *goal,
           char   **line,
           GError **error)
{
  const char *kind = fw_text_take_word (line);

  while (!g_str_equal (kind, fw_goal_kind_to_string (goal->kind)))
    if (++goal->kind > FW_GOAL_GROW)
      return fw_fail (error, "unknown goal");

  return read_number (line, FW_GOAL_MAX_MOVES, &goal->n_moves, error) &&
         read_number (line, FW_GOAL_CELLS - 1,
                      goal->kind == FW_GOAL_MAKE ? &goal->rank : &goal->corner, error) &&
         (!fw_goal_has_cell (goal) || read_number (line, FW_GOAL_CELLS - 1, &goal->cell, error)) &&
         (goal->kind != FW_GOAL_GROW || read_number (line, FW_PUZZLE_MAX_RANK, &goal->rank, error));
}

static gboolean
read_task (FwPuzzle *puzzle,
           char    **line,
           GError  **error)
{
  if (!fw_board_parse (fw_text_take_word (line), &puzzle->board, error) ||
      !read_goal (&puzzle->goal, line, error))
    return FALSE;

  if (!fw_size_equal (puzzle->board.size, (FwSize){ FW_GOAL_SIDE, FW_GOAL_SIDE }) ||
      fw_board_get_highest_rank (&puzzle->board) > FW_PUZZLE_MAX_RANK || puzzle->goal.n_moves == 0)
    return fw_fail (error, "no such task can be set");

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
