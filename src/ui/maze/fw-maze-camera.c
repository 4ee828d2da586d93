/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The geometry of a maze's view. Cells are a whole number of pixels, so that walls stay sharp. */

#include "ui/maze/fw-maze-camera.h"

#include <math.h>

#include "ui/maze/fw-maze-patch.h"

/* The sizes of a cell, in pixels. */
#define MIN_READABLE_CELL 11
#define FOLLOWING_CELL 24
#define MIN_DRAWN_CELL 3
#define MIN_ZOOMED_CELL 6
#define MAX_ZOOMED_CELL 96

static int
get_fitting_cell (FwSize size,
                  int    width,
                  int    height)
{
  return MIN (width / (size.cols + 0.15), height / (size.rows + 0.15));
}

double
fw_maze_camera_limit_zoom (FwSize size,
                           int    width,
                           int    height,
                           double zoom)
{
  return MAX (CLAMP (zoom, MIN_ZOOMED_CELL, MAX_ZOOMED_CELL), get_fitting_cell (size, width, height));
}

FwMazeCamera
fw_maze_camera_aim (FwSize           size,
                    int              width,
                    int              height,
                    double           zoom,
                    graphene_point_t focus)
{
  FwMazeCamera     camera = { .size = size,
                              .cell = get_fitting_cell (size, width, height),
                              .scale = 1 };
  graphene_size_t *shown = &camera.visible.size;
  graphene_size_t  whole;

  if (zoom == FW_ZOOM_WHOLE)
    camera.cell = MAX (camera.cell, MIN_DRAWN_CELL);
  else if (zoom != FW_ZOOM_AUTOMATIC)
    camera.cell = round (fw_maze_camera_limit_zoom (size, width, height, zoom));
  else if (camera.cell < MIN_READABLE_CELL)
    camera.cell = FOLLOWING_CELL;

  camera.wall = fw_maze_get_wall_width (camera.cell);
  whole = GRAPHENE_SIZE_INIT (size.cols * camera.cell + camera.wall,
                              size.rows * camera.cell + camera.wall);
  if (zoom == FW_ZOOM_WHOLE)
    camera.scale = MIN (1, MIN (MAX (width, 1) / whole.width, MAX (height, 1) / whole.height));

  *shown = GRAPHENE_SIZE_INIT (MIN (whole.width, width / camera.scale),
                               MIN (whole.height, height / camera.scale));
  camera.shows_all =
      whole.width - shown->width <= camera.wall && whole.height - shown->height <= camera.wall;
  camera.origin = GRAPHENE_POINT_INIT (floorf ((width - shown->width * camera.scale) / 2),
                                       floorf ((height - shown->height * camera.scale) / 2));

  focus = fw_maze_camera_to_maze (&camera, focus);
  camera.visible.origin.x =
      CLAMP (roundf (focus.x + camera.wall - shown->width / 2), 0, whole.width - shown->width) -
      camera.wall;
  camera.visible.origin.y =
      CLAMP (roundf (focus.y + camera.wall - shown->height / 2), 0, whole.height - shown->height) -
      camera.wall;

  return camera;
}

graphene_point_t
fw_maze_locate_cell (FwSize size,
                     guint  cell)
{
  guint row = cell / size.cols;

  return GRAPHENE_POINT_INIT (cell % size.cols, row);
}

graphene_point_t
fw_maze_camera_to_maze (const FwMazeCamera *camera,
                        graphene_point_t    spot)
{
  float middle = (camera->cell - camera->wall) / 2.0f;

  return GRAPHENE_POINT_INIT (spot.x * camera->cell + middle, spot.y * camera->cell + middle);
}

graphene_point_t
fw_maze_camera_to_widget (const FwMazeCamera *camera,
                          graphene_point_t    spot)
{
  graphene_point_t point = fw_maze_camera_to_maze (camera, spot);

  return GRAPHENE_POINT_INIT (
      camera->origin.x + (point.x - camera->visible.origin.x) * camera->scale,
      camera->origin.y + (point.y - camera->visible.origin.y) * camera->scale);
}

graphene_point_t
fw_maze_camera_to_spot (const FwMazeCamera *camera,
                        graphene_point_t    point)
{
  graphene_point_t first = fw_maze_camera_to_widget (camera, GRAPHENE_POINT_INIT (0, 0));
  float            cell = camera->cell * camera->scale;

  return GRAPHENE_POINT_INIT ((point.x - first.x) / cell, (point.y - first.y) / cell);
}

graphene_rect_t
fw_maze_camera_get_frame (const FwMazeCamera *camera)
{
  return GRAPHENE_RECT_INIT (camera->origin.x, camera->origin.y,
                             camera->visible.size.width * camera->scale,
                             camera->visible.size.height * camera->scale);
}

graphene_point_t
fw_maze_camera_get_focus (const FwMazeCamera *camera)
{
  graphene_rect_t  frame = fw_maze_camera_get_frame (camera);
  graphene_point_t middle;

  graphene_rect_get_center (&frame, &middle);

  return fw_maze_camera_to_spot (camera, middle);
}
