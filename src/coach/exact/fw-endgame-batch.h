/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-endgame-moves.h"
#include "coach/exact/fw-endgame-table-private.h"

G_BEGIN_DECLS

/* A new tile is a 2 or a 4, so a board leads to the next two layers. */
#define FW_N_NEW_TILES 2

#define FW_BATCH_BOARDS 64
#define FW_BATCH_CELLS (FW_BATCH_BOARDS * FW_ENDGAME_CELLS)

/* What can follow when one kind of new tile appears on the boards of a batch. */
typedef struct
{
  gsize   n_moves;                                 /* that go on */
  FwCode  codes[FW_BATCH_CELLS * FW_N_DIRECTIONS]; /* of the board after each */
  guint16 cells[FW_BATCH_CELLS * FW_N_DIRECTIONS]; /* the empty cell that each follows from */
  FwSlide wins[FW_BATCH_CELLS];                    /* by empty cell: FW_SLIDE_WON or more if won */
} FwFollowers;

/* A few boards of one group at a time, with the moves that follow them. Their empty cells are
 * counted through, from the first board to the last. */
typedef struct
{
  guint       n_boards;
  guint32     numbers[FW_BATCH_BOARDS];
  guint16     first_cells[FW_BATCH_BOARDS + 1]; /* the last entry is the number of empty cells */
  FwFollowers followers[FW_N_NEW_TILES];

  /*< private >*/
  const FwNumbering    *numbering;
  const FwEndgameMoves *moves;
  const guint32        *starts;
  guint                 sum;
  const guint8         *gap;
  guint32               n_left;
  guint                 upper;  /* of the board last read */
  guint32               number; /* of the same */
} FwEndgameBatch;

/* Gets ready to read @group of the layer @sum, which has these @starts. */
void fw_endgame_batch_init (FwEndgameBatch       *self,
                            const FwEndgameTable *table,
                            const FwEndgameMoves *moves,
                            guint                 sum,
                            const guint32        *starts,
                            guint                 group);

/* Goes on to the next boards. Returns FALSE if there are none. */
gboolean fw_endgame_batch_next (FwEndgameBatch *self);

G_END_DECLS
