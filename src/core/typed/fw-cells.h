/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Patterns for folded text: what may stand between cells, a written empty cell, and one of the
 * tiles that games have, as a whole word. */
#define FW_CELL_GAP "[\\s,;/|]"
#define FW_EMPTY_CELL "(?:[0.]|-++|_++|null|none)"
#define FW_USUAL_CELL                                                                      \
  "(?<![^\\s,;/|])(?:[0248._]|16|32|64|128|256|512|1024|2048|4096|8192|16384|32768|65536|" \
  "\\d++k|null)(?![^\\s,;/|])"
#define FW_TWO_TILES FW_USUAL_CELL FW_CELL_GAP "++" FW_USUAL_CELL

/* The characters for the ranks of tiles, from 0 up. */
#define FW_RANK_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"

/* How a table sets its cells apart. */
typedef struct
{
  char     separator; /* ' ' stands for any white space */
  gboolean has_outer_bars;
  gboolean has_double_bars;
} FwCellStyle;

/* The style of @rows, which are lines of text. */
FwCellStyle fw_cell_style_find (const char *rows);

/* The cells of @row, without the spaces round them. Free the result with g_strfreev(). */
char **fw_cells_split (const char        *row,
                       const FwCellStyle *style);

/* @cell in plain digits: "0" if it is empty, and "1024" for "1,024" or "1k". What is no number stays
 * as it is. Free the result with g_free(). */
char *fw_cell_to_digits (const char *cell);

G_END_DECLS
