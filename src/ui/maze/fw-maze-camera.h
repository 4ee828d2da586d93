/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "core/fw-size.h"

G_BEGIN_DECLS

/* What part of a maze is shown, and where. A spot is a point measured in cells, so that the middle
 * of the top left cell is (0, 0). The maze's own pixels begin at that cell's corner. */
typedef struct
{
  FwSize           size;
  int              cell; /* from one cell to the next, in the maze's pixels */
  int              wall;
  float            scale;   /* below 1 when a very large maze is shown whole */
  graphene_point_t origin;  /* of @visible, in the widget */
  graphene_rect_t  visible; /* in the maze's pixels */
  gboolean         shows_all;
} FwMazeCamera;

/* For fw_maze_camera_aim(): as large as fits, unless that is too small to read; and all of the
 * maze, however small. */
#define FW_ZOOM_AUTOMATIC 0
#define FW_ZOOM_WHOLE (-1)

/* Shows as much round the spot @focus as fits in @width and @height. @zoom is the size of a cell. */
FwMazeCamera fw_maze_camera_aim (FwSize           size,
                                 int              width,
                                 int              height,
                                 double           zoom,
                                 graphene_point_t focus);

/* The nearest to @zoom that makes sense in that room. */
double fw_maze_camera_limit_zoom (FwSize size,
                                  int    width,
                                  int    height,
                                  double zoom);

/* The spot in the middle of @cell. */
graphene_point_t fw_maze_locate_cell (FwSize size,
                                      guint  cell);

/* From a spot to the maze's pixels, and to the widget's. */
graphene_point_t fw_maze_camera_to_maze (const FwMazeCamera *camera,
                                         graphene_point_t    spot);

graphene_point_t fw_maze_camera_to_widget (const FwMazeCamera *camera,
                                           graphene_point_t    spot);

/* From the widget's pixels to a spot. */
graphene_point_t fw_maze_camera_to_spot (const FwMazeCamera *camera,
                                         graphene_point_t    point);

/* The part of the widget that the maze takes. */
graphene_rect_t fw_maze_camera_get_frame (const FwMazeCamera *camera);

/* The spot in the middle of that part. */
graphene_point_t fw_maze_camera_get_focus (const FwMazeCamera *camera);

G_END_DECLS
