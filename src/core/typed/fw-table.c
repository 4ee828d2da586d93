/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the table in a text. The rule is that every line which could be part of the board is
 * accounted for: it is a row, or the other rows show that it is none, or the text gives one table
 * with it and one without. The steps each have a file:
 *
 *   fw-lists.c         turns brackets into plain lines
 *   fw-table-line.c    finds the lines that plainly are rows
 *   fw-table-layout.c  measures those
 *   fw-line-roles.c    holds every other line against them
 *   fw-rows.c          settles the doubts that the spacing and the shape can settle
 *   fw-columns.c       does the same for blank columns
 */

#include "core/typed/fw-table.h"

#include "core/fw-size.h"
#include "core/typed/fw-columns.h"
#include "core/typed/fw-line-roles.h"
#include "core/typed/fw-lists.h"
#include "core/typed/fw-rows.h"

/* The digits of @cells, less as many as @n_before blank ones at the start and @n_after at the end. */
static char **
copy_row (char **cells,
          guint  n_before,
          guint  n_after)
{
  g_autoptr (GStrvBuilder) row = g_strv_builder_new ();
  guint start = 0;
  guint end = g_strv_length (cells);

  while (start < MIN (n_before, end) && *cells[start] == '\0')
    start++;
  for (guint n = 0; n < n_after && end > start && *cells[end - 1] == '\0'; n++)
    end--;

  for (guint col = start; col < end; col++)
    {
      g_autofree char *digits = fw_cell_to_digits (cells[col]);

      g_strv_builder_add (row, digits);
    }

  return g_strv_builder_end (row);
}

/* The lines that have at least @role. */
static GPtrArray *
pick_rows (const FwTableLayout *layout,
           FwLineRole           role)
{
  GPtrArray *rows = g_ptr_array_new ();

  for (guint i = 0; i < layout->n_lines; i++)
    {
      if (layout->lines[i]->role >= role)
        g_ptr_array_add (rows, layout->lines[i]);
    }

  return rows;
}

static gboolean
are_doubts_blank (GPtrArray *rows)
{
  for (guint row = 0; row < rows->len; row++)
    {
      const FwTableLine *line = rows->pdata[row];

      if (line->role != FW_LINE_ROW && line->content != FW_CONTENT_SEPARATORS)
        return FALSE;
    }

  return TRUE;
}

static GPtrArray *
make_table (GPtrArray *rows,
            guint      n_before,
            guint      n_after)
{
  GPtrArray *table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  for (guint row = 0; row < rows->len; row++)
    g_ptr_array_add (table, copy_row (((FwTableLine *) rows->pdata[row])->cells, n_before, n_after));

  return table;
}

/* Adds the table of @rows to @tables, with and without its blank edges if both may be meant. */
static void
add_tables (GPtrArray           *tables,
            const FwTableLayout *layout,
            GPtrArray           *rows)
{
  FwEdges edges = fw_columns_judge_edges (layout, rows);

  if ((edges & FW_EDGES_ARE_CELLS) != 0)
    g_ptr_array_add (tables, make_table (rows, 0, 0));
  if ((edges & FW_EDGES_ARE_MARGINS) == 0)
    return;

  /* Where empty cells are blank, only the outermost column is in doubt. */
  if (layout->writes_empty)
    g_ptr_array_add (tables, make_table (rows, layout->blank_before, MAX (layout->blank_after, 1)));
  else
    g_ptr_array_add (tables, make_table (rows, layout->blank_after == 0, layout->blank_after > 0));
}

GPtrArray *
fw_table_find_all (const char *text,
                   GError    **error)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autofree char *flat = fw_lists_flatten (text);
  g_autoptr (GPtrArray) lines = fw_table_lines_read (flat, error);
  g_autoptr (GPtrArray) sure_rows = NULL;
  g_autoptr (GPtrArray) all_rows = NULL;
  FwTableLayout layout;

  if (lines == NULL)
    return NULL;
  if (!fw_table_layout_init (&layout, lines))
    return g_steal_pointer (&tables);
  if (!fw_line_roles_assign (&layout, error) || !fw_rows_settle (&layout, error))
    return NULL;

  sure_rows = pick_rows (&layout, FW_LINE_ROW);
  all_rows = pick_rows (&layout, FW_LINE_UNLIKELY_ROW);
  if (!fw_columns_check (&layout, sure_rows, error))
    return NULL;

  /* Too few rows for a board are no second meaning, and neither are too many blank ones. */
  if (sure_rows->len < all_rows->len && sure_rows->len >= FW_MIN_SIDE)
    add_tables (tables, &layout, sure_rows);
  if (tables->len == 0 || all_rows->len <= FW_BOARD_MAX_SIDE || !are_doubts_blank (all_rows))
    add_tables (tables, &layout, all_rows);

  return g_steal_pointer (&tables);
}
