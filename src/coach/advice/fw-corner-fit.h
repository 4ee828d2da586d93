/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-player.h"
#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* The player who would most likely have made the @n_turns of @turns, keeping the corners of their
 * @verdicts. With few turns it is close to the textbook player. */
FwCornerPlayer fw_corner_fit_player (const FwCornerValue *value,
                                     const FwTurn        *turns,
                                     const FwVerdict     *verdicts,
                                     guint                n_turns);

G_END_DECLS
