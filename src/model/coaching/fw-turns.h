/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review.h"
#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* The FwTurn of each move of @game up to its cursor, for a review. @game is left as it is.
 * Free the array with g_array_unref(). */
GArray *fw_turns_list (FwTilesGame *game);

G_END_DECLS
