/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gets a coach what it needs from outside the board: its data, and the player's corner. */

#include "model/coaching/fw-coaching.h"

#include "model/coaching/fw-weights.h"

/* Older boards have next to no say in the tracker. */
#define RECENT_MOVES 150

FwTeacher
fw_coaching_get_teacher (FwCoachKind kind,
                         FwSize      size,
                         GError    **error)
{
  return (FwTeacher){ .network = fw_weights_get (size, error) };
}

FwCorner
fw_coaching_find_corner (FwTilesGame *game)
{
  g_autoptr (FwGame) replay = NULL;
  FwCornerTracker tracker = { 0 };
  guint           cursor;

  g_return_val_if_fail (FW_IS_TILES_GAME (game), fw_corner_from_number (0));

  replay = fw_game_copy (FW_GAME (game));
  cursor = fw_game_get_move_count (replay);
  fw_game_seek (replay, cursor - MIN (cursor, RECENT_MOVES));

  while (fw_game_get_move_count (replay) < cursor)
    {
      fw_corner_tracker_add (&tracker, fw_tiles_game_get_board (FW_TILES_GAME (replay)));
      fw_game_redo (replay);
    }

  return fw_corner_tracker_add (&tracker, fw_tiles_game_get_board (game));
}
