/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* Fills in the verdicts, the named mistakes, the accuracy and the ending, as the engine sees them. */
void fw_engine_review_run (FwReviewJob *job);

G_END_DECLS
