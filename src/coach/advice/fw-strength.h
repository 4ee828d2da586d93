/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* How well a person plays, by the tile that their games usually end with. */
typedef enum
{
  FW_STRENGTH_LEARNING,    /* up to 1024 */
  FW_STRENGTH_EXPERIENCED, /* 2048 or 4096 */
  FW_STRENGTH_EXPERT,      /* 8192 or more */
} FwStrength;

/* The strength of whoever has @board before them, and usually ends with a tile of @usual_rank, which
 * is 0 if that is not known. */
FwStrength fw_strength_for_board (const FwBoard *board,
                                  guint          usual_rank);

/* @strength, or a higher one if a game of @n_moves with this @accuracy shows it. */
FwStrength fw_strength_raise (FwStrength strength,
                              guint      n_moves,
                              double     accuracy);

/* A usual rank that stands for @strength. */
guint fw_strength_get_rank (FwStrength strength);

G_END_DECLS
