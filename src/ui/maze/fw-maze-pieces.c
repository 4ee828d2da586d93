/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is drawn over the maze in each frame: the landmarks, the ghost, and the player with the
 * wake and the spray of a slide, or the sparks of a gem. */

#include "ui/maze/fw-maze-pieces.h"

#include <math.h>

#include "ui/maze/fw-maze-patch.h"
#include "ui/widgets/fw-snapshot.h"

/* In pixels. Pieces stay this large when cells are smaller. */
#define MIN_ROOM 9
#define POINTER_MARGIN (FW_POINTER_RADIUS + 6)

#define N_SPARKS 8

static void
draw_landmark (const FwMazeScene *scene,
               FwShapes          *shapes,
               GtkSnapshot       *snapshot,
               FwShape            shape,
               guint              cell,
               graphene_point_t   first,
               float              pitch)
{
  graphene_point_t spot = fw_maze_locate_cell (scene->camera.size, cell);

  fw_shapes_draw (shapes, snapshot, shape,
                  GRAPHENE_POINT_INIT (first.x + spot.x * pitch, first.y + spot.y * pitch), 1);
}

void
fw_maze_pieces_draw_landmarks (const FwMazeScene *scene,
                               FwShapes          *shapes,
                               GtkSnapshot       *snapshot,
                               graphene_point_t   first,
                               float              pitch)
{
  guint        n_flags;
  const guint *flags = fw_maze_game_get_flags (scene->game, &n_flags);

  draw_landmark (scene, shapes, snapshot, scene->place.gems != 0 ? FW_SHAPE_SHUT_GOAL : FW_SHAPE_GOAL,
                 fw_maze_get_goal (scene->maze), first, pitch);

  for (guint gem = 0; gem < fw_maze_get_n_gems (scene->maze); gem++)
    {
      FwShape shape = scene->place.gems & 1 << gem ? FW_SHAPE_GEM : FW_SHAPE_TAKEN_GEM;

      draw_landmark (scene, shapes, snapshot, shape, fw_maze_get_gem (scene->maze, gem), first,
                     pitch);
    }

  for (guint i = 0; i < n_flags; i++)
    draw_landmark (scene, shapes, snapshot, FW_SHAPE_FLAG, flags[i], first, pitch);
}

/* The share of the way from @from to @to that lies between @low and @high. */
static float
get_share_inside (float from,
                  float to,
                  float low,
                  float high)
{
  return to == from ? 1 : CLAMP ((CLAMP (to, low, high) - from) / (to - from), 0, 1);
}

gboolean
fw_maze_pieces_locate_goal (const FwMazeScene *scene,
                            graphene_point_t  *point)
{
  const FwMazeCamera *camera = &scene->camera;
  graphene_rect_t     frame = fw_maze_camera_get_frame (camera);
  graphene_point_t    player = fw_maze_camera_to_widget (camera, scene->player);
  graphene_point_t    low, high, goal;
  float               share = 1;

  goal = fw_maze_camera_to_widget (
      camera, fw_maze_locate_cell (camera->size, fw_maze_get_goal (scene->maze)));
  *point = goal;
  if (graphene_rect_contains_point (&frame, &goal))
    return TRUE;

  low = GRAPHENE_POINT_INIT (frame.origin.x + POINTER_MARGIN, frame.origin.y + POINTER_MARGIN);
  high = GRAPHENE_POINT_INIT (frame.origin.x + frame.size.width - POINTER_MARGIN,
                              frame.origin.y + frame.size.height - POINTER_MARGIN);
  if (goal.x < frame.origin.x || goal.x > frame.origin.x + frame.size.width)
    share = get_share_inside (player.x, goal.x, low.x, high.x);
  if (goal.y < frame.origin.y || goal.y > frame.origin.y + frame.size.height)
    share = MIN (share, get_share_inside (player.y, goal.y, low.y, high.y));

  graphene_point_interpolate (&player, &goal, share, point);
  *point = GRAPHENE_POINT_INIT (CLAMP (point->x, low.x, high.x), CLAMP (point->y, low.y, high.y));

  return FALSE;
}

/* A walker at @spot shrinks into the goal, so that both stay in sight. */
static float
get_walker_scale (const FwMazeScene *scene,
                  graphene_point_t   spot)
{
  graphene_point_t goal = fw_maze_locate_cell (scene->camera.size, fw_maze_get_goal (scene->maze));

  return 1 - 0.45f * MAX (0, 1 - 2 * graphene_point_distance (&spot, &goal, NULL, NULL));
}

/* The trail is drawn move by move, so the slide under way needs a line of its own. */
static void
draw_wake (const FwMazeScene *scene,
           GtkSnapshot       *snapshot,
           graphene_point_t   player)
{
  const FwMazeCamera *camera = &scene->camera;
  FwBrush             brush = { scene->palette, camera->cell, TRUE };
  int                 inset = fw_brush_get_inset (&brush, FW_PATCH_LINE_TRAIL);
  float               radius = (camera->cell - camera->wall - 2 * inset) * camera->scale / 2;
  graphene_point_t    spot = fw_maze_locate_cell (camera->size, scene->place.cell);
  graphene_point_t    from = fw_maze_camera_to_widget (camera, spot);
  graphene_rect_t     wake = GRAPHENE_RECT_INIT (from.x, from.y, player.x - from.x, player.y - from.y);

  graphene_rect_inset (&wake, -radius, -radius);
  fw_snapshot_append_rounded (snapshot, fw_palette_get_color (scene->palette, FW_COLOR_ICE_TRAIL),
                              &wake, radius);
}

/* Dots that fly from @center over an @arc about the direction @angle, and dwindle. */
static void
draw_sparks (const FwMazeScene *scene,
             GtkSnapshot       *snapshot,
             FwColor            color,
             graphene_point_t   center,
             float              room,
             float              angle,
             float              arc)
{
  float flight = 1 - (1 - scene->impact) * (1 - scene->impact);

  for (guint i = 0; i < N_SPARKS; i++)
    {
      float bearing = angle + arc * ((i + 0.5f) / N_SPARKS - 0.5f);
      float reach = room * (0.3f + flight * (i % 2 == 0 ? 0.75f : 0.5f));

      fw_draw_dot (snapshot, fw_palette_get_color (scene->palette, color),
                   GRAPHENE_POINT_INIT (center.x + reach * cosf (bearing),
                                        center.y + reach * sinf (bearing)),
                   room * 0.24f * (1 - scene->impact));
    }
}

static void
draw_player (const FwMazeScene *scene,
             FwShapes          *shapes,
             GtkSnapshot       *snapshot)
{
  graphene_point_t player = fw_maze_camera_to_widget (&scene->camera, scene->player);
  gboolean         is_ice = fw_maze_get_style (scene->maze) == FW_STYLE_ICE;
  int              dx = fw_direction_dx (scene->heading);
  int              dy = fw_direction_dy (scene->heading);
  float            room = shapes->room;
  float            squash = is_ice ? 0.3f * sinf (G_PI * MIN (1, 2.5f * scene->impact)) : 0;
  float            push = room * (0.13f * scene->push + 0.75f * squash);

  if (is_ice)
    draw_wake (scene, snapshot, player);

  if (scene->impact < 1 && is_ice)
    draw_sparks (scene, snapshot, FW_COLOR_SNOW,
                 GRAPHENE_POINT_INIT (player.x + dx * room * 0.4f, player.y + dy * room * 0.4f), room,
                 atan2f (-dy, -dx), G_PI * 1.2f);
  else if (scene->impact < 1)
    draw_sparks (scene, snapshot, FW_COLOR_GEM, player, room, 0, 2 * G_PI);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (player.x + push * dx, player.y + push * dy));
  gtk_snapshot_scale (snapshot, 1 + (dx != 0 ? -squash : squash / 2),
                      1 + (dy != 0 ? -squash : squash / 2));
  fw_shapes_draw (shapes, snapshot, FW_SHAPE_PLAYER, GRAPHENE_POINT_INIT (0, 0),
                  get_walker_scale (scene, scene->player));
  gtk_snapshot_restore (snapshot);
}

void
fw_maze_pieces_draw (const FwMazeScene *scene,
                     FwShapes          *shapes,
                     GtkSnapshot       *snapshot)
{
  const FwMazeCamera *camera = &scene->camera;
  graphene_point_t    goal = fw_maze_locate_cell (camera->size, fw_maze_get_goal (scene->maze));
  graphene_point_t    first = fw_maze_camera_to_widget (camera, GRAPHENE_POINT_INIT (0, 0));
  float               pitch = camera->cell * camera->scale;
  graphene_point_t    sign;

  fw_shapes_begin (shapes, scene->palette,
                   MAX ((camera->cell - camera->wall) * camera->scale, MIN_ROOM));
  fw_maze_pieces_draw_landmarks (scene, shapes, snapshot, first, pitch);

  /* While gems are left, the goal is not where to go. */
  if (!fw_maze_pieces_locate_goal (scene, &sign) && scene->place.gems == 0)
    fw_draw_pointer (snapshot, scene->palette, sign,
                     atan2f (goal.y - scene->player.y, goal.x - scene->player.x));

  if (scene->shows_ghost)
    fw_shapes_draw (shapes, snapshot, FW_SHAPE_GHOST,
                    fw_maze_camera_to_widget (camera, scene->ghost),
                    get_walker_scale (scene, scene->ghost));

  draw_player (scene, shapes, snapshot);

  /* The player would hide the flag that they have just dropped. */
  if (fw_maze_game_has_flag (scene->game, scene->place.cell))
    draw_landmark (scene, shapes, snapshot, FW_SHAPE_FLAG, scene->place.cell, first, pitch);
}
