/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-planner.h"
#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* Each of these makes the model that comes nearest to the player of @job's game, and returns how well
 * it explains their moves, as a log-likelihood. A short game leaves it close to the textbook. */
double fw_corner_fit_player (const FwReviewJob *job,
                             FwCornerPlayer    *player);

double fw_corner_fit_planner (const FwReviewJob *job,
                              FwPlanner         *planner);

G_END_DECLS
