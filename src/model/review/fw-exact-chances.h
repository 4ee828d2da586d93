/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-endgame-task.h"

G_BEGIN_DECLS

/* FwExactChances follows a board, and has it solved whenever it is an endgame: at once if that is
 * quick, and otherwise when asked to. One solve serves all the positions that follow from it.
 *
 * Signals: changed (), as a solve goes on; solved (), after that, when it has ended. */
#define FW_TYPE_EXACT_CHANCES (fw_exact_chances_get_type ())
G_DECLARE_FINAL_TYPE (FwExactChances, fw_exact_chances, FW, EXACT_CHANCES, GObject)

FwExactChances *fw_exact_chances_new (void);

/* @board is one on which the player is to move, under the usual odds for a 4. With NULL there is none
 * for now, and what has been solved is kept. */
void fw_exact_chances_follow (FwExactChances *self,
                              const FwBoard  *board);

/* Whether the board is an endgame that waits to be solved. */
gboolean fw_exact_chances_can_solve (FwExactChances *self);

void fw_exact_chances_solve (FwExactChances *self);

/* @self owns what these two return. NULL if the board is no endgame. */
const FwEndgame *fw_exact_chances_get_endgame (FwExactChances *self);

/* Why it could not be solved, or NULL. */
const GError *fw_exact_chances_get_error (FwExactChances *self);

/* Returns FALSE, with a @progress of 0, unless it is being solved. */
gboolean fw_exact_chances_get_progress (FwExactChances *self,
                                        double         *progress);

/* Returns FALSE until it is solved. */
gboolean fw_exact_chances_get_keys (FwExactChances *self,
                                    FwEndgameKeys  *keys);

G_END_DECLS
