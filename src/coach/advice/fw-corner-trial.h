/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-player.h"
#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* A doubtful move and the coach's, which a model of the player plays on from again and again. */
typedef struct
{
  guint      turn;
  FwBitboard played; /* the board after each move, as an FwCornerView has it */
  FwBitboard best;
  double     doubt; /* by how much the log-odds of the learned value fell */

  /* The highest tile is out of its corner, and neither move is about that. People play on from there
   * in too many ways for the model, so such advice is the least sure. */
  gboolean is_unsure;

  /* The games played from each, and those that lasted FW_OPINION_HORIZON moves */
  guint n_games;
  guint n_played_lasted;
  guint n_best_lasted;
} FwCornerTrial;

/* A trial of @played against the best move of @opinion, which is of @board. */
FwCornerTrial fw_corner_trial_begin (const FwCornerPlayer *player,
                                     const FwBoard        *board,
                                     const FwOpinion      *opinion,
                                     FwDirection           played);

/* A mistake or a blunder if the games so far put that beyond doubt, and good if they show that the
 * move loses nothing. Otherwise @suspected. */
FwGrade fw_corner_trial_get_grade (const FwCornerTrial *trial,
                                   FwGrade              suspected);

/* Whether @move loses enough, by the learned value alone, that a trial could show a mistake. */
gboolean fw_corner_trial_is_due (const FwOpinion *opinion,
                                 FwDirection      move);

/* Tries each such move of @opinion briefly, and grades it by the result. */
void fw_corner_trial_confirm (const FwCornerPlayer *player,
                              const FwBoard        *board,
                              const FwRules        *rules,
                              FwOpinion            *opinion);

/* The chance of lasting that the better move is thought to gain, from -1 to 1. */
double fw_corner_trial_get_gain (const FwCornerTrial *trial);

/* Shares about @budget moves of @player among the FwCornerTrial in @trials, dropping the least
 * promising round by round, and reports the progress from @fraction on. Returns how many were
 * played to the end. Those come first, the largest gain before the others. */
guint fw_corner_trial_run_all (GArray               *trials,
                               const FwCornerPlayer *player,
                               guint64               budget,
                               FwReviewJob          *job,
                               double                fraction);

G_END_DECLS
