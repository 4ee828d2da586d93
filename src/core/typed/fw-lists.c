/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the lists of JSON and of programming languages into plain lines. A list may be wrapped
 * anywhere, so the line ends within it say nothing, while those between two lists are kept. What
 * stands round a list stays in the text, to be judged like any other line. */

#include "core/typed/fw-lists.h"

#include "core/typed/fw-cells.h"
#include "core/typed/fw-pattern.h"

#define LIST "\\[[^\\[\\]]*+\\]"
#define LIST_OF_LISTS "\\[\\s*+((?:" LIST "[\\s,;]*+)++)\\][\\s,;.\\]]*+"
#define LIST_OF_CELLS "\\[((?:[\\s\\d,;/._-]|(?<=\\d)[km]|e\\+|null|none)*+)\\]"
#define BRACKETED_CELL "\\[ *+[\\w.-]*+ *+\\]"

/* The original 2048 saves a tile as {position: {x: 0, y: 1}, value: 2}, and its grid by columns. */
#define SAVED_POSITION "\\bposition\\s*+:\\s*+" LIST
#define SAVED_VALUE "\\bvalue\\s*+:\\s*+(\\w++)"
#define SAVED_TILE                                    \
  "\\[\\s*+(?|" SAVED_POSITION "[\\s,]*+" SAVED_VALUE \
  "|" SAVED_VALUE "[\\s,]*+" SAVED_POSITION ")\\s*+\\]"

/* Columns of unequal length give rows of unequal length, which are refused later. */
static void
append_columns (GString *result,
                char   **columns)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *joined = NULL;

  for (char **column = columns; *column != NULL; column++)
    {
      g_auto (GStrv) cells = g_strsplit (*column, ",", -1);

      for (guint row = 0; cells[row] != NULL; row++)
        {
          if (row == rows->len)
            {
              g_ptr_array_add (rows, g_strdup (cells[row]));
            }
          else
            {
              g_autofree char *start = rows->pdata[row];

              rows->pdata[row] = g_strjoin (",", start, cells[row], NULL);
            }
        }
    }

  g_ptr_array_add (rows, NULL);
  joined = g_strjoinv ("/", (char **) rows->pdata);
  g_string_append (result, joined);
}

static gboolean
flatten_list_of_lists (const GMatchInfo *match,
                       GString          *result,
                       gpointer          is_by_columns)
{
  g_autofree char *rows = g_match_info_fetch (match, 1);
  g_auto (GStrv) columns = NULL;

  fw_pattern_replace (&rows, "\\s++", " ");
  fw_pattern_replace (&rows, "\\][ ,;]*+\\[", "/");
  fw_pattern_replace (&rows, "^\\[|\\][ ,;]*+$", "");

  g_string_append_c (result, '\n');
  columns = g_strsplit (rows, "/", -1);
  if (GPOINTER_TO_INT (is_by_columns))
    append_columns (result, columns);
  else
    g_string_append (result, rows);
  g_string_append_c (result, '\n');

  return FALSE;
}

static gboolean
unwrap_list (const GMatchInfo *match,
             GString          *result,
             gpointer          data)
{
  g_autofree char *cells = g_match_info_fetch (match, 1);

  /* Written out, a list's last comma is no cell. */
  fw_pattern_replace (&cells, "\\s++", " ");
  if (!fw_pattern_matches ("^ ?,|, ?,", cells))
    fw_pattern_replace (&cells, ", ?$", "");

  g_string_append_printf (result, "[%s]", cells);
  return FALSE;
}

char *
fw_lists_flatten (const char *text)
{
  char    *flat = g_strdup (text);
  gboolean is_by_columns;

  /* A spreadsheet quotes "1,024" to keep it one cell. "2,128" is two tiles. */
  fw_pattern_replace (&flat, "(\"\\d{1,3}),(?!128|256|512)(\\d{3})(?:,(\\d{3}))?\"", "\\1\\2\\3\"");

  /* Without its quotation marks, an empty string would look like a list's last comma. */
  fw_pattern_replace (&flat, "\"\"(?=\\s*+\\])", "null");
  fw_pattern_replace (&flat, "\\\\?\"|\\*\\*(?=\\w)|(?<=\\w)\\*\\*", "");
  g_strdelimit (flat, "({", '[');
  g_strdelimit (flat, ")}", ']');

  /* The sizes of an array in C, and the dashes of a list in YAML. */
  fw_pattern_replace (&flat, "(?<=\\pL)(?:\\[\\d*+\\])++|(?m)^ *+- (?=\\[)", "");

  is_by_columns = fw_pattern_matches (SAVED_TILE, flat);
  fw_pattern_replace (&flat, SAVED_TILE, "\\1");

  /* In "[2][ ][4]", the brackets are a frame. */
  if (fw_pattern_matches ("(?m)^ *+(?:" BRACKETED_CELL " *+){2,}$", flat))
    {
      fw_pattern_replace (&flat, "\\] *+\\[|[\\[\\]]", "|");
      return flat;
    }

  fw_pattern_rewrite (&flat, LIST_OF_CELLS, unwrap_list, NULL);
  fw_pattern_rewrite (&flat, LIST_OF_LISTS, flatten_list_of_lists, GINT_TO_POINTER (is_by_columns));

  /* Lists side by side are rows, and a value in JSON ends where the next key begins. */
  fw_pattern_replace (&flat, "(?<=[\\w.] |[\\w.])\\][ ,;]*+\\[", "/");
  fw_pattern_replace (&flat, "\\] *+,(?= *+\\pL)", "\n");
  fw_pattern_replace (&flat, "\\[|\\][,;]?", " ");

  return flat;
}
