/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-setup.h"

G_BEGIN_DECLS

/* A game of 2048 after some moves. It is a plain value: copy it by assignment. */
typedef struct
{
  FwBoard board;
  guint   n_spawns;
  guint64 score;
} FwTiles;

typedef struct
{
  guint8 cell;
  guint8 rank; /* 1 or 2 */
} FwNewTile;

void fw_tiles_begin (FwTiles       *tiles,
                     const FwSetup *setup);

/* Makes a whole move: slide, merge, score and spawn. Returns FALSE, and leaves @tiles alone, if
 * nothing can move. @trace receives what happened. */
gboolean fw_tiles_step (FwTiles       *tiles,
                        const FwSetup *setup,
                        FwDirection    direction,
                        FwTrace       *trace);

/* The same with a @tile that is given. It also fails if the slide does not leave that cell empty. */
gboolean fw_tiles_step_with (FwTiles    *tiles,
                             FwDirection direction,
                             FwNewTile   tile,
                             FwTrace    *trace);

G_END_DECLS
