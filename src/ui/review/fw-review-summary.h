/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/exact/fw-endgame.h"
#include "model/review/fw-game-review.h"

G_BEGIN_DECLS

/* FwReviewSummary sums up a reviewed game: the moments to learn from, the one thing to work
 * on, and skill and luck. Its buttons run page.drill, page.endgame, page.lesson, page.seek and
 * page.keep. */
#define FW_TYPE_REVIEW_SUMMARY (fw_review_summary_get_type ())
G_DECLARE_FINAL_TYPE (FwReviewSummary, fw_review_summary, FW, REVIEW_SUMMARY, GtkBox)

/* Call it once. */
void fw_review_summary_fill (FwReviewSummary *self,
                             const FwCurve   *curve);

/* Tells of the @endgame that the player came to after @move_count moves. */
void fw_review_summary_offer_endgame (FwReviewSummary *self,
                                      const FwEndgame *endgame,
                                      guint            move_count);

/* The figures and the thing to work on, for a screen reader. Free it with g_free(). */
char *fw_review_summary_describe (FwReviewSummary *self);

G_END_DECLS
