/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-reviewer.h"
#include "model/fw-session.h"
#include "model/game/fw-replay.h"
#include "model/review/fw-curve.h"

G_BEGIN_DECLS

/* The move that was made from a position of 2048, and what the coach thought of it. */
typedef struct
{
  FwDirection      played;
  const FwVerdict *verdict;     /* NULL unless the move has been reviewed */
  const FwReason  *reason;      /* NULL unless the review names it */
  gboolean         is_fault;    /* an inaccuracy or worse */
  FwExplanation    explanation; /* against a fault */
} FwReviewedMove;

/* FwGameReview goes through a copy of a game, whose cursor is the position on show. A game of 2048 is
 * also reviewed, up to where it stood; moves that had been undone can only be replayed.
 *
 * Signals: reviewed (); restarted (), when it has a new reviewer and the old curve is about to go. */
#define FW_TYPE_GAME_REVIEW (fw_game_review_get_type ())
G_DECLARE_FINAL_TYPE (FwGameReview, fw_game_review, FW, GAME_REVIEW, GObject)

/* Begins where @game stands. Dropping the last reference cancels the review. */
FwGameReview *fw_game_review_new (FwGame    *game,
                                  FwCoaching coaching);

/* The same with the player's coach. It counts as help in an unfinished game, and the review of a
 * game of their own goes into their progress. It starts again if they choose another coach. */
FwGameReview *fw_game_review_new_for_player (FwSession *session,
                                             FwGame    *game);

/* Whether the review names mistakes that are not among the player's yet. */
gboolean fw_game_review_can_keep_mistakes (FwGameReview *self);

/* A file or a replay may be the player's own game, but only they can know. */
void fw_game_review_keep_mistakes (FwGameReview *self);

/* @self owns what these return. */
FwGame *fw_game_review_get_game (FwGameReview *self);

FwReplay *fw_game_review_get_replay (FwGameReview *self);

/* NULL if the game has nothing to review, or is too long. */
FwReviewer *fw_game_review_get_reviewer (FwGameReview *self);

/* NULL until the review is done. */
const FwCurve *fw_game_review_get_curve (FwGameReview *self);

/* Why there is no review, or a poorer one. Else NULL. */
const GError *fw_game_review_get_problem (FwGameReview *self);

guint fw_game_review_get_length (FwGameReview *self);

/* Stops the replay, and goes to the position that is nearest to @move_count. */
void fw_game_review_seek (FwGameReview *self,
                          gint64        move_count);

/* Finds the position of the next mistake, or the previous. @move_count may be NULL. */
gboolean fw_game_review_find_mistake (FwGameReview *self,
                                      gboolean      forward,
                                      guint        *move_count);

/* Tells of the move from the position on show. Returns FALSE at the end of the game. */
gboolean fw_game_review_get_move (FwGameReview   *self,
                                  FwReviewedMove *move);

/* The corner that the player kept at the position on show, in a game of 2048. */
FwCorner fw_game_review_get_corner (FwGameReview *self);

/* The coach as it reviewed the game, for whatever else is to be judged beside it. */
FwCoaching fw_game_review_get_coaching (FwGameReview *self);

/* The FwTurn of the next few moves from the position on show, and then one with the board that they
 * leave. With @is_better they are the coach's, for which the move must be a named one. The caller owns
 * the array. */
GArray *fw_game_review_get_line (FwGameReview *self,
                                 gboolean      is_better);

G_END_DECLS
