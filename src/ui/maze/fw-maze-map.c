/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map is a small image of the maze, with the landmarks and the part in view drawn over it. A
 * move repaints only the cells that it passed or brought into sight. */

#include "ui/maze/fw-maze-map.h"

#include <math.h>

#include "ui/maze/fw-maze-pieces.h"
#include "ui/widgets/fw-snapshot.h"

/* In pixels, but for the map's share of the frame's longer side. */
#define SHARE 0.26f
#define MIN_SIDE 80
#define MAX_SIDE 200
#define MARGIN 10
#define BORDER 3
#define MARK_ROOM 10
#define CLEARANCE 30

/* With this many of the screen's pixels for a cell, it is three texels and a wall one. With fewer,
 * walls would blur into noise, so there is a texel a cell, and no walls. */
#define MIN_DETAILED_CELL 3.5f
#define DETAILED_PITCH 4

struct _FwMazeMap
{
  guint8     *texels; /* RGB; NULL until painted */
  int         pitch;  /* texels from one cell to the next */
  FwSize      size;
  FwPalette  *palette;
  gboolean    has_fog;
  guint       move_count;
  GdkTexture *texture;
  FwShapes    shapes;

  guint           corner; /* bit 0 for the left, bit 1 for the bottom */
  graphene_rect_t bounds; /* in the widget; empty while it is hidden */
};

static void
paint (FwMazeMap *map,
       int        left,
       int        top,
       int        width,
       int        height,
       FwColor    color)
{
  const GdkRGBA *rgba = fw_palette_get_color (map->palette, color);
  const guint8   rgb[] = { lroundf (rgba->red * 255), lroundf (rgba->green * 255),
                           lroundf (rgba->blue * 255) };
  gsize          stride = (gsize) map->size.cols * map->pitch;

  for (int y = MAX (top, 0); y < top + height; y++)
    {
      for (int x = MAX (left, 0); x < left + width; x++)
        memcpy (&map->texels[(y * stride + x) * sizeof rgb], rgb, sizeof rgb);
    }
}

static void
paint_cell (FwMazeMap         *map,
            const FwMazeScene *scene,
            guint              cell)
{
  const FwWalk *walk = fw_maze_game_get_walk (scene->game);
  gboolean      is_ice = fw_maze_get_style (scene->maze) == FW_STYLE_ICE;
  FwColor       wall = is_ice ? FW_COLOR_ICE_WALL : FW_COLOR_WALL;
  FwColor       floor = is_ice ? FW_COLOR_ICE : FW_COLOR_FLOOR;
  guint         walked = fw_walk_get_walked_sides (walk, cell, scene->move_count);
  int           room = MAX (map->pitch - 1, 1);
  int           x = (int) (cell % map->size.cols) * map->pitch;
  int           y = (int) (cell / map->size.cols) * map->pitch;

  if (scene->has_fog && !fw_walk_was_seen (walk, cell, scene->move_count))
    return;

  /* With no walls, fog or rocks, plain floor would pass for a room of the maze under the map. */
  if (map->pitch == 1 && !scene->has_fog && !is_ice)
    floor = FW_COLOR_FOG;

  paint (map, x, y, room, room,
         fw_maze_get_openings (scene->maze, cell) == 0 ? wall : walked != 0 ? FW_COLOR_TRAIL
                                                                            : floor);

  for (FwDirection side = 0; map->pitch > 1 && side < FW_N_DIRECTIONS; side++)
    {
      int dx = fw_direction_dx (side);
      int dy = fw_direction_dy (side);
      int left = x + (dx > 0 ? room : dx);
      int top = y + (dy > 0 ? room : dy);

      if (fw_maze_is_open (scene->maze, cell, side))
        paint (map, left, top, dx != 0 ? 1 : room, dy != 0 ? 1 : room,
               walked & 1 << side ? FW_COLOR_TRAIL : floor);
      else
        paint (map, left - ABS (dy), top - ABS (dx), dx != 0 ? 1 : room + 2, dy != 0 ? 1 : room + 2,
               wall);
    }
}

static void
paint_all (FwMazeMap         *map,
           const FwMazeScene *scene)
{
  gboolean is_ice = fw_maze_get_style (scene->maze) == FW_STYLE_ICE;
  FwSize   size = scene->camera.size;

  map->size = size;
  map->palette = scene->palette;
  map->has_fog = scene->has_fog;
  map->texels =
      g_realloc_n (map->texels, (gsize) fw_size_get_cells (size) * map->pitch * map->pitch, 3);

  paint (map, 0, 0, size.cols * map->pitch, size.rows * map->pitch,
         scene->has_fog ? (is_ice ? FW_COLOR_ICE_FOG : FW_COLOR_FOG)
                        : (is_ice ? FW_COLOR_ICE : FW_COLOR_FLOOR));
  for (guint cell = 0; cell < fw_size_get_cells (size); cell++)
    paint_cell (map, scene, cell);
}

static void
paint_sight (FwMazeMap         *map,
             const FwMazeScene *scene,
             guint              cell)
{
  paint_cell (map, scene, cell);

  for (FwDirection side = 0; scene->has_fog && side < FW_N_DIRECTIONS; side++)
    {
      for (guint far = cell; fw_maze_is_open (scene->maze, far, side);)
        {
          far = fw_maze_get_neighbor (scene->maze, far, side);
          paint_cell (map, scene, far);
        }
    }
}

static void
paint_move (FwMazeMap         *map,
            const FwMazeScene *scene,
            guint              index)
{
  const FwWalk *walk = fw_maze_game_get_walk (scene->game);
  FwDirection   direction = fw_record_get_move (fw_game_get_record (FW_GAME (scene->game)), index);
  guint         cell = fw_walk_get_place (walk, index).cell;

  paint_cell (map, scene, cell);
  while (cell != fw_walk_get_place (walk, index + 1).cell)
    {
      cell = fw_maze_get_neighbor (scene->maze, cell, direction);
      paint_sight (map, scene, cell);
    }
}

static void
update_texture (FwMazeMap         *map,
                const FwMazeScene *scene)
{
  g_autoptr (GBytes) bytes = NULL;
  float cell = map->bounds.size.width * scene->scale_factor / scene->camera.size.cols;
  int   pitch = cell >= MIN_DETAILED_CELL ? DETAILED_PITCH : 1;
  int   width, height;

  if (pitch != map->pitch)
    fw_maze_map_reset (map);
  map->pitch = pitch;

  if (map->texture == NULL || map->palette != scene->palette || map->has_fog != scene->has_fog)
    paint_all (map, scene);
  else if (map->move_count == scene->move_count)
    return;
  else
    for (guint index = map->move_count; index < scene->move_count; index++)
      paint_move (map, scene, index);

  map->move_count = scene->move_count;
  width = map->size.cols * map->pitch;
  height = map->size.rows * map->pitch;
  bytes = g_bytes_new (map->texels, (gsize) width * height * 3);
  g_clear_object (&map->texture);
  map->texture = gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes, (gsize) width * 3);
}

static graphene_rect_t
get_bounds (const FwMazeCamera *camera,
            guint               corner)
{
  graphene_rect_t frame = fw_maze_camera_get_frame (camera);
  float           side = CLAMP (SHARE * MAX (frame.size.width, frame.size.height), MIN_SIDE, MAX_SIDE);
  float           pitch =
      MIN (side / MAX (camera->size.cols, camera->size.rows),
           MIN (frame.size.width / camera->size.cols, frame.size.height / camera->size.rows) / 2);
  float width = ceilf (pitch * camera->size.cols);
  float height = ceilf (pitch * camera->size.rows);

  return GRAPHENE_RECT_INIT (
      frame.origin.x + (corner & 1 ? MARGIN : frame.size.width - MARGIN - width),
      frame.origin.y + (corner & 2 ? frame.size.height - MARGIN - height : MARGIN), width, height);
}

static void
find_free_corner (FwMazeMap         *map,
                  const FwMazeScene *scene)
{
  graphene_point_t player = fw_maze_camera_to_widget (&scene->camera, scene->player);
  graphene_point_t goal;

  fw_maze_pieces_locate_goal (scene, &goal);

  for (guint i = 0; i < 4; i++)
    {
      graphene_rect_t bounds = get_bounds (&scene->camera, map->corner ^ i);

      graphene_rect_inset (&bounds, -CLEARANCE, -CLEARANCE);
      if (!graphene_rect_contains_point (&bounds, &player) &&
          !graphene_rect_contains_point (&bounds, &goal))
        {
          map->corner ^= i;
          return;
        }
    }
}

static void
draw_marks (FwMazeMap         *map,
            const FwMazeScene *scene,
            GtkSnapshot       *snapshot)
{
  const FwMazeCamera *camera = &scene->camera;
  float               pitch =
      MIN (map->bounds.size.width / map->size.cols, map->bounds.size.height / map->size.rows);
  graphene_rect_t in_view;

  graphene_rect_scale (&camera->visible, pitch / camera->cell, pitch / camera->cell, &in_view);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &map->bounds.origin);
  fw_snapshot_append_ring (snapshot, fw_palette_get_color (scene->palette, FW_COLOR_PLAYER),
                           &in_view, 2, 1.5f);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (pitch / 2, pitch / 2));
  fw_shapes_begin (&map->shapes, scene->palette, MARK_ROOM);
  fw_maze_pieces_draw_landmarks (scene, &map->shapes, snapshot, GRAPHENE_POINT_INIT (0, 0), pitch);
  if (scene->shows_ghost)
    fw_shapes_draw (&map->shapes, snapshot, FW_SHAPE_GHOST,
                    GRAPHENE_POINT_INIT (scene->ghost.x * pitch, scene->ghost.y * pitch), 1);
  fw_shapes_draw (&map->shapes, snapshot, FW_SHAPE_PLAYER,
                  GRAPHENE_POINT_INIT (scene->player.x * pitch, scene->player.y * pitch), 1);
  gtk_snapshot_restore (snapshot);
}

FwMazeMap *
fw_maze_map_new (void)
{
  return g_new0 (FwMazeMap, 1);
}

void
fw_maze_map_free (FwMazeMap *map)
{
  fw_shapes_clear (&map->shapes);
  g_clear_object (&map->texture);
  g_free (map->texels);
  g_free (map);
}

void
fw_maze_map_reset (FwMazeMap *map)
{
  g_clear_object (&map->texture);
}

void
fw_maze_map_draw (FwMazeMap         *map,
                  const FwMazeScene *scene,
                  gboolean           may_move,
                  GtkSnapshot       *snapshot)
{
  static const GdkRGBA shadow = { 0.5f, 0.5f, 0.5f, 0.8f };
  GskRoundedRect       card;

  map->bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  if (scene->camera.shows_all)
    return;

  if (may_move)
    find_free_corner (map, scene);
  map->bounds = get_bounds (&scene->camera, map->corner);
  update_texture (map, scene);

  gsk_rounded_rect_init_from_rect (&card, &map->bounds, 1);
  gsk_rounded_rect_shrink (&card, -BORDER, -BORDER, -BORDER, -BORDER);
  gtk_snapshot_append_outset_shadow (snapshot, &card, &shadow, 0, 0, 2, 0);
  fw_snapshot_append_rounded (snapshot, fw_palette_get_color (scene->palette, FW_COLOR_FLOOR),
                              &card.bounds, BORDER + 1);
  gtk_snapshot_append_texture (snapshot, map->texture, &map->bounds);
  draw_marks (map, scene, snapshot);
}

gboolean
fw_maze_map_pick (FwMazeMap        *map,
                  graphene_point_t  point,
                  graphene_point_t *spot)
{
  const graphene_rect_t *bounds = &map->bounds;

  *spot = GRAPHENE_POINT_INIT (
      (point.x - bounds->origin.x) / MAX (bounds->size.width, 1) * map->size.cols - 0.5f,
      (point.y - bounds->origin.y) / MAX (bounds->size.height, 1) * map->size.rows - 0.5f);

  return bounds->size.width > 0 && graphene_rect_contains_point (bounds, &point);
}
