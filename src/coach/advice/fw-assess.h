/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* Judges @board, of any size, in under 100 ms on any thread. @corner is the player's, or NULL to
 * find it from the board. Returns FALSE if no move is left. The same arguments give the same
 * opinion. */
gboolean fw_assess_position (FwOpinion      *opinion,
                             const FwCoach  *teacher,
                             const FwBoard  *board,
                             const FwRules  *rules,
                             const FwCorner *corner);

/* Reviews @turns, each of which must be a legal move, in up to about 3 ms a turn. @end is the board
 * after the last. The same turns give the same review. @end and @progress may be NULL. Returns NULL
 * only if cancelled. */
FwReview *fw_assess_game (const FwCoach *teacher,
                          const FwTurn  *turns,
                          guint          n_turns,
                          const FwBoard *end,
                          const FwRules *rules,
                          FwProgressFunc progress,
                          gpointer       user_data);

G_END_DECLS
