/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/analysis/fw-panel-layout.h"
#include "ui/review/fw-graph.h"
#include "ui/review/fw-line-player.h"
#include "ui/review/fw-review-move.h"
#include "ui/review/fw-review-page.h"
#include "ui/review/fw-review-summary.h"

G_BEGIN_DECLS

struct _FwReviewPage
{
  FwPage parent_instance;

  AdwWindowTitle    *heading;
  FwPanelLayout     *layout;
  AdwBin            *stage;
  GtkScrolledWindow *panel;
  GtkWidget         *ending;
  GtkLabel          *ending_title;
  GtkLabel          *story;
  FwMoveCard        *card;
  GtkLabel          *practice_label;
  GtkButton         *lesson_button;
  GtkWidget         *waiting;
  GtkProgressBar    *progress;
  GtkLabel          *problem;
  FwReviewSummary   *summary;
  FwGraph           *graph;
  GtkWidget         *stepper;
  GtkButton         *play_button;
  GtkWidget         *mistake_buttons;
  GtkDropDown       *speed;

  FwGameReview *game_review;
  FwGame       *game;    /* the review's */
  FwBoardView  *board;   /* NULL for a maze */
  FwLinePlayer *line;    /* NULL unless one is being played out */
  FwEndgame     endgame; /* the last that the player had, if any */
  gboolean      has_moved;
};

/* NULL until the review is done. */
static inline const FwReview *
fw_review_page_get_review (FwReviewPage *self)
{
  const FwCurve *curve = fw_game_review_get_curve (self->game_review);

  return curve != NULL ? curve->review : NULL;
}

/* Adds the actions of fw-review-page-links.c, once the page has its view. */
void fw_review_page_init_links (FwReviewPage *self);

G_END_DECLS
