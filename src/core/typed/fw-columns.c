/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Accounts for the columns that have nothing in them. At the edge of a table, such a column is a
 * column of empty cells, or only a separator that ends each row. In the middle, it may be the space
 * between two boards. */

#include "core/typed/fw-columns.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-size.h"

/* The most spaces that programs put between columns which each have their own width. */
#define USUAL_GAP 2

/* The places of a row's cells, where spaces set them apart. */
typedef struct
{
  int start[FW_BOARD_MAX_SIDE];
  int end[FW_BOARD_MAX_SIDE];
} Places;

typedef enum
{
  END_TO_START,
  START_TO_START,
  END_TO_END,
  N_DISTANCES,
} Distance;

static char **
get_cells (GPtrArray *rows,
           guint      row)
{
  return ((FwTableLine *) rows->pdata[row])->cells;
}

static gboolean
are_equally_long (const FwTableLayout *layout,
                  GPtrArray           *rows)
{
  for (guint row = 0; row < rows->len; row++)
    {
      if (g_strv_length (get_cells (rows, row)) != layout->n_cells)
        return FALSE;
    }

  return TRUE;
}

static gboolean
has_blank_row (GPtrArray *rows)
{
  for (guint row = 0; row < rows->len; row++)
    {
      if (fw_table_line_count_filled (rows->pdata[row]) == 0)
        return TRUE;
    }

  return FALSE;
}

FwEdges
fw_columns_judge_edges (const FwTableLayout *layout,
                        GPtrArray           *rows)
{
  guint n_inner = layout->n_cells - layout->blank_before - layout->blank_after;

  if (!are_equally_long (layout, rows) || rows->len == 1)
    return layout->writes_empty ? FW_EDGES_ARE_MARGINS : FW_EDGES_ARE_CELLS;
  if (n_inner == layout->n_cells)
    return FW_EDGES_ARE_CELLS;
  if (layout->n_cells > FW_BOARD_MAX_SIDE)
    return FW_EDGES_ARE_MARGINS;

  /* Who writes empty cells out does not also leave them blank, unless the shape says so. */
  if (layout->writes_empty && !layout->has_blanks)
    {
      if (rows->len != layout->n_cells)
        return FW_EDGES_ARE_MARGINS;

      return layout->style.separator == '\t' && layout->blank_before == 0 ? FW_EDGES_ARE_CELLS
                                                                          : FW_EDGES_ARE_EITHER;
    }

  if (layout->style.has_outer_bars)
    return FW_EDGES_ARE_CELLS;

  /* One separator too many makes a square look a column wider. */
  if (rows->len > FW_MIN_SIDE && rows->len + 1 == layout->n_cells &&
      (layout->blank_after > 0 || n_inner == rows->len))
    return FW_EDGES_ARE_EITHER;

  /* A comma often ends a row, unless blank cells elsewhere show that it begins one more. */
  if (layout->style.separator == '\t' || layout->has_blanks || has_blank_row (rows))
    return FW_EDGES_ARE_CELLS;

  return layout->blank_before == 0 && layout->blank_after == 1 && n_inner >= FW_MIN_SIDE
             ? FW_EDGES_ARE_EITHER
             : FW_EDGES_ARE_CELLS;
}

/* A blank column parts two boards if both are square, or if they write their own empty cells out. */
static gboolean
is_parted_by_blank_column (const FwTableLayout *layout,
                           GPtrArray           *rows)
{
  for (guint col = layout->blank_before + 1; col + 1 + layout->blank_after < layout->n_cells; col++)
    {
      gboolean is_blank = TRUE;

      for (guint row = 0; row < rows->len; row++)
        is_blank &= *get_cells (rows, row)[col] == '\0';

      if (!is_blank)
        continue;
      if (layout->writes_empty && layout->n_cells > MAX (rows->len, 2 * FW_MIN_SIDE))
        return TRUE;
      if (col == rows->len && col > FW_MIN_SIDE && layout->n_cells == 2 * col + 1)
        return TRUE;
    }

  return FALSE;
}

static Places
find_places (const FwTableLine *line)
{
  const char *rest = line->text;
  Places      places = { 0 };

  for (guint col = 0; line->cells[col] != NULL; col++)
    {
      rest += strspn (rest, " \t|");
      places.start[col] = (int) (rest - line->text);
      rest += strcspn (rest, " \t|");
      places.end[col] = (int) (rest - line->text);
    }

  return places;
}

/* The @distance of @col from the column before: the narrowest gap, or the pitch if all rows have the
 * same, and else 0. */
static int
measure (const Places *places,
         FwSize        size,
         guint         col,
         Distance      distance)
{
  int least = G_MAXINT;
  int most = 0;

  for (const Places *row = places; row < places + size.rows; row++)
    {
      int from = (distance == START_TO_START ? row->start : row->end)[col - 1];
      int to = (distance == END_TO_END ? row->end : row->start)[col];

      least = MIN (least, to - from);
      most = MAX (most, to - from);
    }

  return distance == END_TO_START || least == most ? least : 0;
}

/* Whether the columns stand in groups of @width. A single board is evenly spaced by one measure of
 * distance, whichever way its cells are aligned. */
static gboolean
is_parted_by_spaces (const Places *places,
                     FwSize        size,
                     guint         width)
{
  gboolean is_parted = FALSE;

  for (Distance distance = 0; distance < N_DISTANCES; distance++)
    {
      int      within = measure (places, size, 1, distance);
      gboolean is_even_within = within > 0;
      gboolean is_even_between = TRUE;
      gboolean is_wider_between = TRUE;

      for (guint col = 2; col < size.cols; col++)
        {
          int here = measure (places, size, col, distance);

          is_even_within &= col % width == 0 || here == within;
          is_even_between &= col % width != 0 || here == within;
          is_wider_between &= col % width != 0 || here > within;
        }

      if (is_even_within && is_even_between && (distance != END_TO_START || within <= USUAL_GAP))
        return FALSE;

      is_parted |= is_even_within && is_wider_between;
    }

  return is_parted;
}

/* Whether a row has room for a cell that it does not write, while its cells miss those above. */
static gboolean
skips_cells (const Places *places,
             FwSize        size)
{
  gboolean has_room = FALSE;
  gboolean is_out_of_line = FALSE;

  for (const Places *row = places; row < places + size.rows; row++)
    for (guint col = 0; col < size.cols; col++)
      {
        has_room |= col > 0 && row->start[col] - row->end[col - 1] > USUAL_GAP;
        is_out_of_line |= row->start[col] > places->end[col] + 1 ||
                          row->end[col] + 1 < places->start[col];
      }

  return has_room && is_out_of_line;
}

static gboolean
check_spaces (const FwTableLayout *layout,
              GPtrArray           *rows,
              GError             **error)
{
  FwSize size = { layout->n_cells, rows->len };
  Places places[FW_BOARD_MAX_SIDE] = { 0 };

  for (guint row = 0; row < size.rows; row++)
    {
      const FwTableLine *line = rows->pdata[row];

      /* A word is refused by its name, and a label moves the cells after it. */
      if (line->content == FW_CONTENT_TEXT || line->has_label)
        return TRUE;

      places[row] = find_places (line);
    }

  for (guint width = FW_MIN_SIDE; width <= size.cols / 2 && size.cols > size.rows; width++)
    {
      if (size.cols % width == 0 && is_parted_by_spaces (places, size, width))
        return fw_table_fail_for_second_board (error);
    }

  return layout->writes_empty || fw_table_layout_is_square (layout, size.rows) ||
         !skips_cells (places, size) ||
         fw_fail (error, _ ("the spaces may stand for empty cells: write 0 for each"));
}

gboolean
fw_columns_check (const FwTableLayout *layout,
                  GPtrArray           *rows,
                  GError             **error)
{
  /* Other tables are refused for their shape. */
  if (rows->len < FW_MIN_SIDE || rows->len > FW_BOARD_MAX_SIDE || !are_equally_long (layout, rows))
    return TRUE;
  if (is_parted_by_blank_column (layout, rows))
    return fw_table_fail_for_second_board (error);

  return layout->style.separator != ' ' || layout->n_cells > FW_BOARD_MAX_SIDE ||
         check_spaces (layout, rows, error);
}
