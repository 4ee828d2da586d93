/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-value.h"
#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* A review in the making. From the start its verdicts have their move and their corner, and it has
 * the strength that the tiles show. */
typedef struct
{
  FwReview                   *review;
  FwEngineData               *engine_data;
  const FwCornerValue *const *models;
  const FwTurn               *turns;
  const FwBoard              *end; /* after the last turn, or NULL */
  const FwRules              *rules;

  FwProgressFunc progress;
  gpointer       user_data;
  double         fraction;
  gboolean       cancelled;
} FwReviewJob;

/* The board after the move of @turn and its new tile, or NULL if that is not known. */
static inline const FwBoard *
fw_review_job_get_result (const FwReviewJob *job,
                          guint              turn)
{
  return turn + 1 < job->review->n_verdicts ? &job->turns[turn + 1].board : job->end;
}

/* The cell of the tile that came after the move of @turn. @after receives the board before it came. */
static inline guint
fw_review_job_find_new_tile (const FwReviewJob *job,
                             guint              turn,
                             FwBoard           *after)
{
  const FwBoard *result = fw_review_job_get_result (job, turn);
  guint          cell = fw_size_get_cells (result->size) - 1;

  *after = job->turns[turn].board;
  fw_board_slide (after, job->turns[turn].played, NULL);
  while (cell > 0 && after->ranks[cell] == result->ranks[cell])
    cell--;

  return cell;
}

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
