/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-tiles-game.h"
#include "model/history/fw-scores.h"

G_BEGIN_DECLS

/* FwTilesResult is the card for a win or a loss. Its buttons need the action page.continue. */
#define FW_TYPE_TILES_RESULT (fw_tiles_result_get_type ())
G_DECLARE_FINAL_TYPE (FwTilesResult, fw_tiles_result, FW, TILES_RESULT, GtkBox)

/* @is_win is set if the last move has made the goal's tile. */
GtkWidget *fw_tiles_result_new (FwTilesGame *game,
                                FwScores    *scores,
                                gboolean     is_win);

G_END_DECLS
