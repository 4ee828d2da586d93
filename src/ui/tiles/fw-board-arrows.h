/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/tiles/fw-tile-painter.h"

G_BEGIN_DECLS

/* The arrows on the edges of a board. They are buttons, and children of the board's widget. Embed
 * this zeroed; the widget unparents them with its other children. */
typedef struct
{
  GtkWidget     *buttons[FW_N_DIRECTIONS];
  GtkRequisition sizes[FW_N_DIRECTIONS]; /* the room to leave on each edge */
  gboolean       keeps_room;
  gboolean       give_way; /* the arrows shrink where they lack room, and the board does not */
} FwBoardArrows;

/* Returns the new button, which @parent owns. */
GtkWidget *fw_board_arrows_add (FwBoardArrows *self,
                                GtkWidget     *parent,
                                FwDirection    direction,
                                const char    *text);

void fw_board_arrows_clear (FwBoardArrows *self);

/* Places the arrows within @width × @height, and returns the largest board that leaves them room. */
FwBoardLayout fw_board_arrows_allocate (FwBoardArrows *self,
                                        FwSize         size,
                                        int            width,
                                        int            height);

G_END_DECLS
