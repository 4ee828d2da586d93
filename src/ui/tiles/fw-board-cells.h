/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/tiles/fw-tile-painter.h"

G_BEGIN_DECLS

/* The rows and cells through which a screen reader sees a board. They are children of the board's
 * widget that draw nothing. Embed this zeroed; the widget unparents them with its other children.
 */
typedef struct
{
  FwBoard    board; /* as last named */
  GtkWidget *rows[FW_BOARD_MAX_SIDE];
  GtkWidget *cells[FW_BOARD_MAX_CELLS];
} FwBoardCells;

void fw_board_cells_update (FwBoardCells  *self,
                            GtkWidget     *parent,
                            const FwBoard *board);

void fw_board_cells_allocate (FwBoardCells        *self,
                              const FwBoardLayout *layout);

G_END_DECLS
