/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* What each move of the game gave away, on one scale for players of every strength. It reports the
 * progress up to @fraction, and also counts the luck. Free the result with g_free(). */
float *fw_accuracy_measure_moves (FwReviewJob *job,
                                  double       fraction);

/* From 0 to 100, for a game whose @turns gave away these @losses. */
double fw_accuracy_from_losses (const float  *losses,
                                const FwTurn *turns,
                                guint         n_turns);

G_END_DECLS
