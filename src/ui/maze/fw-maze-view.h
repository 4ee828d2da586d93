/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-maze-game.h"
#include "ui/maze/fw-maze-camera.h"

G_BEGIN_DECLS

/* FwMazeView draws a maze whole, or the part round the player with a map of the rest. At the end it
 * shows the wrong turns. Its animation only trails the game, and never holds it up. */
#define FW_TYPE_MAZE_VIEW (fw_maze_view_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeView, fw_maze_view, FW, MAZE_VIEW, GtkWidget)

/* Follows @game, and keeps a reference to it. */
void fw_maze_view_set_game (FwMazeView *self,
                            FwMazeGame *game);

/* The game, which the view owns, or NULL while there is none or it is covered. */
FwMazeGame *fw_maze_view_get_visible_game (FwMazeView *self);

/* A covered view shows the maze's frame and nothing inside it. */
void fw_maze_view_set_covered (FwMazeView *self,
                               gboolean    covered);

/* Makes the cells @factor times as large, as far as that makes sense. */
void fw_maze_view_zoom (FwMazeView *self,
                        double      factor);

void fw_maze_view_reset_zoom (FwMazeView *self);

/* What is shown now. There must be a game. */
FwMazeCamera fw_maze_view_get_camera (FwMazeView *self);

/* Centers the view on @spot. It goes back to the player at their next move, but not while it is
 * held. */
void fw_maze_view_look_at (FwMazeView      *self,
                           graphene_point_t spot);

/* A held view stands still, map and all, as it must under a finger. */
void fw_maze_view_set_held (FwMazeView *self,
                            gboolean    held);

/* As fw_maze_map_pick(). */
gboolean fw_maze_view_pick_map (FwMazeView       *self,
                                graphene_point_t  point,
                                graphene_point_t *spot);

G_END_DECLS
