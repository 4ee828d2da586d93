/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwCardGrid lays out its children in equal columns, each row as high as it needs. It has as many
 * columns as fit of 1, 2 and 4, so that no row of four is broken into three and one.
 *
 * Properties, for templates: column-width, the least that a column needs, in pixels at the usual size of text. */
#define FW_TYPE_CARD_GRID (fw_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (FwCardGrid, fw_card_grid, FW, CARD_GRID, GtkWidget)

G_END_DECLS
