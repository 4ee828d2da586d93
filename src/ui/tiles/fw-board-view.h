/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-tiles-game.h"

G_BEGIN_DECLS

/* FwBoardView draws a 2048 board. Its animation only trails the game, and never holds it up. */
#define FW_TYPE_BOARD_VIEW (fw_board_view_get_type ())
G_DECLARE_FINAL_TYPE (FwBoardView, fw_board_view, FW, BOARD_VIEW, GtkWidget)

/* Follows @game, of which it keeps no reference. */
void fw_board_view_set_game (FwBoardView *self,
                             FwTilesGame *game);

/* Shows a position that belongs to no game. */
void fw_board_view_set_board (FwBoardView   *self,
                              const FwBoard *board);

/* Puts an arrow with @text on the edge that lies towards @direction, styled with @css_class. */
void fw_board_view_add_arrow (FwBoardView *self,
                              FwDirection  direction,
                              const char  *text,
                              const char  *css_class);

void fw_board_view_clear_arrows (FwBoardView *self);

/* Moves the reading mark one cell, without a move in the game, and returns that cell. */
guint fw_board_view_move_mark (FwBoardView *self,
                               FwDirection  direction);

G_END_DECLS
