/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"
#include "coach/advice/fw-corner.h"

G_BEGIN_DECLS

/* The corner coach knows one corner: the top left, with the top row as its base. A view is a 4×4
 * position turned that way, with its biggest tiles brought down to @max_rank. */
typedef struct
{
  FwBitboard  bits;
  FwBitboard  after[FW_N_DIRECTIONS];  /* by the real board's directions; 0 where nothing moves */
  FwDirection turned[FW_N_DIRECTIONS]; /* what each of those is in the view */
} FwCornerView;

void fw_corner_view_init (FwCornerView  *view,
                          const FwBoard *board,
                          FwCorner       corner,
                          guint          max_rank);

G_END_DECLS
