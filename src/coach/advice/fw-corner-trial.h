/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-panel.h"

G_BEGIN_DECLS

/* Pairs of games, one after each of two moves, and those that lasted FW_OPINION_HORIZON moves. */
typedef struct
{
  guint n_games;
  guint n_played_lasted;
  guint n_best_lasted;
} FwTrialCount;

/* The share of the games that lasted after each move. */
static inline double
fw_trial_count_get_played (const FwTrialCount *count)
{
  return (double) count->n_played_lasted / count->n_games;
}

static inline double
fw_trial_count_get_best (const FwTrialCount *count)
{
  return (double) count->n_best_lasted / count->n_games;
}

/* A doubtful move and the coach's, which a panel plays on from again and again. */
typedef struct
{
  guint      turn;
  FwBitboard before; /* the board, as an FwCornerView has it */
  FwBitboard played; /* and after each move */
  FwBitboard best;
  double     doubt; /* by how much the log-odds of the learned value fell */

  /* The highest tile is out of its corner, and neither move is about that. People play on from there
   * in too many ways for the models, so such advice is the least sure. */
  gboolean is_unsure;

  /* The gain that the learned value foretells, and then short games */
  double guess;
  guint  n_short_games;

  FwMember     likest; /* to the player */
  FwTrialCount all;
  FwTrialCount members[FW_N_MEMBERS];
} FwCornerTrial;

/* A trial of @played against the best move of @opinion, which is of @board. */
FwCornerTrial fw_corner_trial_begin (const FwPanel   *panel,
                                     const FwBoard   *board,
                                     const FwOpinion *opinion,
                                     FwDirection      played);

/* Each of these plays one more pair of games, and returns the cost. A short pair only improves the
 * guess. */
guint64 fw_corner_trial_play (FwCornerTrial *trial,
                              const FwPanel *panel,
                              const FwRules *rules);

guint64 fw_corner_trial_play_short (FwCornerTrial *trial,
                                    const FwPanel *panel,
                                    const FwRules *rules);

/* The chance of lasting that the better move is thought to gain, from -1 to 1. */
double fw_corner_trial_get_gain (const FwCornerTrial *trial);

/* Whether some member of the panel has clearly fared better after the move played. */
gboolean fw_corner_trial_is_disputed (const FwCornerTrial *trial);

/* A mistake or a blunder if the games so far put that beyond doubt, and good if they show that the
 * move loses nothing. Otherwise @suspected. */
FwGrade fw_corner_trial_get_grade (const FwCornerTrial *trial,
                                   FwGrade              suspected);

/* Whether @move loses enough, by the learned value alone, that a trial could show a mistake. */
gboolean fw_corner_trial_is_due (const FwOpinion *opinion,
                                 FwDirection      move);

/* Tries each such move of @opinion briefly, and grades it by the result. */
void fw_corner_trial_confirm (const FwCornerValue *const *models,
                              const FwBoard              *board,
                              const FwRules              *rules,
                              FwOpinion                  *opinion);

G_END_DECLS
