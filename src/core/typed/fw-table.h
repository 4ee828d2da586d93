/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Cuts text that fw_fold() made into rows of cells, however they are set apart, and leaves out
 * captions and frames. An empty cell becomes "0". Returns an array of GStrv, which may be empty and
 * whose rows may differ in length. Free it with g_ptr_array_unref(). */
GPtrArray *fw_table_split (const char *text,
                           GError    **error);

G_END_DECLS
