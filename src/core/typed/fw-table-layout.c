/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the lines that are plainly rows: how they set their cells apart, how many they have, and
 * how they write an empty one. */

#include "core/typed/fw-table-layout.h"

#include "core/fw-size.h"
#include "core/typed/fw-pattern.h"

#define MIN_SQUARE_SIDE 3

guint
fw_table_line_count_filled (const FwTableLine *line)
{
  guint count = 0;

  for (char **cell = line->cells; *cell != NULL; cell++)
    count += **cell != '\0';

  return count;
}

static void
measure_row (FwTableLayout *layout,
             char         **cells)
{
  guint n_cells = g_strv_length (cells);

  layout->n_cells = MAX (layout->n_cells, n_cells);
  for (guint col = 0; col < n_cells; col++)
    {
      if (*cells[col] == '\0')
        continue;

      layout->blank_before = MIN (layout->blank_before, col);
      layout->blank_after = MIN (layout->blank_after, n_cells - 1 - col);
      layout->writes_empty |= fw_pattern_matches ("^" FW_EMPTY_CELL "$", cells[col]);
    }
}

static void
measure_rows (FwTableLayout *layout)
{
  char **first = layout->lines[layout->first]->cells;
  guint  inner;

  layout->blank_before = layout->blank_after = G_MAXUINT;
  for (guint i = layout->first; i <= layout->last; i++)
    {
      if (layout->lines[i]->role == FW_LINE_ROW)
        measure_row (layout, layout->lines[i]->cells);
    }

  if (layout->blank_before == G_MAXUINT)
    layout->blank_before = layout->blank_after = 0;

  inner = layout->n_cells - layout->blank_before - layout->blank_after;
  for (guint i = layout->first; i <= layout->last; i++)
    {
      if (layout->lines[i]->role == FW_LINE_ROW)
        layout->has_blanks |= fw_table_line_count_filled (layout->lines[i]) < inner;
    }

  layout->is_in_words = layout->n_cells == 1 && first[0] != NULL &&
                        strlen (first[0]) >= FW_MIN_SIDE && strlen (first[0]) <= FW_BOARD_MAX_SIDE;
  if (layout->is_in_words)
    layout->side = strlen (first[0]);
  else
    layout->side = layout->writes_empty ? inner : layout->n_cells;
}

/* Whether each row begins with a dash, and no other cell is one, as in a list with bullets. */
static gboolean
has_bullets (const FwTableLayout *layout)
{
  for (guint i = 0; i < layout->n_lines; i++)
    {
      const FwTableLine *line = layout->lines[i];

      if (line->role == FW_LINE_ROW ? !fw_pattern_matches ("^ *+- [^-]++$", line->text)
                                    : fw_pattern_matches ("^ *+- ++-", line->text))
        return FALSE;
    }

  return layout->style.separator == ' ';
}

gboolean
fw_table_layout_init (FwTableLayout *layout,
                      GPtrArray     *lines)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  *layout = (FwTableLayout){ (FwTableLine **) lines->pdata, lines->len, .first = G_MAXUINT };
  for (guint i = 0; i < lines->len; i++)
    {
      if (layout->lines[i]->role != FW_LINE_ROW)
        continue;

      layout->first = MIN (layout->first, i);
      layout->last = i;
      g_string_append_printf (rows, "%s\n", layout->lines[i]->text);
    }

  if (layout->first == G_MAXUINT)
    return FALSE;

  layout->style = fw_cell_style_find (rows->str);
  for (guint i = 0; i < lines->len; i++)
    layout->lines[i]->cells = fw_cells_split (layout->lines[i]->text, &layout->style);

  /* Bullets are then judged like any other blank column. */
  if (has_bullets (layout))
    {
      for (guint i = layout->first; i <= layout->last; i++)
        {
          if (layout->lines[i]->role == FW_LINE_ROW)
            *layout->lines[i]->cells[0] = '\0';
        }
    }

  measure_rows (layout);
  return TRUE;
}

gboolean
fw_table_layout_has_cell (const FwTableLayout *layout,
                          const char          *text)
{
  for (guint i = layout->first; i <= layout->last; i++)
    {
      const FwTableLine *line = layout->lines[i];

      if (line->content == FW_CONTENT_CELLS && g_strv_contains ((const char **) line->cells, text))
        return TRUE;
    }

  return FALSE;
}

gboolean
fw_table_layout_is_square (const FwTableLayout *layout,
                           guint                rows)
{
  return rows == layout->side && rows >= MIN_SQUARE_SIDE;
}
