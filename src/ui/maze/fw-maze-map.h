/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/maze/fw-maze-scene.h"

G_BEGIN_DECLS

/* The overview of a maze that does not fit. Under fog it shows no more than the maze itself. */
typedef struct _FwMazeMap FwMazeMap;

FwMazeMap *fw_maze_map_new (void);

void fw_maze_map_free (FwMazeMap *map);

/* Call it when the cursor has jumped. */
void fw_maze_map_reset (FwMazeMap *map);

/* Draws the map in a corner of the frame, unless the scene shows all. With @may_move, it leaves a
 * corner in which it would hide the player or the goal. */
void fw_maze_map_draw (FwMazeMap         *map,
                       const FwMazeScene *scene,
                       gboolean           may_move,
                       GtkSnapshot       *snapshot);

/* Whether the map, as drawn last, covers @point of the widget. Either way @spot receives the spot
 * of the maze that the point would stand for. */
gboolean fw_maze_map_pick (FwMazeMap        *map,
                           graphene_point_t  point,
                           graphene_point_t *spot);

G_END_DECLS
