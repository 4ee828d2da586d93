/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-endgame.h"

G_BEGIN_DECLS

/* A solved endgame: the chances in every position that any play can reach from its start. It never
 * changes, so any number of threads may read it. */
typedef struct _FwEndgameTable FwEndgameTable;

/* The keys of one position, by direction. */
typedef struct
{
  FwEndgameResult results[FW_N_DIRECTIONS];
  double          chances[FW_N_DIRECTIONS]; /* of winning by best play after it; 0 for no move */
  gboolean        has_move;
  FwDirection     best; /* if there is a move */
} FwEndgameKeys;

FwEndgameTable *fw_endgame_table_ref (FwEndgameTable *self);

void fw_endgame_table_unref (FwEndgameTable *self);

const FwEndgame *fw_endgame_table_get_endgame (const FwEndgameTable *self);

/* Sets @keys for @board, on which the player is to move. The chances are right to a millionth. Of
 * keys with the same chance, the best is one that wins at once, or else one that goes on.
 * Returns FALSE, and leaves @keys alone, if the table lacks an answer. That happens only for a
 * board which cannot be reached from the start. */
gboolean fw_endgame_table_look_up (const FwEndgameTable *self,
                                   const FwBoard        *board,
                                   FwEndgameKeys        *keys);

/* The keys of the endgame's start. */
FwEndgameKeys fw_endgame_table_get_first_keys (const FwEndgameTable *self);

/* The number of different boards, after a move and before its new tile, that the table holds. */
guint64 fw_endgame_table_count_boards (const FwEndgameTable *self);

/* The bytes that those boards and their chances take. */
gsize fw_endgame_table_get_size (const FwEndgameTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwEndgameTable, fw_endgame_table_unref)

G_END_DECLS
