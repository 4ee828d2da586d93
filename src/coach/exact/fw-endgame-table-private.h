/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-board-group.h"
#include "coach/exact/fw-endgame-table.h"
#include "coach/exact/fw-numbering.h"

G_BEGIN_DECLS

/* The boards with one sum of tiles that wait for their new tile. */
typedef struct
{
  FwBoardGroup *groups; /* as many as the numbering has */
  guint32       n_boards;
  guint32       n_numbers; /* what fw_numbering_fill_starts() returns */
} FwEndgameLayer;

struct _FwEndgameTable
{
  FwEndgame    endgame;
  FwNumbering *numbering;
  guint        first_sum; /* of the start */
  GArray      *layers;    /* of FwEndgameLayer, for each sum from the first */
};

/* A table with no layer yet. */
FwEndgameTable *fw_endgame_table_new (const FwEndgame *endgame);

static inline FwEndgameLayer *
fw_endgame_table_get_layer (const FwEndgameTable *self,
                            guint                 sum)
{
  return &g_array_index (self->layers, FwEndgameLayer, sum - self->first_sum);
}

G_END_DECLS
