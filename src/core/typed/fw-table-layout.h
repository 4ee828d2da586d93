/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/typed/fw-cells.h"
#include "core/typed/fw-table-line.h"

G_BEGIN_DECLS

/* The lines of a text, and what its plain rows show of the way in which the board is written. */
typedef struct
{
  FwTableLine **lines;
  guint         n_lines;
  guint         first; /* of the plain rows */
  guint         last;
  FwCellStyle   style;
  guint         n_cells;      /* in the longest of them */
  guint         blank_before; /* the cells at their start that are blank in all of them */
  guint         blank_after;
  guint         side;         /* the number of rows that makes the board square */
  gboolean      is_in_words;  /* a row is one word, with a character for each cell */
  gboolean      writes_empty; /* some cell is "0", "." or the like */
  gboolean      has_blanks;   /* some cell is blank, in a column that is not */
} FwTableLayout;

/* Cuts each of @lines into cells, and fills @layout, which borrows them. Returns FALSE if no line is
 * plainly a row. */
gboolean fw_table_layout_init (FwTableLayout *layout,
                               GPtrArray     *lines);

/* Whether one of the plain rows has a cell that is written as @text. */
gboolean fw_table_layout_has_cell (const FwTableLayout *layout,
                                   const char          *text);

/* Whether @rows make the board a square. 2×2 does not count, since two rows of two prove little. */
gboolean fw_table_layout_is_square (const FwTableLayout *layout,
                                    guint                rows);

/* The number of cells of @line that are not blank. */
guint fw_table_line_count_filled (const FwTableLine *line);

G_END_DECLS
