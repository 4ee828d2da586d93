/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* A review in the making. Its verdicts have their move and their corner from the start. */
typedef struct
{
  FwReview      *review;
  const FwCoach *teacher;
  const FwTurn  *turns;
  const FwRules *rules;

  FwProgressFunc progress;
  gpointer       user_data;
  double         fraction;
  gboolean       cancelled;
} FwReviewJob;

/* Tells of the progress, which never goes back. Returns FALSE once the review is cancelled. */
static inline gboolean
fw_review_job_report (FwReviewJob *job,
                      double       fraction)
{
  job->fraction = MAX (job->fraction, fraction);

  if (!job->cancelled && job->progress != NULL)
    job->cancelled = !job->progress (job->fraction, job->user_data);

  return !job->cancelled;
}

G_END_DECLS
