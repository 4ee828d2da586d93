/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"
#include "ui/theme/fw-palette.h"

G_BEGIN_DECLS

/* The moment of the game that is drawn. It trails the game while the player glides. */
typedef struct
{
  guint move_count;
  guint player;
} FwMazeMoment;

/* Draws a maze's floor, walls, trail and hint, with its top left cell at the origin. A cell's walls
 * lie inside it, on its right and bottom. The maze is kept as render nodes of a few cells each, and
 * only those in sight are looked at, so the cost of a frame does not grow with the maze. */
typedef struct _FwMazePainter FwMazePainter;

FwMazePainter *fw_maze_painter_new (FwMazeGame *game);

void fw_maze_painter_free (FwMazePainter *painter);

/* Call it when the game has changed in any way. */
void fw_maze_painter_invalidate (FwMazePainter *painter);

/* @cell is the distance from one cell to the next, in pixels. */
void fw_maze_painter_draw (FwMazePainter         *painter,
                           GtkSnapshot           *snapshot,
                           FwPalette             *palette,
                           int                    cell,
                           FwMazeMoment           moment,
                           const graphene_rect_t *visible);

/* Whether unseen cells are hidden. The fog lifts at the goal. */
gboolean fw_maze_painter_has_fog (FwMazePainter *painter,
                                  FwMazeMoment   moment);

int fw_maze_get_wall_width (int cell);

G_END_DECLS
