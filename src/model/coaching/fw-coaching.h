/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/advice/fw-opinion.h"
#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* The coach that the player has chosen in @settings. */
FwCoachKind fw_coaching_get_chosen (GSettings *settings);

/* The coach of @kind for boards of @size. Its data is read at the first call from any thread, and
 * is kept until the program ends. The engine stands in where the corner coach does not serve the
 * size, or its data is missing or damaged. The result can always be used; if data could not be
 * read, @error also has a message for the player. */
FwCoach fw_coaching_get_coach (FwCoachKind kind,
                               FwSize      size,
                               GError    **error);

/* The corner coach's part of that alone: NULL if it does not serve @size, or with @error. */
const FwCornerValue *fw_coaching_get_corner_value (FwSize   size,
                                                   GError **error);

/* The corner that the player of @game keeps at its cursor, by the recent boards. */
FwCorner fw_coaching_find_corner (FwTilesGame *game);

G_END_DECLS
