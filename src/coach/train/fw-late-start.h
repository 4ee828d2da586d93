/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* Where one game of the late network's training begins. */
typedef struct
{
  FwBitboard board;   /* it waits for a new tile */
  guint      n_moves; /* the game is cut off after so many */
} FwLateStart;

/* The start that @seed stands for. */
FwLateStart fw_late_start_draw (guint64 seed);

/* The same for a long game, in which the network lays out the chain by itself. */
FwLateStart fw_late_start_draw_long (guint64 seed);

G_END_DECLS
