/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/format/fw-gnome-2048.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

gboolean
fw_gnome_2048_is_game (const char *text)
{
  return g_ascii_isdigit (text[strspn (text, " \t\n")]);
}

/* These files have no end mark. GNOME 2048 ends every line, so a missing line end is the one sign
 * that a score such as 184 was cut to 18. */
static gboolean
check_last_line (const char *text,
                 GError    **error)
{
  FwLines     place = { .number = 1 };
  const char *last = text;

  for (const char *end; (end = strchr (last, '\n')) != NULL; last = end + 1)
    place.number++;

  if (last[strspn (last, " \t")] == '\0')
    return TRUE;

  fw_fail (error, _ ("the last line has no line end, so the file may be cut short"));
  return fw_lines_blame (&place, error);
}

static gboolean
next_line (FwLines *lines,
           char   **line,
           GError **error)
{
  *line = fw_lines_next (lines);

  return *line != NULL || fw_fail (error, _ ("the file is cut short"));
}

static gboolean
read_size (char    *line,
           FwSize  *size,
           GError **error)
{
  const char *rows = fw_text_take_word (&line);
  guint64     sides[2];

  if (!g_ascii_string_to_unsigned (line, 10, FW_MIN_SIDE, FW_BOARD_MAX_SIDE, &sides[0], NULL) ||
      !g_ascii_string_to_unsigned (rows, 10, FW_MIN_SIDE, FW_BOARD_MAX_SIDE, &sides[1], NULL))
    return fw_fail (error, _ ("expected the numbers of rows and columns, each from 2 to 9"));

  *size = (FwSize){ sides[0], sides[1] };
  return TRUE;
}

static gboolean
read_row (char    *line,
          guint    row,
          FwBoard *board,
          GError **error)
{
  guint col;

  for (col = 0; col < board->size.cols && *line != '\0'; col++)
    {
      if (!fw_rank_parse (fw_text_take_word (&line), &board->ranks[row * board->size.cols + col],
                          error))
        return FALSE;
    }

  if (col < board->size.cols || *line != '\0')
    return fw_fail (error, _ ("the board does not have the given size"));

  return TRUE;
}

static gboolean
read_setup (FwLines *lines,
            FwSetup *setup,
            GError **error)
{
  FwBoard board = { 0 };
  char   *line;

  if (!next_line (lines, &line, error) || !read_size (line, &board.size, error))
    return FALSE;

  for (guint row = 0; row < board.size.rows; row++)
    {
      if (!next_line (lines, &line, error) || !read_row (line, row, &board, error))
        return FALSE;
    }

  if (!fw_board_check_playable (&board, error) || !next_line (lines, &line, error) ||
      !fw_text_parse_number (line, FW_MAX_GIVEN_SCORE, &setup->score, error))
    return FALSE;
  if (fw_lines_next (lines) != NULL)
    return fw_fail (error, _ ("there is text after the end of the game"));

  fw_setup_set_board (setup, &board);
  return TRUE;
}

FwRecord *
fw_gnome_2048_read_game (char    *text,
                         GError **error)
{
  FwSetup   setup = fw_setup_default (FW_KIND_TILES, 0);
  FwLines   lines = { text };
  FwRecord *record;

  if (!check_last_line (text, error))
    return NULL;

  if (!read_setup (&lines, &setup, error))
    {
      fw_lines_blame (&lines, error);
      return NULL;
    }

  /* GNOME 2048 makes only twos, unless its player has changed that. */
  setup.rules.fours = 0;
  record = fw_record_new (&setup);
  record->origin = FW_ORIGIN_IMPORT;

  return record;
}

static FwRecord *
read_score (char    *line,
            FwSize   size,
            GError **error)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 0);
  g_autoptr (FwRecord) record = fw_record_new (&setup);
  char *score = fw_text_take_word (&line);

  *strchrnul (score, '#') = '\0';
  if (!fw_text_parse_number (score, FW_MAX_GIVEN_SCORE, &record->setup.score, error) ||
      !fw_text_parse_number (fw_text_take_word (&line), FW_MAX_DATE, &record->date, error))
    return NULL;

  record->setup.rules.size = size;
  record->origin = FW_ORIGIN_SCORE;
  record->player = fw_text_parse_name (line);

  return g_steal_pointer (&record);
}

gboolean
fw_gnome_2048_read_scores (char      *text,
                           FwSize     size,
                           GPtrArray *records,
                           GError   **error)
{
  g_autoptr (GError) first = NULL;
  g_autoptr (GError) cut = NULL;
  FwLines lines = { text };
  char   *line;

  if (!check_last_line (text, &cut))
    {
      char *end = strrchr (text, '\n');

      *(end != NULL ? end : text) = '\0';
    }

  while ((line = fw_lines_next (&lines)) != NULL)
    {
      GError  **cause = first == NULL ? &first : NULL;
      FwRecord *record = read_score (line, size, cause);

      if (record != NULL)
        g_ptr_array_add (records, record);
      else
        fw_lines_blame (&lines, cause);
    }

  if (first == NULL && cut == NULL)
    return TRUE;

  g_propagate_error (error, first != NULL ? g_steal_pointer (&first) : g_steal_pointer (&cut));
  return FALSE;
}
