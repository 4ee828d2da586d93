/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/endgames/fw-attempt.h"

G_BEGIN_DECLS

/* These give a sentence in the player's language on the move that was played in @turn, and set @lit
 * to TRUE for the cells of its board that the sentence is about. Of @endgame they use the tile and
 * the held cells, and need no table. Free the result with g_free(). */

/* What speaks against it. Unless @names_best, it does not give the best move away. */
char *fw_endgame_reason_against (const FwEndgame     *endgame,
                                 FwCorner             corner,
                                 const FwAttemptTurn *turn,
                                 gboolean             names_best,
                                 guint8              *lit);

/* The same if it is an inaccuracy or worse, and otherwise that it is sound. */
char *fw_endgame_reason_tell (const FwEndgame     *endgame,
                              FwCorner             corner,
                              const FwAttemptTurn *turn,
                              guint8              *lit);

G_END_DECLS
