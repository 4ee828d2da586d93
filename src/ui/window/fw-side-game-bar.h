/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwSideGameBar says what a side game is, and holds the way back. In the coach's copy it also has
 * the speed of autoplay. */
#define FW_TYPE_SIDE_GAME_BAR (fw_side_game_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwSideGameBar, fw_side_game_bar, FW, SIDE_GAME_BAR, AdwBin)

/* Call it once, before the session has a game. */
void fw_side_game_bar_set_session (FwSideGameBar *self,
                                   FwSession     *session);

G_END_DECLS
