/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/fw-card-grid.h"

G_BEGIN_DECLS

/* Fills @grid with a button for each tile up to 16384 and one for none, which run page.set-tile with
 * their rank, and one that runs page.double. */
void fw_tile_picker_fill (FwCardGrid *grid);

G_END_DECLS
