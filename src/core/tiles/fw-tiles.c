/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/tiles/fw-tiles.h"

static guint
spawn (FwTiles       *tiles,
       const FwSetup *setup)
{
  return fw_board_spawn (&tiles->board, setup->seed, tiles->n_spawns++, &setup->rules);
}

void
fw_tiles_begin (FwTiles       *tiles,
                const FwSetup *setup)
{
  if (setup->has_board)
    {
      *tiles = (FwTiles){ .board = setup->board, .score = setup->score };
      return;
    }

  *tiles = (FwTiles){ .board.size = setup->rules.size };
  spawn (tiles, setup);
  spawn (tiles, setup);
}

gboolean
fw_tiles_step (FwTiles       *tiles,
               const FwSetup *setup,
               FwDirection    direction,
               FwTrace       *trace)
{
  if (!fw_board_slide (&tiles->board, direction, trace))
    return FALSE;

  tiles->score += trace->points;
  trace->spawned = spawn (tiles, setup);

  return TRUE;
}
