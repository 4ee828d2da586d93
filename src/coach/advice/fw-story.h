/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* Fills in the sequel and the burden of a lost game's ending, once its turn is known. */
void fw_story_complete (const FwReviewJob *job);

G_END_DECLS
