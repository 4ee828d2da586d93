/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* The health that a review would give @board, were it to follow the move of @turn. */
typedef double (*FwHealthFunc) (const FwBoard *board, guint turn, gpointer user_data);

/* Fills in the ending of a lost game, once its verdicts and named mistakes are settled. It does
 * nothing for a game that goes on. */
void fw_turning_point_find (FwReviewJob *job,
                            FwHealthFunc measure,
                            gpointer     user_data);

G_END_DECLS
