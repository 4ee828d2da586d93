/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-tiles-game.h"
#include "ui/tiles/fw-tile-painter.h"

G_BEGIN_DECLS

/* FwBoardView draws a 2048 board. Its animation only trails the game, and never holds it up.
 *
 * Signals:
 *   arrow-clicked (FwDirection)
 *   cell-picked (guint cell, gboolean is_secondary)   secondary: the other button, or with Shift */
#define FW_TYPE_BOARD_VIEW (fw_board_view_get_type ())
G_DECLARE_FINAL_TYPE (FwBoardView, fw_board_view, FW, BOARD_VIEW, GtkWidget)

/* Follows @game, of which it keeps no reference. With NULL it follows none. */
void fw_board_view_set_game (FwBoardView *self,
                             FwTilesGame *game);

/* Shows a position that belongs to no game. */
void fw_board_view_set_board (FwBoardView   *self,
                              const FwBoard *board);

/* The same, arriving by the move of @trace. If that has no new tile, its @spawned is no cell. */
void fw_board_view_show_move (FwBoardView   *self,
                              const FwTrace *trace,
                              const FwBoard *board);

void fw_board_view_show_blocked (FwBoardView *self,
                                 FwDirection  direction);

/* The board on show, and where it lies since the last allocation. The view owns both. */
const FwBoard *fw_board_view_get_board (FwBoardView *self);

const FwBoardLayout *fw_board_view_get_layout (FwBoardView *self);

/* Puts an arrow with @text, which may be NULL, on the edge that lies towards @direction. @css_class
 * is "best", "fair" or "poor". The board shrinks if the arrow would otherwise cover a number. */
void fw_board_view_add_arrow (FwBoardView *self,
                              FwDirection  direction,
                              const char  *text,
                              const char  *css_class);

void fw_board_view_clear_arrows (FwBoardView *self);

/* Always leaves room for arrows without text, so that the board holds still as they come and go. */
void fw_board_view_keep_room (FwBoardView *self);

/* Keeps the board where it is whatever arrows come. Those that lack room are drawn smaller. */
void fw_board_view_hold_still (FwBoardView *self);

/* Draws a ring of @color round @cell, until the lights are cleared or another board is shown. */
void fw_board_view_light_cell (FwBoardView *self,
                               guint        cell,
                               FwColor      color);

void fw_board_view_clear_lights (FwBoardView *self);

/* While picking, the mark stays on show. A click picks a cell, and Enter or Space the marked one. */
void fw_board_view_set_picking (FwBoardView *self,
                                gboolean     picking);

/* Moves the mark one cell, without a move in the game, and returns that cell. */
guint fw_board_view_move_mark (FwBoardView *self,
                               FwDirection  direction);

guint fw_board_view_get_mark (FwBoardView *self);

void fw_board_view_set_mark (FwBoardView *self,
                             guint        cell);

G_END_DECLS
