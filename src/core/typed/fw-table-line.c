/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cuts a text into lines, says what each is made of, and finds the lines that plainly hold a board.
 * Those are the measure by which fw-rows.c judges all the others. */

#include "core/typed/fw-table-line.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/typed/fw-cells.h"
#include "core/typed/fw-pattern.h"

#define NUMBER "\\d[\\d.]*+(?:[km]|e\\+\\d++)?"
#define ONLY_CELLS "^(?:" FW_CELL_GAP "|(?:" NUMBER "|" FW_EMPTY_CELL ")(?![^\\s,;/|]))*+$"
#define SEVERAL_CELLS "[^\\s|][ |]++[^\\s|]|[\\t,;/]|\\|.*\\|.*\\|"
#define THREE_TILES FW_TWO_TILES FW_CELL_GAP "++" FW_USUAL_CELL
#define ONE_VALUE "^[\\s|]*+(?:\\d{1,3}(?:,\\d{3})++|[^\\s,;/|]*+)[\\s,;|]*+$"
#define DATE "^ *+(?:(?:\\d\\d?/){2}20[0-3]\\d|20[0-3]\\d(?:/\\d\\d?){2})[\\s,;]*+$"

/* Ranks: a word that may be a row, and words that can only be several rows or a whole board. */
#define WORD_OF_RANKS "^\\s*+(?=.*\\d)[\\da-r]++[\\s/.]*+$"
#define SPACED_RANKS "[\\da-h]{2,9}(?:[ /,]++[\\da-h]{2,9}){1,17}"
#define SLASHED_RANKS "[\\da-r]++(?:/[\\da-r]++)++"
#define ROWS_OF_RANKS "^\\s*+(?=.*\\d)(?:[\\da-h]{16}|" SPACED_RANKS "|" SLASHED_RANKS ")[\\s/.]*+$"

/* The program's own spelling, in a sentence that has no other number. */
#define BOARD_IN_SENTENCE \
  "^\\D*\\pL\\s++((?:\\d++(?:,\\d++)++/?){2,9}+)[,.!?]?(?:\\s++\\pL\\D*+)?\\s*+$"

/* How plainly a line holds a board. */
typedef enum
{
  SIGN_NONE,
  SIGN_LONG_VALUE,
  SIGN_NUMBER,
  SIGN_TWO_TILES,
  SIGN_ROW,
} Sign;

static FwContent
find_content (const char *text,
              gboolean    has_label)
{
  if ((has_label && fw_pattern_matches (ONE_VALUE, text)) || fw_pattern_matches (DATE, text))
    return FW_CONTENT_FIGURE;
  if (text[strspn (text, " ")] == '\0')
    return FW_CONTENT_NOTHING;
  if (text[strspn (text, " \t,;|")] == '\0')
    return FW_CONTENT_SEPARATORS;
  if (!fw_pattern_matches ("[\\pL\\pN.]", text))
    return FW_CONTENT_STROKES;
  if (fw_pattern_matches (ONLY_CELLS, text) && fw_pattern_matches (SEVERAL_CELLS, text))
    return FW_CONTENT_CELLS;

  return fw_pattern_matches ("^\\s*+\\d++%", text) ? FW_CONTENT_FIGURE : FW_CONTENT_TEXT;
}

/* A label ends in ":" or "=", and has no part of a board in it. */
static const char *
skip_label (const char *text)
{
  const char      *end = text + strlen (text);
  g_autofree char *label = NULL;

  while (end > text && strchr (":=", end[-1]) == NULL)
    end--;

  label = g_strndup (text, end - text);
  if (!fw_pattern_matches ("[\\pL\\d]", label) || fw_pattern_matches (FW_TWO_TILES, label))
    return text;

  return end;
}

static FwTableLine *
line_new (const char *text)
{
  FwTableLine *line = g_new0 (FwTableLine, 1);
  const char  *rest = skip_label (text);

  line->text = g_strdup (rest);
  line->has_label = rest != text;
  line->content = find_content (rest, line->has_label);

  return line;
}

static void
line_free (gpointer data)
{
  FwTableLine *line = data;

  g_free (line->text);
  g_strfreev (line->cells);
  g_free (line);
}

gboolean
fw_table_line_has_word (const FwTableLine *line)
{
  return fw_pattern_matches ("\\pL{3}|\\p{Lo}|\\dx\\d", line->text);
}

gboolean
fw_table_fail_for_second_board (GError **error)
{
  return fw_fail (error,
                  _ ("there is more than one board: keep only one, with nothing between its rows"));
}

static Sign
find_sign (const FwTableLine *line)
{
  if (line->content == FW_CONTENT_FIGURE)
    return fw_pattern_matches ("^\\s*+(?=\\w*\\d)\\w{9}", line->text) ? SIGN_LONG_VALUE : SIGN_NONE;
  if (line->content != FW_CONTENT_CELLS && line->content != FW_CONTENT_TEXT)
    return SIGN_NONE;
  if (fw_pattern_matches (THREE_TILES, line->text))
    return SIGN_ROW;
  if (line->content == FW_CONTENT_CELLS || fw_pattern_matches (ROWS_OF_RANKS, line->text))
    return line->has_label ? SIGN_TWO_TILES : SIGN_ROW;
  if (fw_pattern_matches (FW_TWO_TILES, line->text))
    return SIGN_TWO_TILES;
  if (fw_pattern_matches (WORD_OF_RANKS "|^ *+" FW_EMPTY_CELL " *+$", line->text) ||
      (strpbrk (line->text, "0123456789") != NULL && !fw_table_line_has_word (line)))
    return SIGN_NUMBER;

  return SIGN_NONE;
}

static void
mark_plainest_lines (GPtrArray *lines)
{
  g_autofree Sign *signs = g_new (Sign, lines->len);
  Sign             plainest = SIGN_LONG_VALUE;
  guint            counts[SIGN_ROW + 1] = { 0 };

  for (guint i = 0; i < lines->len; i++)
    {
      signs[i] = find_sign (lines->pdata[i]);
      plainest = MAX (plainest, signs[i]);
      counts[signs[i]]++;
    }

  /* Rows of ranks outweigh a caption such as "Score: 16 / 2048". */
  if (plainest == SIGN_TWO_TILES && counts[SIGN_NUMBER] > counts[SIGN_TWO_TILES])
    plainest = SIGN_NUMBER;

  for (guint i = 0; i < lines->len; i++)
    {
      if (signs[i] == plainest)
        ((FwTableLine *) lines->pdata[i])->role = FW_LINE_ROW;
    }
}

/* The mark that ends the rows within @text, or 0 if each row has its own line. With nothing weaker
 * in the text, a mark stands between cells. */
static char
find_row_mark (const char *text)
{
  gboolean has_weaker_mark = fw_pattern_matches ("[\\w.-][ ,\\t]++[\\w.-]", text);

  if (strchr (text, '\n') != NULL)
    return fw_pattern_matches (has_weaker_mark ? "(?<!\\pL)/" : "(?m)/ *+$", text) ? '/' : 0;
  if (strchr (text, '/') != NULL)
    return '/';
  if (has_weaker_mark && strchr (text, ';') != NULL)
    return ';';

  return has_weaker_mark && fw_pattern_matches ("^[^|]++\\|", text) ? '|' : 0;
}

static guint
count_cells (const char *row)
{
  g_autofree char *cells = g_strdup (row);

  fw_pattern_replace (&cells, "[^\\s,;]++", "c");
  fw_pattern_replace (&cells, "[^c]", "");
  return strlen (cells);
}

/* Whether a line of @text ends with a whole row and no "/", so that the next one begins a board. */
static gboolean
has_several_boards (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", 2);
  g_auto (GStrv) rows = g_strsplit (lines[0], "/", -1);
  guint n_rows = g_strv_length (rows);

  return lines[1] != NULL && !fw_pattern_matches ("^ *+/", lines[1]) && n_rows > 1 &&
         count_cells (rows[0]) == count_cells (rows[n_rows - 1]);
}

/* Gives each row that ends in a mark a line of its own. */
static gboolean
break_rows (GPtrArray *lines,
            GError   **error)
{
  g_autoptr (GString) joined = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) rows = NULL;
  gboolean has_words_between = FALSE;
  guint    first = G_MAXUINT;
  guint    last = 0;
  char     mark;

  for (guint i = 0; i < lines->len; i++)
    {
      if (((FwTableLine *) lines->pdata[i])->role == FW_LINE_ROW)
        {
          first = MIN (first, i);
          last = i;
        }
    }

  for (guint i = first; i <= last; i++)
    {
      FwTableLine *line = lines->pdata[i];

      if (line->role == FW_LINE_ROW || line->content == FW_CONTENT_STROKES)
        g_string_append_printf (joined, "%s%s", i > first ? "\n" : "", line->text);
      else
        has_words_between |= line->content != FW_CONTENT_NOTHING;
    }

  mark = find_row_mark (joined->str);
  if (mark == 0)
    return TRUE;
  if (has_words_between || has_several_boards (joined->str))
    return fw_table_fail_for_second_board (error);

  text = g_strdelimit (g_strdelimit (g_strdup (joined->str), "\n", ' '), (char[]){ mark, '\0' }, '\n');
  fw_pattern_replace (&text, "\\n *+$", "");
  rows = g_strsplit (text, "\n", -1);

  g_ptr_array_remove_range (lines, first, last - first + 1);
  for (guint row = 0; rows[row] != NULL; row++)
    {
      FwTableLine *line = g_new0 (FwTableLine, 1);

      *line = (FwTableLine){
        .text = g_strdup (rows[row]),
        .is_marked_off = TRUE,
        .content = FW_CONTENT_CELLS,
        .role = FW_LINE_ROW,
      };
      g_ptr_array_insert (lines, (int) (first + row), line);
    }

  return TRUE;
}

GPtrArray *
fw_table_lines_read (const char *text,
                     GError    **error)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (line_free);
  g_autofree char *bare = g_strdup (text);
  g_auto (GStrv) texts = NULL;

  /* Mail and chat programs mark what they quote. */
  fw_pattern_replace (&bare, "(?m)^(?:> ?)++", "");
  fw_pattern_replace (&bare, BOARD_IN_SENTENCE, "\\1");

  /* A board with "/" between its rows may be wrapped after any comma. */
  if (fw_pattern_matches ("[\\d.]\\s*+,\\s*+[\\d.]++ *+/", bare))
    fw_pattern_replace (&bare, "(?<=[\\d.]) *+(?:(,) *+\\n|\\n *+(,))(?= *+[\\d.])", "\\1\\2");

  texts = g_strsplit (bare, "\n", -1);
  for (char **line = texts; *line != NULL; line++)
    g_ptr_array_add (lines, line_new (*line));

  mark_plainest_lines (lines);
  return break_rows (lines, error) ? g_steal_pointer (&lines) : NULL;
}
