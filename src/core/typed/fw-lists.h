/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Folded @text without quotation marks and brackets. A list of lists becomes a line of its own, with
 * "/" between its rows. No cell is lost. Free the result with g_free(). */
char *fw_lists_flatten (const char *text);

G_END_DECLS
