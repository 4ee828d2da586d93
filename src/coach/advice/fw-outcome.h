/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"

G_BEGIN_DECLS

/* The board that a move leaves before its new tile, and what can be seen on it. */
typedef struct
{
  FwDirection move;
  FwBoard     after;
  FwTrace     trace;

  /* Counts, by rank */
  guint8 tiles[FW_N_RANKS];
  guint8 merges[FW_N_RANKS];   /* made by the move, of two tiles of this rank */
  guint8 pairs[FW_N_RANKS];    /* of equal tiles with nothing between them */
  guint8 touching[FW_N_RANKS]; /* those of them that no new tile can part */
} FwOutcome;

/* The directions in which something can move on @board. */
guint fw_outcome_count_moves (const FwBoard *board);

/* @move must be a move on @board. */
void fw_outcome_init (FwOutcome     *self,
                      const FwBoard *board,
                      FwDirection    move);

/* These mark cells of the board before the move in @lit: those of the tiles that end in @cell, that
 * merge, and that end in pairs. A @rank of 0 stands for any. */
void fw_outcome_light (const FwOutcome *self,
                       guint            cell,
                       guint8          *lit);

void fw_outcome_light_merges (const FwOutcome *self,
                              guint            rank,
                              guint8          *lit);

void fw_outcome_light_pairs (const FwOutcome *self,
                             guint            rank,
                             guint8          *lit);

/* Whether the move leaves a pair of @rank whose tiles were a pair before it too. */
gboolean fw_outcome_keeps_pair (const FwOutcome *self,
                                guint            rank);

/* The chance that @direction is the only move once the new tile has come. */
double fw_outcome_get_force (const FwOutcome *self,
                             const FwRules   *rules,
                             FwDirection      direction);

/* The chance that, once the new tile has come, @direction is a move and leaves a highest tile in
 * @cell. With FW_N_DIRECTIONS, that some move does. */
double fw_outcome_get_way (const FwOutcome *self,
                           const FwRules   *rules,
                           FwDirection      direction,
                           guint            cell);

/* A tile is trapped if each neighbor is at least four times as big. Returns the lowest rank among
 * those of the tile in @cell, or 0 if it is not trapped. */
guint fw_outcome_get_walls (const FwOutcome *self,
                            guint            cell);

/* The steps between the nearest two tiles of @rank and @other_rank, whose cells @cells receives, or
 * 0 if there are no such two. */
guint fw_outcome_measure_gap (const FwOutcome *self,
                              guint            rank,
                              guint            other_rank,
                              guint           *cells);

/* Tiles are out of order if a big one has a smaller one next to it, on the way to the base row or
 * along that to the corner. Finds the cells of the biggest such tile that is in order in @other,
 * and of its neighbor. With @only_new it must have been in order before the move too. */
gboolean fw_outcome_find_disorder (const FwOutcome *self,
                                   const FwOutcome *other,
                                   FwCorner         corner,
                                   gboolean         only_new,
                                   guint           *big,
                                   guint           *small);

G_END_DECLS
