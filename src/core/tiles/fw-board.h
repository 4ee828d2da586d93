/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-direction.h"
#include "core/fw-rules.h"

G_BEGIN_DECLS

#define FW_BOARD_MAX_CELLS 81

G_STATIC_ASSERT (FW_BOARD_MAX_CELLS / FW_BOARD_MAX_SIDE == FW_BOARD_MAX_SIDE);

/* A given board may hold tiles up to 2^40; merging a boardful of them stays below 2^47. */
#define FW_MAX_GIVEN_RANK 40
#define FW_N_RANKS 48

/* A 2048 board. It is a plain value: copy it by assignment. */
typedef struct
{
  FwSize size;
  guint8 ranks[FW_BOARD_MAX_CELLS]; /* 0 for an empty cell, else log2 of the tile */
} FwBoard;

/* What one move did. */
typedef struct
{
  FwBoard before;
  guint8  targets[FW_BOARD_MAX_CELLS];    /* for each tile of @before, the cell where it stopped */
  guint8  merges[FW_BOARD_MAX_CELLS / 2]; /* the cells in which two tiles became one */
  guint   n_merges;
  guint64 points;
  guint   spawned; /* the new tile's cell; fw_board_slide() leaves it alone */
} FwTrace;

static inline guint64
fw_rank_to_value (guint rank)
{
  return rank == 0 ? 0 : G_GUINT64_CONSTANT (1) << rank;
}

/* Reads a tile's value, or "0" for an empty cell. */
gboolean fw_rank_parse (const char *text,
                        guint8     *rank,
                        GError    **error);

/* Reads rows joined by "/" of values joined by ",". A board with no tile is refused. */
gboolean fw_board_parse (const char *text,
                         FwBoard    *board,
                         GError    **error);

/* Fails if @board has no tile, so that no key could ever move it. */
gboolean fw_board_check_playable (const FwBoard *board,
                                  GError       **error);

/* The form that fw_board_parse() reads. Free it with g_free(). */
char *fw_board_to_string (const FwBoard *board);

gboolean fw_board_equal (const FwBoard *a,
                         const FwBoard *b);

/* Slides @board towards @direction. Returns FALSE, and leaves @board alone, if nothing can move.
 * @trace, unless NULL, receives where each tile went. */
gboolean fw_board_slide (FwBoard    *board,
                         FwDirection direction,
                         FwTrace    *trace);

/* Places spawn number @n of @seed on @board, which must have room, and returns its cell. */
guint fw_board_spawn (FwBoard       *board,
                      guint64        seed,
                      guint64        n,
                      const FwRules *rules);

guint fw_board_count_empty (const FwBoard *board);

guint fw_board_get_highest_rank (const FwBoard *board);

/* The rank that wins on a board of this size. */
guint fw_board_get_goal_rank (const FwBoard *board);

gboolean fw_board_is_won (const FwBoard *board);

/* Whether no move is left. */
gboolean fw_board_is_over (const FwBoard *board);

G_END_DECLS
