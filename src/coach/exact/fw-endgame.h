/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

#define FW_ENDGAME_SIDE 4
#define FW_ENDGAME_CELLS 16

/* A drill in which the big tiles stand still while a second copy of the smallest of them is made
 * and merged with it. docs/endgames.md has the rules. It is a plain value: copy it by assignment. */
typedef struct
{
  FwBoard start;
  guint   rank; /* of the tile to merge */
  guint   held; /* a bit for each cell of @start that has this tile or a larger one */
} FwEndgame;

/* What a key does to an attempt. */
typedef enum
{
  FW_ENDGAME_NO_MOVE, /* nothing can move that way */
  FW_ENDGAME_GOES_ON,
  FW_ENDGAME_WON,    /* two tiles of the endgame's rank merge, whatever else moves */
  FW_ENDGAME_FAILED, /* a held tile shifts */
} FwEndgameResult;

/* Fails, with the reason, unless @board and its tile of @rank are an endgame. */
gboolean fw_endgame_init (FwEndgame     *self,
                          const FwBoard *board,
                          guint          rank,
                          GError       **error);

static inline gboolean
fw_endgame_is_held (const FwEndgame *self,
                    guint            cell)
{
  return (self->held >> cell & 1) != 0;
}

guint fw_endgame_count_free (const FwEndgame *self);

/* Whether @board has the held tiles of the start, and no other tile above the endgame's rank. */
gboolean fw_endgame_fits (const FwEndgame *self,
                          const FwBoard   *board);

/* Slides @board, which must fit the endgame, as fw_board_slide() does. */
FwEndgameResult fw_endgame_slide (const FwEndgame *self,
                                  FwBoard         *board,
                                  FwDirection      direction);

G_END_DECLS
