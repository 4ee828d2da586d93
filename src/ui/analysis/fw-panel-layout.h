/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/fw-size.h"

G_BEGIN_DECLS

/* FwPanelLayout lays out a board, a panel of words that scrolls, and optionally a third child, a
 * strip such as a graph. In a tall space they are stacked, with the strip under the board; in any
 * other the panel is beside the board, and the strip under the board, or under both if that is
 * too narrow. */
#define FW_TYPE_PANEL_LAYOUT (fw_panel_layout_get_type ())
G_DECLARE_FINAL_TYPE (FwPanelLayout, fw_panel_layout, FW, PANEL_LAYOUT, GtkWidget)

void fw_panel_layout_set_board_size (FwPanelLayout *self,
                                     FwSize         size);

/* For a panel of a few lines: it is then stacked whenever that leaves the board larger. */
void fw_panel_layout_set_brief (FwPanelLayout *self);

G_END_DECLS
