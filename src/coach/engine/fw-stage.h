/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* Whether the late stage should judge the 4×4 board @bits, which has no tile above 16384. */
gboolean fw_stage_is_late (FwBitboard bits);

G_END_DECLS
