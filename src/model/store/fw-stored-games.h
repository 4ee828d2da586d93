/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* The games of a store as they will be once it has saved: those in the index, with the writes that are
 * still on their way laid over them. */

/* Whether there is a game of @id, also one that the index lacks. */
gboolean fw_stored_games_have (FwStore    *store,
                               const FwId *id);

/* Returns FALSE if there is no such game. */
gboolean fw_stored_games_describe (FwStore    *store,
                                   const FwId *id,
                                   FwSummary  *summary);

/* The FwSummary of each game with the seed and the rules of @setup, oldest first. */
GArray *fw_stored_games_find (FwStore       *store,
                              const FwSetup *setup);

/* The same for each game that stands at @board. */
GArray *fw_stored_games_find_board (FwStore       *store,
                                    const FwBoard *board);

/* The game of @id, which the store then holds, if it can be had without reading its file afresh. */
FwGame *fw_stored_games_get_open (FwStore    *store,
                                  const FwId *id);

/* Deletes the game of @id, and returns its record for fw_stored_games_undelete(). */
FwRecord *fw_stored_games_delete (FwStore    *store,
                                  const FwId *id,
                                  GError    **error);

void fw_stored_games_undelete (FwStore         *store,
                               const FwSummary *summary,
                               const FwRecord  *record);

G_END_DECLS
