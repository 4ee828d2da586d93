/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/game/fw-game.h"
#include "model/history/fw-statistics.h"

G_BEGIN_DECLS

typedef enum
{
  FW_BEST_SCORE,
  FW_BEST_TIME,        /* in milliseconds */
  FW_BEST_EXTRA_MOVES, /* beyond the shortest way */
  FW_BEST_UNAIDED,     /* the best score without undo or hint */
  FW_BEST_TILE,
  FW_BEST_PACE,        /* by par: in milliseconds for each move of it */
  FW_BEST_EXTRA_SHARE, /* by par: the moves beyond it, in thousandths of it */
} FwBest;

#define FW_N_BESTS 7

/* The lowest tile to which the fastest time is kept: 512. */
#define FW_FIRST_MILESTONE_RANK 9

/* FwScores follows one game at a time, and keeps the player's records for its size and rule in
 * GSettings. Only live play sets one, and none ever gets worse.
 *
 * Properties: best-score.
 * Signals: surpassed (FwBest), when a game passes the best score of earlier games, or makes a tile
 * of 256 or more that the player never had. */
#define FW_TYPE_SCORES (fw_scores_get_type ())
G_DECLARE_FINAL_TYPE (FwScores, fw_scores, FW, SCORES, GObject)

FwScores *fw_scores_new (GSettings *settings);

void fw_scores_set_game (FwScores *self,
                         FwGame   *game);

/* The record for the game's size and rule. Returns FALSE if there is none yet. */
gboolean fw_scores_get_best (FwScores *self,
                             FwBest    which,
                             guint64  *value);

/* Whether the game's latest move set that record. A best score stays new until an undo. */
gboolean fw_scores_is_new (FwScores *self,
                           FwBest    which);

/* The same for any @rules. */
gboolean fw_scores_look_up (FwScores      *self,
                            const FwRules *rules,
                            FwBest         which,
                            guint64       *value);

/* The fewest milliseconds to a tile of @rank, without undo or hint. */
gboolean fw_scores_look_up_milestone (FwScores      *self,
                                      const FwRules *rules,
                                      guint          rank,
                                      guint64       *milliseconds);

/* The one Best, a score or a time, for the rules of @statistics. The history stands in only where the
 * settings have none, as when a data folder was carried to another computer. */
gboolean fw_scores_look_up_best (FwScores           *self,
                                 const FwStatistics *statistics,
                                 guint64            *value);

/* The best score without undo or hint, or 0. The first release kept none, so the history counts too,
 * but never beyond the one Best. */
guint64 fw_scores_look_up_unaided (FwScores           *self,
                                   const FwStatistics *statistics);

/* Makes a Best that only @statistics have a record too. */
void fw_scores_catch_up (FwScores           *self,
                         const FwStatistics *statistics);

/* Writes what is waiting to be written. */
void fw_scores_flush (FwScores *self);

G_END_DECLS
