/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows and frees @text, a list such as “Tile 128 · 145 moves”. It wraps between its parts, and
 * inside only those that are too long for a narrow window. */
void fw_details_take_text (GtkLabel *label,
                           char     *text);

G_END_DECLS
