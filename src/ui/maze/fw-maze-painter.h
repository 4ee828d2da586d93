/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"
#include "ui/maze/fw-maze-line.h"
#include "ui/maze/fw-maze-patch.h"

G_BEGIN_DECLS

/* Draws a maze's floor, walls, trail and hint, with its top left cell at the origin. */
typedef struct _FwMazePainter FwMazePainter;

FwMazePainter *fw_maze_painter_new (FwMazeGame *game);

void fw_maze_painter_free (FwMazePainter *painter);

/* Call it when the cursor has jumped, or the hint has changed. */
void fw_maze_painter_reset (FwMazePainter *painter);

/* Draws the part that is @visible as it was after @move_count moves. */
void fw_maze_painter_draw (FwMazePainter         *painter,
                           GtkSnapshot           *snapshot,
                           const FwBrush         *brush,
                           guint                  move_count,
                           const graphene_rect_t *visible);

/* The line of the hint or the solution that was drawn last. The painter owns it. */
const FwMazeLine *fw_maze_painter_get_guide (FwMazePainter *painter);

G_END_DECLS
