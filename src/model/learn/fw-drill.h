/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/endgames/fw-attempt.h"
#include "model/learn/fw-attempt-progress.h"
#include "model/learn/fw-endgame-task.h"
#include "model/learn/fw-formations.h"

G_BEGIN_DECLS

/* FwDrill is the player's practice of one endgame: it has it solved, deals attempts, keeps their
 * results and adds their bad moves to My Mistakes. An attempt *counts* until its first end, unless
 * it is only practice. The database that a drill is given must outlast it.
 *
 * Signals: solved (), once it has an attempt, or its task has an error. */
#define FW_TYPE_DRILL (fw_drill_get_type ())
G_DECLARE_FINAL_TYPE (FwDrill, fw_drill, FW, DRILL, GObject)

/* These two go on with an attempt that was left, and else begin one in the player's corner. */
FwDrill *fw_drill_new (FwDatabase        *database,
                       const FwFormation *formation);

/* Only an attempt that begins on @day itself counts, and only the first. */
FwDrill *fw_drill_new_daily (FwDatabase *database,
                             guint       day);

/* Every attempt begins at the start of @endgame, and none counts. */
FwDrill *fw_drill_new_given (FwDatabase      *database,
                             const FwEndgame *endgame);

/* The drill owns what these return. */
FwEndgameTask *fw_drill_get_task (FwDrill *self);

const FwEndgame *fw_drill_get_endgame (FwDrill *self);

/* NULL for a given endgame. */
const FwFormation *fw_drill_get_formation (FwDrill *self);

/* NULL until the endgame is solved. */
const FwAttempt *fw_drill_get_attempt (FwDrill *self);

/* The result that the attempt has left, if it counted and is at that end. Otherwise NULL. */
const FwAttemptResult *fw_drill_get_result (FwDrill *self);

gboolean fw_drill_is_daily (FwDrill *self);

gboolean fw_drill_counts (FwDrill *self);

/* See fw_attempt_play(). */
gboolean fw_drill_play (FwDrill    *self,
                        FwDirection direction,
                        FwTrace    *trace);

/* See fw_endgame_reason_tell(), which this calls for move number @index. */
char *fw_drill_explain (FwDrill *self,
                        guint    index,
                        guint8  *lit);

/* Whether the move from the position after @index moves may be taken back. While an attempt counts
 * only its last move may, if that was a mistake or worse, and in the Daily Endgame none. */
gboolean fw_drill_can_take_back (FwDrill *self,
                                 guint    index);

void fw_drill_take_back (FwDrill *self,
                         guint    index);

/* Whether perfect play may be shown: not in the middle of an attempt that counts, nor before the
 * Daily Endgame is over. */
gboolean fw_drill_can_watch (FwDrill *self);

/* Makes the attempt one that does not count. If it is over, it begins anew with the same tiles. */
void fw_drill_watch (FwDrill *self);

/* Whether there may be a new attempt: not before the Daily Endgame is over. */
gboolean fw_drill_can_deal (FwDrill *self);

/* Begins one from a new start. An attempt that was under way counts as not passed. */
void fw_drill_deal (FwDrill *self);

G_END_DECLS
