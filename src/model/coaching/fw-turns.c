/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/coaching/fw-turns.h"

GArray *
fw_turns_list (FwTilesGame *game)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (game));
  g_autoptr (FwGame) replay = fw_game_copy (FW_GAME (game));
  GArray *turns = g_array_sized_new (FALSE, FALSE, sizeof (FwTurn), record->cursor);

  fw_game_seek (replay, 0);

  for (guint i = 0; i < record->cursor; i++)
    {
      FwTurn turn = { *fw_tiles_game_get_board (FW_TILES_GAME (replay)),
                      fw_record_get_move (record, i) };

      g_array_append_val (turns, turn);
      fw_game_redo (replay);
    }

  return turns;
}
