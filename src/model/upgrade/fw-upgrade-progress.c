/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Release 2's two files of progress. Each has a line with its name and version, a line for each entry,
 * and `end`. An entry of `journey` is a level's code and its stars. One of `learning` is a kind, a name
 * and whole numbers, which are those of the table that it goes to. */

#include "model/upgrade/fw-upgrade-progress.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-file.h"

#define MAX_NUMBERS 12

char *
fw_upgrade_read_text (const char *name,
                      GError    **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_file (name);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) contents = NULL;
  char *text;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR)
    contents = fw_file_read (file, &cause);

  if (cause != NULL && cause->domain != FW_ERROR)
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return NULL;
    }

  text = contents != NULL ? fw_text_decode (contents, NULL) : NULL;
  return text != NULL ? text : g_strdup ("");
}

static gboolean
take_level (FwDatabase *database,
            char       *line)
{
  FwSetup setup;
  guint64 stars;

  if (!fw_setup_parse_code (fw_text_take_word (&line), &setup, NULL) ||
      !fw_text_parse_number (line, FW_MAX_STARS, &stars, NULL))
    return FALSE;

  fw_journey_add_stars (database, &setup, stars);
  return TRUE;
}

/* Not by fw_board_parse(), since a tile may be higher than any that can be given. */
static gboolean
parse_board (const char *text,
             FwBoard    *board)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  g_auto (GStrv) cells = g_strsplit_set (text, "/,", -1);
  guint n_rows = g_strv_length (rows);
  guint n_cols = g_strv_length (cells) / MAX (n_rows, 1);

  if (MIN (n_rows, n_cols) < FW_MIN_SIDE || MAX (n_rows, n_cols) > FW_BOARD_MAX_SIDE ||
      cells[(gsize) n_rows * n_cols] != NULL)
    return FALSE;

  *board = (FwBoard){ { n_cols, n_rows } };
  for (guint i = 0; cells[i] != NULL; i++)
    {
      guint64 value;

      if (!fw_text_parse_number (cells[i], fw_rank_to_value (FW_N_RANKS - 1), &value, NULL))
        return FALSE;
      while (fw_rank_to_value (board->ranks[i]) < value)
        board->ranks[i]++;
    }

  return TRUE;
}

static gboolean
take_learning (FwDatabase *database,
               char       *line)
{
  const char      *kind = fw_text_take_word (&line);
  const char      *name = fw_text_take_word (&line);
  g_autofree char *numbers = g_strdup (line);
  char            *faults = numbers;
  guint64          n[MAX_NUMBERS];
  guint            count = 0;
  FwBoard          board;

  while (*line != '\0')
    {
      if (count == MAX_NUMBERS ||
          !fw_text_parse_number (fw_text_take_word (&line), FW_MAX_COUNT, &n[count++], NULL))
        return FALSE;
    }

  if (g_str_equal (kind, "lesson") && count == 2)
    fw_database_run (database, "REPLACE INTO lessons VALUES (?, ?, ?)", "(stt)", name, n[0], n[1]);
  else if ((g_str_equal (kind, "rating") || g_str_equal (kind, "streak")) && count == 2)
    fw_database_run (database, "REPLACE INTO figures VALUES (?, ?, ?)", "(stt)", kind, n[0], n[1]);
  else if (g_str_equal (kind, "puzzle") && count == 2)
    fw_database_run (database, "REPLACE INTO puzzles VALUES (?, ?, ?, -1)", "(stt)", name, n[0], n[1]);
  else if (g_str_equal (kind, "daily") && count == 0 && fw_text_parse_number (name, G_MAXINT, &n[0], NULL))
    fw_database_run (database, "REPLACE INTO puzzle_days VALUES (?)", "(t)", n[0]);
  else if (g_str_equal (kind, "mistake") && count == 12 && parse_board (name, &board))
    fw_database_run (database, "REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)",
                     "(@aytttttttttttt)", fw_database_pack_board (&board), n[0], n[1], n[2], n[3],
                     n[4], n[5], n[6], n[7], n[8], n[9], n[10], n[11]);
  else if (g_str_equal (kind, "review") && count == 10 && *fw_text_take_word (&faults) &&
           *fw_text_take_word (&faults))
    fw_database_run (database, "REPLACE INTO reviews VALUES (?, ?, ?, ?)", "(stts)", name, n[0], n[1],
                     faults);
  else
    return FALSE;

  return TRUE;
}

static gboolean
has_heading (char       *line,
             const char *name)
{
  g_autofree char *magic = g_strconcat ("fourways-", name, NULL);

  return line != NULL && g_ascii_strcasecmp (fw_text_take_word (&line), magic) == 0 &&
         g_str_equal (line, "1");
}

static gboolean
take_file (FwDatabase *database,
           const char *name,
           gboolean (*take_line) (FwDatabase *, char *),
           char   **notice,
           GError **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_file (name);
  g_autofree char *text = fw_upgrade_read_text (name, error);
  g_autofree char *place = g_file_get_parse_name (file);
  FwLines          lines = { text };
  gboolean         is_whole = FALSE;
  guint            n_bad = 0;

  if (text == NULL)
    return FALSE;

  if (has_heading (fw_lines_next (&lines), name))
    {
      for (char *line; !is_whole && (line = fw_lines_next (&lines)) != NULL;)
        {
          is_whole = g_ascii_strcasecmp (line, "end") == 0;

          /* The last line of a file that is cut short may have lost digits. */
          n_bad += !is_whole && (*lines.rest == '\0' || !take_line (database, line));
        }
    }

  if ((!is_whole || n_bad > 0) && *notice == NULL && g_file_query_exists (file, NULL))
    /* Translators: %s is a file's path. */
    *notice = g_strdup_printf (_ ("Not all of your earlier progress could be read. It is kept, untouched, in %s."), place);

  return TRUE;
}

gboolean
fw_upgrade_progress (FwDatabase *database,
                     char      **notice,
                     GError    **error)
{
  return take_file (database, "journey", take_level, notice, error) &&
         take_file (database, "learning", take_learning, notice, error);
}
