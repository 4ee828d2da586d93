/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwGameSounds listens to whichever game a session has on show, and has the speaker play its merges, its
 * gems and its end while the setting "sound" is on. If the speaker fails, it turns that setting off. */
#define FW_TYPE_GAME_SOUNDS (fw_game_sounds_get_type ())
G_DECLARE_FINAL_TYPE (FwGameSounds, fw_game_sounds, FW, GAME_SOUNDS, GObject)

FwGameSounds *fw_game_sounds_new (FwSession *session);

/* The name of the sound for @move, which @game has just made, or NULL if it is silent. */
const char *fw_game_sounds_choose (FwGame       *game,
                                   const FwMove *move);

G_END_DECLS
