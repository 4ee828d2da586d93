/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"
#include "ui/tiles/fw-board-view.h"

G_BEGIN_DECLS

/* Lets Ctrl with an arrow go from cell to cell of @view, each of which @page then speaks. */
void fw_cell_reader_attach (FwPage      *page,
                            FwBoardView *view);

G_END_DECLS
