/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Cuts a row into cells, and reads the ways in which a cell's number is written. A table is cut at
 * one kind of mark, the strongest that it has, so that weaker ones stay within a cell: the comma of
 * "1,024" between tabs, for one. */

#include "core/typed/fw-cells.h"

#include "core/tiles/fw-board.h"
#include "core/typed/fw-pattern.h"

#define OUTER_BARS "(?m)^[ \\t]*+\\|([^\\n]*)\\|[ \\t]*+$"
#define NO_DIGIT_GROUP "(?!\\d{3}\\b)"

static char
find_separator (const char *rows)
{
  if (strchr (rows, '|') != NULL)
    return '|';
  if (strchr (rows, '\t') != NULL &&
      !fw_pattern_matches ("[\\w.](?: *+[,;]| ++(?=[\\w.]))" NO_DIGIT_GROUP, rows))
    return '\t';
  if (fw_pattern_matches (";[ \\t]*+\\S", rows))
    return ';';
  if (fw_pattern_matches ("," NO_DIGIT_GROUP, rows))
    return ',';
  if (fw_pattern_matches ("\\S[ \\t]++\\S", rows))
    return ' ';
  if (strchr (rows, ';') != NULL)
    return ';';

  return strchr (rows, '/') != NULL ? '/' : ',';
}

FwCellStyle
fw_cell_style_find (const char *rows)
{
  g_autofree char *inner = g_strdup (rows);
  FwCellStyle      style = { 0 };

  style.has_outer_bars = !fw_pattern_matches ("(?m)^[ \\t]*+[^|\\s]|[^|\\s][ \\t]*+$", rows);
  style.has_double_bars = strstr (rows, " || ") != NULL &&
                          !fw_pattern_matches ("(?m)(?:\\|[^|\\n]++|[\\w.] *+)\\|(?!\\|| *+$)", rows);

  if (style.has_outer_bars)
    fw_pattern_replace (&inner, OUTER_BARS, "\\1");

  style.separator = find_separator (inner);
  return style;
}

char **
fw_cells_split (const char        *row,
                const FwCellStyle *style)
{
  g_autofree char *inner = g_strdup (row);
  char           **cells;

  if (style->has_double_bars)
    fw_pattern_replace (&inner, "\\|\\|", "|");
  if (style->has_outer_bars)
    fw_pattern_replace (&inner, OUTER_BARS, "\\1");

  /* A weaker mark at the end of a row only ends it. */
  if (style->separator == ' ' || style->separator == ',')
    fw_pattern_replace (&inner, ";\\s*+$", "");

  if (style->separator == ' ')
    {
      fw_pattern_replace (&inner, "\\s++", " ");
      g_strstrip (inner);
    }

  cells = g_strsplit (inner, (char[]){ style->separator, '\0' }, -1);
  for (char **cell = cells; *cell != NULL; cell++)
    g_strstrip (*cell);

  return cells;
}

/* Players call 65536 both "64k" and "65k", and some programs round it to "66k". */
static char *
expand_abbreviation (const char *cell)
{
  char   *suffix;
  guint64 count = g_ascii_strtoull (cell, &suffix, 10);
  guint   unit_rank = *suffix == 'k' ? 10 : 20;
  guint64 unit = *suffix == 'k' ? 1000 : 1000000;

  for (guint rank = unit_rank; rank <= FW_MAX_GIVEN_RANK; rank++)
    {
      guint64 value = fw_rank_to_value (rank);

      if (count == value >> unit_rank || count == value / unit || count == (value + unit / 2) / unit)
        return g_strdup_printf ("%" G_GUINT64_FORMAT, value);
    }

  return g_strdup (cell);
}

char *
fw_cell_to_digits (const char *cell)
{
  char *digits;

  if (fw_pattern_matches ("^" FW_EMPTY_CELL "?$", cell))
    return g_strdup ("0");
  if (fw_pattern_matches ("^[1-9]\\d*+[km]$", cell))
    return expand_abbreviation (cell);

  /* NumPy writes 2048 as 2.048e+03. */
  if (fw_pattern_matches ("^\\d(?:\\.\\d*+)?e\\+[01]\\d$", cell))
    return g_ascii_formatd (g_malloc (G_ASCII_DTOSTR_BUF_SIZE), G_ASCII_DTOSTR_BUF_SIZE, "%.15g",
                            g_ascii_strtod (cell, NULL));

  digits = g_strdup (cell);
  if (fw_pattern_matches ("^\\d{1,3}(?:[,. ]\\d{3})++$", digits))
    fw_pattern_replace (&digits, "\\D", "");
  else if (strchr (digits, '.') != NULL)
    fw_pattern_replace (&digits, "(?<=[\\w.])\\.0*+$", "");

  return digits;
}
