/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Finds every table that the text from fw_fold() may mean: none if it has no cells, and more than one
 * if a line or a column may or may not belong. A table is a GPtrArray of rows, each a GStrv of cells
 * from fw_cell_to_digits(). Its rows may differ in length, and its cells may be no tiles. Free the
 * result with g_ptr_array_unref(). */
GPtrArray *fw_table_find_all (const char *text,
                              GError    **error);

G_END_DECLS
