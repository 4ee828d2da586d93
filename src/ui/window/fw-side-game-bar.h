/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/coaching/fw-autoplay.h"

G_BEGIN_DECLS

/* FwSideGameBar says what a side game is, and holds the way back. For a Daily Game it tells the day
 * or its result, and for Autoplay it has the speed and Stop. */
#define FW_TYPE_SIDE_GAME_BAR (fw_side_game_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwSideGameBar, fw_side_game_bar, FW, SIDE_GAME_BAR, GtkBox)

/* For the game on show in @session. NULL for the player's own, and for a level, which the maze
 * names. */
GtkWidget *fw_side_game_bar_new (FwSession  *session,
                                 FwAutoplay *autoplay);

G_END_DECLS
