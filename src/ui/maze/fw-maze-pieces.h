/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/maze/fw-maze-scene.h"
#include "ui/maze/fw-maze-shapes.h"

G_BEGIN_DECLS

/* Draws all that stands or moves in @scene, in the widget's pixels. */
void fw_maze_pieces_draw (const FwMazeScene *scene,
                          FwShapes          *shapes,
                          GtkSnapshot       *snapshot);

/* Draws flags, gems and the goal, with the middle of the top left cell at @first, and @pitch
 * pixels from one cell to the next. */
void fw_maze_pieces_draw_landmarks (const FwMazeScene *scene,
                                    FwShapes          *shapes,
                                    GtkSnapshot       *snapshot,
                                    graphene_point_t   first,
                                    float              pitch);

/* Where the sign of the goal stands in the widget: on the goal if that is in view, and else by the
 * frame, on the line from the player. Returns whether it is in view. */
gboolean fw_maze_pieces_locate_goal (const FwMazeScene *scene,
                                     graphene_point_t  *point);

G_END_DECLS
