/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/coaching/fw-coaching.h"
#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* FwReviewer reviews a game of 2048, up to its cursor, on a worker thread. Dropping the last
 * reference cancels the work.
 *
 * Properties: progress, from 0 to 1.
 * Signals: done (). */
#define FW_TYPE_REVIEWER (fw_reviewer_get_type ())
G_DECLARE_FINAL_TYPE (FwReviewer, fw_reviewer, FW, REVIEWER, GObject)

/* Begins at once, on a copy of @game. Fails if the game is too long to review. */
FwReviewer *fw_reviewer_new_for_coach (FwGame    *game,
                                       FwCoaching coaching,
                                       GError   **error);

/* The same with the engine, for a game that is not too long. */
FwReviewer *fw_reviewer_new (FwGame *game);

/* NULL until it is done. The reviewer owns what these return. */
const FwReview *fw_reviewer_get_review (FwReviewer *self);

/* Why the coach had to do without its weights, or NULL. */
const char *fw_reviewer_get_problem (FwReviewer *self);

/* The board before move number @turn, from 0. It lasts until the next call. */
const FwBoard *fw_reviewer_get_board (FwReviewer *self,
                                      guint       turn);

G_END_DECLS
