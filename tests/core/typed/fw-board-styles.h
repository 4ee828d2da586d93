/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* One way of printing a board. A field that is NULL prints nothing. */
typedef struct
{
  const char *name;
  const char *empty_marks; /* the choices, joined by "|"; NULL prints each cell as its rank */
  const char *row_start;
  const char *between_cells;
  const char *row_end;
  const char *between_rows; /* NULL is a line end */
  const char *start;
  const char *end;
  const char *rule;   /* one cell's part of the rule above and below the rows */
  const char *header; /* one cell of a Markdown header, which has the rule below it */
  const char *beside; /* what stands between two boards side by side */
  gboolean    has_inner_rules;
  gboolean    has_padding; /* a blank line above and below each row */
  gboolean    is_aligned;
} FwBoardStyle;

extern const FwBoardStyle fw_board_styles[];
extern const guint        fw_n_board_styles;

/* Prints @board with @empty for its empty cells. Free the result with g_free(). */
char *fw_board_style_print (const FwBoardStyle *style,
                            const FwBoard      *board,
                            const char         *empty,
                            gboolean            abbreviates);

G_END_DECLS
