/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-reviewer.h"
#include "model/fw-session.h"
#include "model/game/fw-replay.h"
#include "model/study/fw-curve.h"
#include "model/study/fw-drill.h"

G_BEGIN_DECLS

/* The move that was made from a position of 2048, and what the coach thought of it. */
typedef struct
{
  FwDirection      played;
  const FwVerdict *verdict;     /* NULL unless the move has been reviewed */
  const FwReason  *reason;      /* NULL unless the review names it */
  gboolean         is_fault;    /* an inaccuracy or worse */
  FwExplanation    explanation; /* against a fault */
} FwStudyMove;

/* FwStudy goes through a copy of a game, whose cursor is the position on show. A game of 2048 is
 * also reviewed, up to where it stood; moves that had been undone can only be replayed.
 *
 * Signals: reviewed (). */
#define FW_TYPE_STUDY (fw_study_get_type ())
G_DECLARE_FINAL_TYPE (FwStudy, fw_study, FW, STUDY, GObject)

/* Begins where @game stands. Dropping the last reference cancels the review. */
FwStudy *fw_study_new (FwGame     *game,
                       FwCoachKind coach);

/* The same with the player's coach. It counts as help in an unfinished game, and the review of a game of
 * their own goes into their progress. */
FwStudy *fw_study_new_for_player (FwSession *session,
                                  FwGame    *game);

/* Whether the review names mistakes that are not among the player's yet. */
gboolean fw_study_can_keep_mistakes (FwStudy *self);

/* A file or a replay may be the player's own game, but only they can know. */
void fw_study_keep_mistakes (FwStudy *self);

/* The study owns what these return. */
FwGame *fw_study_get_game (FwStudy *self);

FwReplay *fw_study_get_replay (FwStudy *self);

/* NULL if the game has nothing to review, or is too long. */
FwReviewer *fw_study_get_reviewer (FwStudy *self);

/* NULL until the review is done. */
const FwCurve *fw_study_get_curve (FwStudy *self);

/* Why there is no review, or a poorer one. Else NULL. */
const GError *fw_study_get_problem (FwStudy *self);

guint fw_study_get_length (FwStudy *self);

/* Stops the replay, and goes to the position that is nearest to @move_count. */
void fw_study_seek (FwStudy *self,
                    gint64   move_count);

/* Finds the position of the next mistake, or the previous. @move_count may be NULL. */
gboolean fw_study_find_mistake (FwStudy *self,
                                gboolean forward,
                                guint   *move_count);

/* Tells of the move from the position on show. Returns FALSE at the end of the game. */
gboolean fw_study_get_move (FwStudy     *self,
                            FwStudyMove *move);

/* The corner that the player kept at the position on show, in a game of 2048. */
FwCorner fw_study_get_corner (FwStudy *self);

/* A drill of the named mistakes, in the order in which they were made, or NULL if there are none.
 * The caller owns it. */
FwDrill *fw_study_create_drill (FwStudy *self);

G_END_DECLS
