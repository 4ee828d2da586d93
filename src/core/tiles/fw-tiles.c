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

gboolean
fw_tiles_step_with (FwTiles    *tiles,
                    FwDirection direction,
                    FwNewTile   tile,
                    FwTrace    *trace)
{
  FwBoard board = tiles->board;

  if (tile.cell >= fw_size_get_cells (board.size) || !fw_board_slide (&board, direction, trace) ||
      board.ranks[tile.cell] != 0)
    return FALSE;

  board.ranks[tile.cell] = tile.rank;
  trace->spawned = tile.cell;
  *tiles = (FwTiles){ board, tiles->n_spawns + 1, tiles->score + trace->points };

  return TRUE;
}
