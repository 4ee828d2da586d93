/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-coaching.h"
#include "model/game/fw-game.h"
#include "model/review/fw-exact-chances.h"

G_BEGIN_DECLS

typedef enum
{
  FW_ANALYSIS_MOVING,
  FW_ANALYSIS_PLACING, /* a move has been made, and its new tile is still to be placed */
  FW_ANALYSIS_EDITING,
} FwAnalysisMode;

/* FwAnalysis is a board to try things on, with the coach's opinion of each position. Every move,
 * new tile, edit and paste is a step that can be undone. It belongs to no game.
 *
 * Signals:
 *   moved (const FwTrace *)   before `changed`; a tile still to be placed has no cell in it
 *   changed ()                the board or the mode
 *   judged ()                 an opinion has come */
#define FW_TYPE_ANALYSIS (fw_analysis_get_type ())
G_DECLARE_FINAL_TYPE (FwAnalysis, fw_analysis, FW, ANALYSIS, GObject)

/* @corner is the player's, until the board is edited; with NULL it is found from the boards. New
 * tiles are drawn from @seed. An empty @board begins with editing. */
FwAnalysis *fw_analysis_new (const FwBoard  *board,
                             const FwRules  *rules,
                             FwCoaching      coaching,
                             const FwCorner *corner,
                             guint64         seed);

/* The analysis owns the board and the opinions, which last until it changes. */
const FwBoard *fw_analysis_get_board (FwAnalysis *self);

/* They follow the board, and the analysis owns them. */
FwExactChances *fw_analysis_get_exact_chances (FwAnalysis *self);

FwAnalysisMode fw_analysis_get_mode (FwAnalysis *self);

/* Of the board, or NULL while the coach thinks, or no move can be made. */
const FwOpinion *fw_analysis_get_opinion (FwAnalysis *self);

/* The opinion of the position before the last move, and that move. NULL if there was none, or while
 * the coach thinks. */
const FwOpinion *fw_analysis_get_last_move (FwAnalysis  *self,
                                            FwDirection *direction);

/* Whether the player places each new tile. If that ends while one is awaited, it is drawn. */
void fw_analysis_set_by_hand (FwAnalysis *self,
                              gboolean    by_hand);

/* Editing does not end while the board is empty. */
void fw_analysis_set_editing (FwAnalysis *self,
                              gboolean    editing);

/* Returns FALSE, and changes nothing, unless the mode is moving and something moves. */
gboolean fw_analysis_move (FwAnalysis *self,
                           FwDirection direction);

/* Editing, it takes any tile, or 0 for none. Placing, it takes a 2 or a 4 in an empty cell. Returns
 * FALSE, and changes nothing, otherwise. */
gboolean fw_analysis_set_tile (FwAnalysis *self,
                               guint       cell,
                               guint       rank);

/* The same with the next @digit of a tile's number. Digits for one cell add up as long as they can
 * become a tile, so that 2, 5, 6 gives 256, and 2, 4 gives 4. */
gboolean fw_analysis_type_digit (FwAnalysis *self,
                                 guint       cell,
                                 guint       digit);

/* Goes to @board, of any size. Editing ends, or begins if it is empty. */
void fw_analysis_set_board (FwAnalysis    *self,
                            const FwBoard *board);

gboolean fw_analysis_can_step (FwAnalysis *self,
                               gboolean    forward);

/* Redoes or undoes a step, if there is one. */
void fw_analysis_step (FwAnalysis *self,
                       gboolean    forward);

/* Whether a game could go on from the board. */
gboolean fw_analysis_can_play (FwAnalysis *self);

/* That game. The caller owns it. */
FwGame *fw_analysis_create_game (FwAnalysis *self);

G_END_DECLS
