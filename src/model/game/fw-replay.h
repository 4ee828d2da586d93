/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* FwReplay plays a game's recorded moves again by moving its cursor.
 *
 * Properties: playing, and speed in presses a second. */
#define FW_TYPE_REPLAY (fw_replay_get_type ())
G_DECLARE_FINAL_TYPE (FwReplay, fw_replay, FW, REPLAY, GObject)

/* @game must not be one in progress. The replay begins stopped, where the game stands. */
FwReplay *fw_replay_new (FwGame *game);

FwGame *fw_replay_get_game (FwReplay *self);

/* Playing from the end starts over. */
void fw_replay_set_playing (FwReplay *self,
                            gboolean  playing);

gboolean fw_replay_get_playing (FwReplay *self);

/* Stops, and goes one press forward or back. */
void fw_replay_step (FwReplay *self,
                     gboolean  forward);

G_END_DECLS
