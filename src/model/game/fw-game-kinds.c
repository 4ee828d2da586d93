/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which class plays which kind of game. FwGame itself knows none of its subclasses. */

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

FwGame *
fw_game_new (const FwSetup *setup)
{
  g_autoptr (FwRecord) record = fw_record_new (setup);

  return fw_game_new_for_record (record, NULL);
}

FwGame *
fw_game_new_for_record (const FwRecord *record,
                        GError        **error)
{
  GType   type = record->setup.rules.kind == FW_KIND_MAZE ? FW_TYPE_MAZE_GAME : FW_TYPE_TILES_GAME;
  FwGame *game;
  guint   n_legal;

  if (record->origin == FW_ORIGIN_SCORE)
    {
      fw_fail (error, _ ("this holds only a score, with no game to play"));
      return NULL;
    }

  game = fw_game_replay (type, record, &n_legal);
  if (game == NULL)
    fw_fail (error, _ ("move %u (%c) is not legal"), n_legal + 1,
             fw_direction_to_key (fw_record_get_move (record, n_legal)));

  return game;
}
