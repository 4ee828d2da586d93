/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-trial.h"

G_BEGIN_DECLS

/* Lets @panel play the FwCornerTrial in @trials, dropping the least promising round by round, and
 * reports the progress of @job from @fraction on. Returns how many were played to the end. Those come
 * first, the largest gain before the others. */
guint fw_corner_triage_run (GArray        *trials,
                            const FwPanel *panel,
                            FwReviewJob   *job,
                            double         fraction);

/* Whether @turn belongs to the collapse that ended a lost game. Only one such move is a finalist. */
gboolean fw_corner_triage_is_late (const FwReview *review,
                                   guint           turn);

G_END_DECLS
