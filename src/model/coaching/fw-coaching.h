/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/teacher/fw-opinion.h"
#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* The coach of @kind for boards of @size. Its data is read at the first call from any thread, and is
 * kept until the program ends. The engine stands in where the corner coach does not serve the size,
 * or its data is missing or damaged. The result can always be used; if data could not be read,
 * @error also has a message for the player. */
FwTeacher fw_coaching_get_teacher (FwCoachKind kind,
                                   FwSize      size,
                                   GError    **error);

/* The corner that the player of @game keeps at its cursor, by the recent boards. */
FwCorner fw_coaching_find_corner (FwTilesGame *game);

G_END_DECLS
