/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze/fw-maze-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/maze/fw-maze-painter.h"
#include "ui/theme/fw-theme.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-snapshot.h"
#include "ui/widgets/fw-widget.h"

#define STEP_MS 80
#define RUN_MS_A_CELL 22
#define MAX_RUN_MS 450
#define NUDGE_MS 140

/* In pixels. */
#define MIN_READABLE_CELL 11
#define ZOOMED_CELL 24
#define MIN_DRAWN_CELL 3
#define POINTER_RADIUS 15

struct _FwMazeView
{
  GtkWidget parent_instance;

  FwMazeGame    *game;
  GSignalGroup  *game_signals;
  FwMazePainter *painter;
  gboolean       covered;

  AdwAnimation *glide;
  GArray       *path; /* the cells of the glide, from the player's backwards */
  AdwAnimation *nudge;
  FwDirection   nudge_direction;
};

/* What part of the maze is shown, and where. */
typedef struct
{
  int              cell;
  int              wall;
  float            scale;   /* below 1 for the overview of a very large maze */
  graphene_point_t origin;  /* of @visible, in the widget */
  graphene_rect_t  visible; /* in the painter's pixels */
} Camera;

G_DEFINE_FINAL_TYPE (FwMazeView, fw_maze_view, GTK_TYPE_WIDGET)

static void
redraw (FwMazeView *self)
{
  fw_maze_painter_invalidate (self->painter);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
trace_path (FwMazeView *self,
            guint       n_steps)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (self->game));
  guint           cell = fw_maze_game_get_player (self->game);

  g_array_set_size (self->path, 0);
  g_array_append_val (self->path, cell);

  for (guint back = 1; back <= n_steps; back++)
    {
      cell = fw_maze_get_neighbor (
          fw_maze_game_get_maze (self->game), cell,
          fw_direction_opposite (fw_record_get_move (record, record->cursor - back)));
      g_array_append_val (self->path, cell);
    }

  redraw (self);
}

static void
game_moved_cb (FwMazeView   *self,
               const FwMove *move)
{
  trace_path (self, move->n_steps);
  fw_motion_play (self->glide, MIN (STEP_MS + (move->n_steps - 1) * RUN_MS_A_CELL, MAX_RUN_MS));
}

static void
game_reset_cb (FwMazeView *self)
{
  adw_animation_skip (self->glide);
  trace_path (self, 0);
}

static void
game_blocked_cb (FwMazeView *self,
                 FwDirection direction)
{
  /* A key held against a wall would make the player shiver. */
  if (fw_motion_get_progress (self->nudge) < 1)
    return;

  self->nudge_direction = direction;
  fw_motion_play (self->nudge, NUDGE_MS);
}

static graphene_point_t
locate_cell (FwSize size,
             guint  cell)
{
  guint row = cell / size.cols;

  return GRAPHENE_POINT_INIT (cell % size.cols, row);
}

/* Where the player is drawn, in cells, and the last moment of the game that it has passed. */
static graphene_point_t
locate_player (FwMazeView   *self,
               FwSize        size,
               FwMazeMoment *moment)
{
  double           time = fw_motion_get_progress (self->glide);
  double           progress = adw_easing_ease (ADW_EASE_OUT_SINE, time);
  double           steps_left = MAX (0, 1 - progress) * (self->path->len - 1);
  guint            behind = ceil (steps_left);
  graphene_point_t from = locate_cell (size, g_array_index (self->path, guint, behind));
  graphene_point_t to = locate_cell (size, g_array_index (self->path, guint, MAX (behind, 1) - 1));
  graphene_point_t now;

  moment->move_count = fw_game_get_move_count (FW_GAME (self->game)) - behind;
  moment->player = g_array_index (self->path, guint, behind);
  graphene_point_interpolate (&from, &to, behind - steps_left, &now);

  return now;
}

static Camera
aim_camera (FwMazeView      *self,
            FwSize           size,
            graphene_point_t player,
            gboolean         shows_all)
{
  int              width = gtk_widget_get_width (GTK_WIDGET (self));
  int              height = gtk_widget_get_height (GTK_WIDGET (self));
  Camera           camera = { .cell = MIN (width / (size.cols + 0.15), height / (size.rows + 0.15)),
                              .scale = 1 };
  float            whole_width, whole_height;
  graphene_size_t *shown = &camera.visible.size;

  if (camera.cell < MIN_READABLE_CELL)
    camera.cell = shows_all ? MAX (camera.cell, MIN_DRAWN_CELL) : ZOOMED_CELL;

  camera.wall = fw_maze_get_wall_width (camera.cell);
  whole_width = size.cols * camera.cell + camera.wall;
  whole_height = size.rows * camera.cell + camera.wall;
  if (shows_all)
    camera.scale = MIN (1, MIN (width / whole_width, height / whole_height));

  *shown = GRAPHENE_SIZE_INIT (MIN (whole_width, width / camera.scale),
                               MIN (whole_height, height / camera.scale));
  camera.origin = GRAPHENE_POINT_INIT (floorf ((width - shown->width * camera.scale) / 2),
                                       floorf ((height - shown->height * camera.scale) / 2));
  camera.visible.origin.x = CLAMP (roundf ((player.x + 0.5f) * camera.cell - shown->width / 2), 0,
                                   whole_width - shown->width) -
                            camera.wall;
  camera.visible.origin.y = CLAMP (roundf ((player.y + 0.5f) * camera.cell - shown->height / 2), 0,
                                   whole_height - shown->height) -
                            camera.wall;

  return camera;
}

static graphene_point_t
get_center (const Camera    *camera,
            graphene_point_t place)
{
  float middle = (camera->cell - camera->wall) / 2.0f;

  return GRAPHENE_POINT_INIT (place.x * camera->cell + middle, place.y * camera->cell + middle);
}

/* A square of @side about @center, turned by @angle, with corners rounded by a share of it. */
static void
draw_piece (GtkSnapshot     *snapshot,
            const GdkRGBA   *color,
            graphene_point_t center,
            float            side,
            float            angle,
            float            roundness)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &center);
  gtk_snapshot_rotate (snapshot, angle);
  fw_snapshot_append_rounded (
      snapshot, color, &GRAPHENE_RECT_INIT (-side / 2, -side / 2, side, side), side * roundness);
  gtk_snapshot_restore (snapshot);
}

/* An arrow by the frame, on the line from the player to a goal that is out of sight. */
static void
draw_pointer (GtkSnapshot     *snapshot,
              FwPalette       *palette,
              const Camera    *camera,
              graphene_point_t player,
              graphene_point_t goal)
{
  const float      margin = POINTER_RADIUS + 8;
  const GdkRGBA   *ink = fw_palette_get_color (palette, FW_COLOR_FLOOR);
  float            dx = goal.x - player.x;
  float            dy = goal.y - player.y;
  graphene_point_t corner, place;
  float            reach;

  graphene_rect_get_bottom_right (&camera->visible, &corner);
  corner = GRAPHENE_POINT_INIT (corner.x - margin, corner.y - margin);
  reach = MIN (dx > 0 && goal.x > corner.x + margin ? (corner.x - player.x) / dx : 1,
               dy > 0 && goal.y > corner.y + margin ? (corner.y - player.y) / dy : 1);
  place = GRAPHENE_POINT_INIT (MIN (player.x + dx * reach, corner.x),
                               MIN (player.y + dy * reach, corner.y));

  draw_piece (snapshot, ink, place, 2 * POINTER_RADIUS + 4, 0, 0.5f);
  draw_piece (snapshot, fw_palette_get_color (palette, FW_COLOR_GOAL), place, 2 * POINTER_RADIUS, 0,
              0.5f);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &place);
  gtk_snapshot_rotate (snapshot, atan2f (dy, dx) * 180 / G_PI);
  gtk_snapshot_append_color (snapshot, ink, &GRAPHENE_RECT_INIT (-8, -1.25f, 14, 2.5f));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (9, 0));
  gtk_snapshot_rotate (snapshot, 135);
  gtk_snapshot_append_color (snapshot, ink, &GRAPHENE_RECT_INIT (0, 0, 10, 2.5f));
  gtk_snapshot_append_color (snapshot, ink, &GRAPHENE_RECT_INIT (0, 0, 2.5f, 10));
  gtk_snapshot_restore (snapshot);
}

static void
draw_pieces (FwMazeView      *self,
             GtkSnapshot     *snapshot,
             FwPalette       *palette,
             const Camera    *camera,
             FwSize           size,
             graphene_point_t place)
{
  float            room = MAX (camera->cell - camera->wall, 9 / camera->scale);
  float            push = fw_motion_get_bump (self->nudge) * room * 0.13f;
  graphene_point_t goal = get_center (camera, GRAPHENE_POINT_INIT (size.cols - 1, size.rows - 1));
  graphene_point_t player = get_center (camera, place);
  /* The player shrinks into the goal, so that both stay in sight. */
  float arrival =
      MAX (0, 1 - 2 * graphene_point_distance (&player, &goal, NULL, NULL) / camera->cell);

  if (!graphene_rect_contains_point (&camera->visible, &goal))
    draw_pointer (snapshot, palette, camera, player, goal);

  player.x += push * fw_direction_dx (self->nudge_direction);
  player.y += push * fw_direction_dy (self->nudge_direction);

  draw_piece (snapshot, fw_palette_get_color (palette, FW_COLOR_GOAL), goal, room * 0.68f, 45,
              0.16f);
  draw_piece (snapshot, fw_palette_get_color (palette, FW_COLOR_PLAYER), player,
              room * (0.76f - 0.34f * arrival), 0, 0.5f);
}

static void
fw_maze_view_snapshot (GtkWidget   *widget,
                       GtkSnapshot *snapshot)
{
  FwMazeView      *self = FW_MAZE_VIEW (widget);
  FwPalette       *palette = fw_theme_get_palette ();
  graphene_point_t player;
  graphene_rect_t  inside;
  FwMazeMoment     moment;
  Camera           camera;
  FwSize           size;
  float            radius;

  if (self->game == NULL)
    return;

  size = fw_game_get_setup (FW_GAME (self->game))->rules.size;
  player = locate_player (self, size, &moment);
  camera = aim_camera (self, size, player, moment.player + 1 == fw_size_get_cells (size));
  radius = 2.5f * camera.wall;

  gtk_snapshot_translate (snapshot, &camera.origin);
  gtk_snapshot_scale (snapshot, camera.scale, camera.scale);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (-camera.visible.origin.x, -camera.visible.origin.y));

  graphene_rect_inset_r (&camera.visible, camera.wall, camera.wall, &inside);
  gtk_snapshot_push_clip (snapshot, &inside);
  gtk_snapshot_append_color (
      snapshot,
      fw_palette_get_color (palette,
                            self->covered || fw_maze_painter_has_fog (self->painter, moment)
                                ? FW_COLOR_FOG
                                : FW_COLOR_FLOOR),
      &inside);
  if (!self->covered)
    {
      fw_maze_painter_draw (self->painter, snapshot, palette, camera.cell, moment, &camera.visible);
      draw_pieces (self, snapshot, palette, &camera, size, player);
    }
  gtk_snapshot_pop (snapshot);

  fw_snapshot_append_ring (snapshot, fw_palette_get_color (palette, FW_COLOR_WALL), &camera.visible,
                           radius, camera.wall);
}

static void
fw_maze_view_dispose (GObject *object)
{
  FwMazeView *self = FW_MAZE_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->glide);
  g_clear_object (&self->nudge);
  g_clear_pointer (&self->painter, fw_maze_painter_free);
  g_clear_pointer (&self->path, g_array_unref);

  G_OBJECT_CLASS (fw_maze_view_parent_class)->dispose (object);
}

static void
fw_maze_view_class_init (FwMazeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_maze_view_dispose;
  widget_class->snapshot = fw_maze_view_snapshot;

  gtk_widget_class_set_css_name (widget_class, "maze");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fw_maze_view_init (FwMazeView *self)
{
  self->glide = fw_motion_new (GTK_WIDGET (self));
  self->nudge = fw_motion_new (GTK_WIDGET (self));
  self->path = g_array_new (FALSE, FALSE, sizeof (guint));

  self->game_signals = g_signal_group_new (FW_TYPE_MAZE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (game_moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (game_reset_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked", G_CALLBACK (game_blocked_cb),
                                  self);
  g_signal_group_connect_swapped (self->game_signals, "guide-changed", G_CALLBACK (redraw), self);

  fw_widget_set_label (self, _ ("Maze"));
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_maze_view_set_game (FwMazeView *self,
                       FwMazeGame *game)
{
  g_return_if_fail (FW_IS_MAZE_VIEW (self));

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  g_clear_pointer (&self->painter, fw_maze_painter_free);

  self->painter = fw_maze_painter_new (game);
  game_reset_cb (self);
}

void
fw_maze_view_set_covered (FwMazeView *self,
                          gboolean    covered)
{
  self->covered = covered;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
