/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-record.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* What the player has seen of each start, which outlasts the games themselves. Neither fog nor the
 * share of fours makes another start: the walls are the same, and the tiles fall on the same cells.
 * A game from a given board has no start here. A game is named by the id of its family. */

typedef struct
{
  gboolean is_known;      /* a move was made in it, or help was given, or a look without the fog */
  gboolean was_elsewhere; /* it was last seen outside the game that asks */
  guint64  elapsed;       /* the longest time on any game's clock, in milliseconds */
} FwStart;

/* Takes the store's database. @game is NULL for a game that is yet to begin. */
FwStart fw_starts_look_up (FwDatabase    *database,
                           const FwSetup *setup,
                           const FwId    *game);

/* The player has @record on show. */
void fw_starts_note_sight (FwDatabase     *database,
                           const FwRecord *record,
                           const FwId     *game);

/* The player has had advice on a game of @setup that is not on show. */
void fw_starts_note_advice (FwDatabase    *database,
                            const FwSetup *setup);

/* The player has seen @record at some time. @game is NULL if only its start is known. */
void fw_starts_note_past (FwDatabase     *database,
                          const FwRecord *record,
                          const FwId     *game);

G_END_DECLS
