/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/game/fw-game.h"

G_BEGIN_DECLS

typedef enum
{
  FW_BEST_SCORE,
  FW_BEST_TIME,        /* in milliseconds */
  FW_BEST_EXTRA_MOVES, /* beyond the shortest way */
} FwBest;

#define FW_N_BESTS 3

/* FwScores follows one game at a time, and keeps the player's records for its size and rule in
 * GSettings. Only live play sets one, and none ever gets worse.
 *
 * Properties: best-score. */
#define FW_TYPE_SCORES (fw_scores_get_type ())
G_DECLARE_FINAL_TYPE (FwScores, fw_scores, FW, SCORES, GObject)

FwScores *fw_scores_new (GSettings *settings);

void fw_scores_set_game (FwScores *self,
                         FwGame   *game);

/* The record for the game's size and rule. Returns FALSE if there is none yet. */
gboolean fw_scores_get_best (FwScores *self,
                             FwBest    which,
                             guint64  *value);

/* Whether the game's latest move set that record. */
gboolean fw_scores_is_new (FwScores *self,
                           FwBest    which);

/* Writes what is waiting to be written. */
void fw_scores_flush (FwScores *self);

G_END_DECLS
