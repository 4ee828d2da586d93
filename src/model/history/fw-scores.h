/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/history/fw-records.h"
#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* The lowest tile to which the fastest time is kept: 512. */
#define FW_FIRST_MILESTONE_RANK 9

/* FwScores tells the player's records, and follows one game at a time for new ones. A record is the
 * better of what the games show and what the settings hold, which may be from games long deleted.
 *
 * Properties: best-score.
 * Signals: surpassed (FwBest), when a game passes the best score of earlier games, or makes a tile
 * of 256 or more that the player never had. */
#define FW_TYPE_SCORES (fw_scores_get_type ())
G_DECLARE_FINAL_TYPE (FwScores, fw_scores, FW, SCORES, GObject)

FwScores *fw_scores_new (FwStore   *store,
                         GSettings *settings);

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

/* The one Best under @rules: a score, a time or a pace. */
gboolean fw_scores_look_up_best (FwScores      *self,
                                 const FwRules *rules,
                                 guint64       *value);

/* Whether the player has scored in 2048 under any rules. */
gboolean fw_scores_have_any (FwScores *self);

/* Brings the settings up to date, in one write. A sandbox waits for the disk at each, so this is for
 * moments at which the player is not looking. */
void fw_scores_write_settings (FwScores *self);

G_END_DECLS
