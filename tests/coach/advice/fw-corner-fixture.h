/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-coach.h"

G_BEGIN_DECLS

/* The contents of the shipped file of @model. */
GBytes *fw_fixture_read_model (FwModel model);

/* The corner coach, with that data. */
FwCoach fw_fixture_get_corner_coach (void);

/* @board is written with its base row at the bottom and its corner on the left. These turn it, and
 * a direction on it, so that @corner is that place. */
FwBoard fw_fixture_turn_board (const char *board,
                               FwCorner    corner);

FwDirection fw_fixture_turn_direction (FwDirection direction,
                                       FwCorner    corner);

G_END_DECLS
