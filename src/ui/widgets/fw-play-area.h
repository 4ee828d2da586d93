/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/fw-size.h"

G_BEGIN_DECLS

/* FwPlayArea lays out two children: a board, and a scrolled window for companions such as the arrow buttons. That
 * goes below the board or beside it, whichever leaves the board larger. Its room is
 * always there, whatever it holds, so the board moves only when the area or the size of the text
 * changes. */
#define FW_TYPE_PLAY_AREA (fw_play_area_get_type ())
G_DECLARE_FINAL_TYPE (FwPlayArea, fw_play_area, FW, PLAY_AREA, GtkWidget)

void fw_play_area_set_board_size (FwPlayArea *self,
                                  FwSize      size);

/* Makes the room below the board higher than usual. */
void fw_play_area_set_extra_height (FwPlayArea *self,
                                    double      ems);

G_END_DECLS
