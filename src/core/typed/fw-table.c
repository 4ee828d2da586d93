/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the table in a text in three steps: drop what surrounds it, cut it into rows, and cut
 * those into cells. Each cut is made at one kind of mark, the strongest that the text has, so that
 * weaker ones stay within a cell: the comma of "1,024" between tabs, for one. Nothing that might be
 * a cell is ever dropped. It is passed on, to be refused by name. */

#include "core/typed/fw-table.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"

#define EMPTY_MARK "(?:[0._-]|null|none)"
#define ONLY_CELLS "^(?:[\\s\\d,;/|.()\\[\\]{}_-]|null|none)*+$"
#define SENTENCE "^\\PL*+(?:(?:\\p{Lo}|\\pL++)\\PL*+){6,}+(?<=[.!?])$"
#define CELL "(?:\\d++|[._])"
#define GAP "[\\s,;/|]++"

/* Rows with words in them: with a remark, with their own word for an empty cell, or with a typo. */
#define REMARKED_ROW "(?:^|:)[\\s|]*+" CELL GAP CELL "|" CELL GAP CELL GAP CELL
#define WORDED_ROW "\\b(\\pL++)\\PL++\\1\\b|^\\W*+\\d++" GAP "\\pL++\\W*+$"
#define MISTYPED_ROW "(?<![^\\s,;/|])\\d++\\s*+(?:[,;/|\\d]|$)"

static gboolean
matches (const char *pattern,
         const char *text)
{
  return g_regex_match_simple (pattern, text, 0, 0);
}

static void
replace (char      **text,
         const char *pattern,
         const char *replacement)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  char *replaced = g_regex_replace (regex, *text, -1, 0, replacement, 0, NULL);

  if (replaced != NULL)
    {
      g_free (*text);
      *text = replaced;
    }
}

/* Such as "Game Over", "Score: 4, moves: 2", "97% Up", or a sentence. */
static gboolean
is_caption (const char *line)
{
  if (matches (ONLY_CELLS, line) || matches (REMARKED_ROW, line))
    return FALSE;
  if (matches ("\\d%\\s++\\pL", line) || matches (SENTENCE, line))
    return TRUE;

  return matches ("\\pL{3}|\\p{Lo}", line) && !matches (WORDED_ROW, line) &&
         (strpbrk (line, ":%") != NULL || !matches (MISTYPED_ROW, line));
}

/* In "Board: 2,0/0,4", what follows the label; else all of @line. */
static const char *
skip_label (const char *line)
{
  const char *colon = strrchr (line, ':');

  return colon != NULL && matches ("^[^%]*[\\d.][\\s,;/|]++[\\d.]|^\\s*+(?=\\w*\\d)\\w{9}", colon + 1) &&
                 !matches ("\\pL.*\\s\\d|\\d\\s.*\\pL", colon + 1)
             ? colon + 1
             : line;
}

/* Returns the lines that hold the table. */
static char *
strip_surroundings (const char *text,
                    GError    **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (GString) kept = g_string_new (NULL);
  gboolean has_ended = FALSE;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *line = skip_label (lines[i]);

      if (matches ("^[-+=|: ]*+$", line) && matches ("--|==", line))
        continue;

      if (is_caption (line))
        {
          has_ended = matches ("\\S", kept->str);
        }
      else if (has_ended && matches ("\\S", line))
        {
          fw_fail (error, _ ("there is more than one board"));
          return NULL;
        }
      else if (!has_ended)
        {
          g_string_append_printf (kept, "%s\n", line);
        }
    }

  return g_string_free (g_steal_pointer (&kept), FALSE);
}

/* Leaves @text with "\n" between its rows, and nowhere else. */
static void
break_rows (char **text)
{
  g_strdelimit (*text, "({", '[');
  g_strdelimit (*text, ")}", ']');

  /* A list may be wrapped anywhere, so its line ends say nothing. */
  if (strpbrk (*text, "[/") != NULL)
    replace (text, strchr (*text, '[') != NULL ? "\\s++" : " *+\\n *+", " ");

  replace (text, "^[ \\n]*?\\n|\\n[ \\n]*+$", "");
  replace (text, "^ *+\\[[ \\[]*+|[ ,]*+\\][ ,;.\\]]*+$", "");
  replace (text, "[ ,]*+\\][ ,;]*+\\[", "\n");

  /* Double spacing. A blank line here and there stays, as a row that is too short. */
  if (!matches ("[^\\n]\\n[^\\n]", *text))
    replace (text, "\\n\\n", "\n");

  for (const char *mark = "/;|"; *mark != '\0' && strchr (*text, '\n') == NULL; mark++)
    {
      g_autofree char *last = g_strdup_printf ("[%c] *+$", *mark);

      /* With nothing weaker in the text, the mark is between cells. */
      if (*mark != '/' && !matches ("[\\w.][ ,\\t]++[\\w.]", *text))
        break;

      replace (text, last, "");
      g_strdelimit (*text, (char[]){ *mark, '\0' }, '\n');
    }
}

static const char *
find_separator (const char *text)
{
  if (strchr (text, '|') != NULL)
    return "|";
  if (strchr (text, '\t') != NULL && !matches (",[ \\t]*\\t", text))
    return "\t";
  if (matches (";[^\\n]", text))
    return ";";

  /* Not the commas of "2 1,024". */
  return matches (",(?!\\d{3}\\b)", text) || !matches ("\\S ++\\S", text) ? "," : " ";
}

/* Whether the first row ends in @separator, and a cell after that would make the table square. */
static gboolean
may_end_in_blank_column (const char *text,
                         const char *separator)
{
  g_auto (GStrv) rows = g_strsplit (text, "\n", -1);
  g_auto (GStrv) cells = g_strsplit (rows[0] != NULL ? rows[0] : "", separator, -1);
  guint n_cells = g_strv_length (cells);

  return n_cells > 0 && n_cells == g_strv_length (rows) && *g_strstrip (cells[n_cells - 1]) == '\0';
}

/* A separator at the edge of a row is either decoration or a blank cell. Who writes empty cells
 * out does not also leave them blank, unless the shape says so. */
static gboolean
trim_rows (char      **text,
           const char *separator,
           GError    **error)
{
  gboolean is_written_out = matches ("(?<![^\\s,;|])" EMPTY_MARK "(?![^\\s,;|])", *text);

  if (*separator == '|')
    {
      replace (text, "(?m)^ *+\\|([^\\n]*)\\| *+$", "\\1");
    }
  else if ((is_written_out && !may_end_in_blank_column (*text, separator)) || *separator == ' ')
    {
      replace (text, "(?m)^[ \\t]++|[ \\t,;]++$", "");
    }
  else if (*separator != '\t' && !matches ("(?m)[^,; \\n] *+$|(^|[,;]) *+[,;]", *text) &&
           matches ("\\n", *text))
    {
      return fw_fail (error, _ ("each row ends in “%s”: remove it, or write 0 for an empty cell"),
                      separator);
    }

  if (*separator == ' ')
    replace (text, " ++", " ");

  return TRUE;
}

static void
tidy_cell (char **cell)
{
  g_strstrip (*cell);

  if (matches ("^" EMPTY_MARK "?$", *cell))
    replace (cell, "^.*$", "0");
  else if (matches ("^\\d{1,3}([,. ]\\d{3})+$", *cell))
    replace (cell, "\\D", "");
  else if (strchr (*cell, '.') != NULL)
    replace (cell, "\\.0?$", "");
}

GPtrArray *
fw_table_split (const char *text,
                GError    **error)
{
  g_autoptr (GPtrArray) table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autofree char *bare = g_strdup (text);
  g_autofree char *body = NULL;
  g_auto (GStrv) rows = NULL;
  const char *separator;

  replace (&bare, "\"", "");
  /* A list that is a value in JSON or in a program. */
  replace (&bare, "^[^\\[]*[:=(]\\s*+(\\[.*\\])[^\\[\\]]*+$", "\\1");
  /* The program's own spelling, in a sentence that has no other number. */
  replace (&bare, "^\\D*\\pL\\s++((?:\\d++(?:,\\d++)++/?){2,9}+)[,.!?]?(?:\\s++\\pL\\D*+)?\\s*+$", "\\1");

  body = strip_surroundings (bare, error);
  if (body == NULL)
    return NULL;
  if (!matches ("\\S", body))
    return g_steal_pointer (&table);

  break_rows (&body);
  separator = find_separator (body);
  if (!trim_rows (&body, separator, error))
    return NULL;

  rows = g_strsplit (body, "\n", -1);
  for (guint row = 0; rows[row] != NULL; row++)
    {
      char **cells = g_strsplit (rows[row], separator, -1);

      for (guint col = 0; cells[col] != NULL; col++)
        tidy_cell (&cells[col]);

      g_ptr_array_add (table, cells);
    }

  return g_steal_pointer (&table);
}
