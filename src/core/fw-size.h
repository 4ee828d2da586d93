/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FW_MIN_SIDE 2
#define FW_BOARD_MAX_SIDE 9
#define FW_MAZE_MAX_SIDE 200

/* Cells are numbered row by row, from 0 at the top left. */
typedef struct
{
  guint8 cols;
  guint8 rows;
} FwSize;

/* Reads "N" or "COLSxROWS", each side from FW_MIN_SIDE to @max_side. */
gboolean fw_size_parse (const char *text,
                        guint       max_side,
                        FwSize     *size,
                        GError    **error);

/* "COLSxROWS". Free it with g_free(). */
char *fw_size_to_string (FwSize size);

static inline guint
fw_size_get_cells (FwSize size)
{
  return (guint) size.cols * size.rows;
}

static inline gboolean
fw_size_equal (FwSize a,
               FwSize b)
{
  return a.cols == b.cols && a.rows == b.rows;
}

/* For sorting: by columns, then by rows. */
static inline int
fw_size_compare (FwSize a,
                 FwSize b)
{
  return a.cols != b.cols ? a.cols - b.cols : a.rows - b.rows;
}

G_END_DECLS
