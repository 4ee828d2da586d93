/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The view keeps time and aims the camera; the painter, the pieces, the badges and the map draw
 * each scene. Time is a move count with a fraction, which glides towards the game's own. The camera
 * follows the player, unless it was told to look elsewhere, and then it drifts back. */

#include "ui/maze/fw-maze-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/maze/fw-race.h"
#include "ui/maze/fw-maze-badges.h"
#include "ui/maze/fw-maze-map.h"
#include "ui/maze/fw-maze-painter.h"
#include "ui/maze/fw-maze-pieces.h"
#include "ui/theme/fw-theme.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-snapshot.h"
#include "ui/widgets/fw-widget.h"

#define STEP_MS 80
#define RUN_MS_A_CELL 22
#define SLIDE_MS_A_CELL 30
#define MAX_RUN_MS 450
#define NUDGE_MS 140
#define IMPACT_MS 380
#define DRIFT_MS 250

/* In pixels. The card of a paused game hides it. */
#define PAUSE_SIGN_SIDE 56

struct _FwMazeView
{
  GtkWidget parent_instance;

  FwMazeGame   *game;
  GSignalGroup *game_signals;
  gboolean      covered;
  guint         ghost_tick;

  FwMazePainter *painter;
  FwMazeMap     *map;
  FwShapes       shapes;
  FwMazeBadges   badges;

  AdwAnimation *glide;
  double        glide_from;
  guint         glide_to;
  gboolean      ends_in_impact;
  AdwAnimation *impact;
  AdwAnimation *nudge;
  FwDirection   heading;

  double           zoom;
  gboolean         is_looking;
  gboolean         is_held;
  graphene_point_t look;
  AdwAnimation    *drift;
};

G_DEFINE_FINAL_TYPE (FwMazeView, fw_maze_view, GTK_TYPE_WIDGET)

static gboolean
is_ice (FwMazeView *self)
{
  return fw_maze_get_style (fw_maze_game_get_maze (self->game)) == FW_STYLE_ICE;
}

/* A walk slows as it ends. A slide does not. */
static double
get_time (FwMazeView *self)
{
  double progress = fw_motion_get_progress (self->glide);

  if (progress >= 1)
    return self->glide_to;

  progress = is_ice (self) ? pow (progress, 1.3) : adw_easing_ease (ADW_EASE_OUT_SINE, progress);

  return self->glide_from + (self->glide_to - self->glide_from) * progress;
}

static graphene_point_t
locate_walker (FwMazeGame *game,
               double      time)
{
  const FwWalk    *walk = fw_maze_game_get_walk (game);
  FwSize           size = fw_maze_get_size (fw_maze_game_get_maze (game));
  graphene_point_t from = fw_maze_locate_cell (size, fw_walk_get_place (walk, floor (time)).cell);
  graphene_point_t to = fw_maze_locate_cell (size, fw_walk_get_place (walk, ceil (time)).cell);
  graphene_point_t spot;

  graphene_point_interpolate (&from, &to, time - floor (time), &spot);

  return spot;
}

static void
stop_looking (FwMazeView *self)
{
  if (!self->is_looking || self->is_held)
    return;

  self->is_looking = FALSE;
  fw_motion_play (self->drift, DRIFT_MS);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
redraw (FwMazeView *self)
{
  fw_maze_painter_reset (self->painter);
  fw_maze_badges_clear (&self->badges);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
glide_done_cb (FwMazeView *self)
{
  if (self->ends_in_impact)
    fw_motion_play (self->impact, IMPACT_MS);
  self->ends_in_impact = FALSE;
}

static void
game_moved_cb (FwMazeView   *self,
               const FwMove *move)
{
  const FwWalk    *walk = fw_maze_game_get_walk (self->game);
  guint            end = fw_game_get_move_count (FW_GAME (self->game));
  gboolean         is_over = fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER;
  graphene_point_t from = locate_walker (self->game, end - 1);
  graphene_point_t to = locate_walker (self->game, end);
  guint            duration = STEP_MS + (move->n_steps - 1) * RUN_MS_A_CELL +
                   (graphene_point_distance (&from, &to, NULL, NULL) - 1) * SLIDE_MS_A_CELL;

  /* The glide goes on from where it has got to, but never falls far behind. */
  self->glide_from = MAX (get_time (self), end - move->n_steps - 1.0);
  self->glide_to = end;
  self->heading = move->direction;
  if (is_over)
    self->zoom = FW_ZOOM_AUTOMATIC;

  self->ends_in_impact = FALSE;
  adw_animation_skip (self->impact);
  fw_motion_play (self->glide, MIN (duration, MAX_RUN_MS));
  self->ends_in_impact =
      is_ice (self) ? !is_over
                    : fw_walk_get_place (walk, end).gems != fw_walk_get_place (walk, end - 1).gems;

  stop_looking (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
game_reset_cb (FwMazeView *self)
{
  self->ends_in_impact = FALSE;
  self->glide_to = fw_game_get_move_count (FW_GAME (self->game));
  adw_animation_skip (self->glide);
  adw_animation_skip (self->impact);
  fw_maze_map_reset (self->map);
  stop_looking (self);
  redraw (self);
}

static void
game_blocked_cb (FwMazeView *self,
                 FwDirection direction)
{
  /* A key held against a wall would make the player shiver. */
  if (fw_motion_get_progress (self->nudge) < 1)
    return;

  self->heading = direction;
  fw_motion_play (self->nudge, NUDGE_MS);
  stop_looking (self);
}

static gboolean
ghost_tick_cb (GtkWidget     *widget,
               GdkFrameClock *clock,
               gpointer       data)
{
  FwMazeView *self = FW_MAZE_VIEW (widget);

  gtk_widget_queue_draw (widget);
  if (self->game != NULL && fw_race_is_on (self->game))
    return G_SOURCE_CONTINUE;

  self->ghost_tick = 0;
  return G_SOURCE_REMOVE;
}

/* Frames are asked for only while the ghost walks. */
static void
wake_ghost (FwMazeView *self)
{
  if (fw_maze_game_get_rival (self->game) != NULL && self->ghost_tick == 0)
    self->ghost_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), ghost_tick_cb, NULL, NULL);
}

static FwMazeScene
compose_scene (FwMazeView *self)
{
  const FwRules   *rules = &fw_game_get_setup (FW_GAME (self->game))->rules;
  const FwWalk    *walk = fw_maze_game_get_walk (self->game);
  double           time = get_time (self);
  graphene_point_t focus = self->look;
  FwMazeScene      scene = {
         .game = self->game,
         .maze = fw_maze_game_get_maze (self->game),
         .palette = fw_theme_get_palette (),
         .scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (self)),
         .move_count = floor (time),
         .place = fw_walk_get_place (walk, floor (time)),
         .player = locate_walker (self->game, time),
         .heading = self->heading,
         .push = fw_motion_get_bump (self->nudge),
         .impact = fw_motion_get_progress (self->impact),
  };

  scene.is_solved = fw_maze_is_solved (scene.maze, scene.place);
  scene.has_fog = rules->fog && !scene.is_solved;

  if (!self->is_looking)
    graphene_point_interpolate (
        &self->look, &scene.player,
        adw_easing_ease (ADW_EASE_OUT_CUBIC, fw_motion_get_progress (self->drift)), &focus);
  scene.camera = fw_maze_camera_aim (
      rules->size, gtk_widget_get_width (GTK_WIDGET (self)),
      gtk_widget_get_height (GTK_WIDGET (self)),
      scene.is_solved && self->zoom == FW_ZOOM_AUTOMATIC ? FW_ZOOM_WHOLE : self->zoom, focus);

  if (fw_maze_game_get_rival (self->game) != NULL && !scene.is_solved)
    {
      time = fw_race_get_progress (self->game);
      scene.ghost = locate_walker (fw_maze_game_get_rival (self->game), time);
      scene.shows_ghost =
          !scene.has_fog ||
          fw_walk_was_seen (walk,
                            lroundf (scene.ghost.y) * rules->size.cols + lroundf (scene.ghost.x),
                            scene.move_count);
    }

  return scene;
}

static void
draw_maze (FwMazeView        *self,
           const FwMazeScene *scene,
           GtkSnapshot       *snapshot)
{
  const FwMazeCamera *camera = &scene->camera;
  FwBrush             brush = { scene->palette, camera->cell, is_ice (self) };

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &camera->origin);
  gtk_snapshot_scale (snapshot, camera->scale, camera->scale);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (-camera->visible.origin.x, -camera->visible.origin.y));
  fw_maze_painter_draw (self->painter, snapshot, &brush, scene->move_count, &camera->visible);
  gtk_snapshot_restore (snapshot);

  fw_maze_pieces_draw (scene, &self->shapes, snapshot);
}

static void
draw_pause_sign (GtkSnapshot           *snapshot,
                 GdkRGBA                color,
                 const graphene_rect_t *cover)
{
  float            side = MIN (PAUSE_SIGN_SIDE, MIN (cover->size.width, cover->size.height) / 2);
  graphene_point_t center;

  graphene_rect_get_center (cover, &center);
  color.alpha = 0.5f;
  for (int bar = 0; bar < 2; bar++)
    fw_snapshot_append_rounded (snapshot, &color,
                                &GRAPHENE_RECT_INIT (center.x + side * (0.5f * bar - 0.4f),
                                                     center.y - side / 2, 0.3f * side, side),
                                side / 14);
}

static void
fw_maze_view_snapshot (GtkWidget   *widget,
                       GtkSnapshot *snapshot)
{
  FwMazeView     *self = FW_MAZE_VIEW (widget);
  graphene_rect_t frame, inside;
  FwMazeScene     scene;
  const GdkRGBA  *wall_color;
  FwColor         ground;
  float           wall;

  if (self->game == NULL)
    return;

  scene = compose_scene (self);
  frame = fw_maze_camera_get_frame (&scene.camera);
  wall = scene.camera.wall * scene.camera.scale;
  wall_color = fw_palette_get_color (scene.palette, is_ice (self) ? FW_COLOR_ICE_WALL : FW_COLOR_WALL);
  if (self->covered || scene.has_fog)
    ground = is_ice (self) ? FW_COLOR_ICE_FOG : FW_COLOR_FOG;
  else
    ground = is_ice (self) ? FW_COLOR_ICE : FW_COLOR_FLOOR;

  graphene_rect_inset_r (&frame, wall, wall, &inside);
  gtk_snapshot_push_clip (snapshot, &inside);
  gtk_snapshot_append_color (snapshot, fw_palette_get_color (scene.palette, ground), &inside);
  if (self->covered)
    draw_pause_sign (snapshot, *wall_color, &inside);
  else
    draw_maze (self, &scene, snapshot);
  gtk_snapshot_pop (snapshot);

  fw_snapshot_append_ring (snapshot, wall_color, &frame, 2.5f * wall, wall);
  if (self->covered)
    return;

  fw_maze_badges_draw (&self->badges, &scene, fw_maze_painter_get_guide (self->painter), widget,
                       snapshot);
  fw_maze_map_draw (self->map, &scene, !self->is_looking, snapshot);
}

static void
fw_maze_view_dispose (GObject *object)
{
  FwMazeView *self = FW_MAZE_VIEW (object);

  self->ends_in_impact = FALSE;
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_object (&self->glide);
  g_clear_object (&self->impact);
  g_clear_object (&self->nudge);
  g_clear_object (&self->drift);
  g_clear_pointer (&self->painter, fw_maze_painter_free);
  g_clear_pointer (&self->map, fw_maze_map_free);
  fw_shapes_clear (&self->shapes);
  fw_maze_badges_clear (&self->badges);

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
  GSignalGroup *signals = g_signal_group_new (FW_TYPE_MAZE_GAME);

  self->map = fw_maze_map_new ();
  self->glide = fw_motion_new (GTK_WIDGET (self));
  self->impact = fw_motion_new (GTK_WIDGET (self));
  self->nudge = fw_motion_new (GTK_WIDGET (self));
  self->drift = fw_motion_new (GTK_WIDGET (self));
  fw_connect (self->glide, "done", glide_done_cb, self);

  self->game_signals = signals;
  g_signal_group_connect_swapped (signals, "moved", G_CALLBACK (game_moved_cb), self);
  g_signal_group_connect_swapped (signals, "reset", G_CALLBACK (game_reset_cb), self);
  g_signal_group_connect_swapped (signals, "blocked", G_CALLBACK (game_blocked_cb), self);
  g_signal_group_connect_swapped (signals, "guide-changed", G_CALLBACK (redraw), self);
  g_signal_group_connect_swapped (signals, "flags-changed", G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_group_connect_swapped (signals, "rival-changed", G_CALLBACK (wake_ghost), self);
  g_signal_group_connect_swapped (signals, "notify::paused", G_CALLBACK (wake_ghost), self);
  g_signal_group_connect_swapped (signals, "notify::status", G_CALLBACK (wake_ghost), self);

  fw_widget_set_label (self, _ ("Maze"));
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_maze_view_set_game (FwMazeView *self,
                       FwMazeGame *game)
{
  g_return_if_fail (FW_IS_MAZE_VIEW (self));
  g_return_if_fail (FW_IS_MAZE_GAME (game));

  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  g_clear_pointer (&self->painter, fw_maze_painter_free);

  self->painter = fw_maze_painter_new (game);
  game_reset_cb (self);
  wake_ghost (self);
}

FwMazeGame *
fw_maze_view_get_visible_game (FwMazeView *self)
{
  g_return_val_if_fail (FW_IS_MAZE_VIEW (self), NULL);

  return self->covered ? NULL : self->game;
}

void
fw_maze_view_set_covered (FwMazeView *self,
                          gboolean    covered)
{
  g_return_if_fail (FW_IS_MAZE_VIEW (self));

  self->covered = covered;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_maze_view_zoom (FwMazeView *self,
                   double      factor)
{
  GtkWidget   *widget = GTK_WIDGET (self);
  FwMazeCamera camera;

  g_return_if_fail (FW_IS_MAZE_VIEW (self) && self->game != NULL);

  camera = fw_maze_view_get_camera (self);
  if (camera.shows_all && factor <= 1)
    return;

  self->zoom = fw_maze_camera_limit_zoom (
      camera.size, gtk_widget_get_width (widget), gtk_widget_get_height (widget),
      (camera.cell == round (self->zoom) ? self->zoom : camera.cell) * factor);
  gtk_widget_queue_draw (widget);
}

void
fw_maze_view_reset_zoom (FwMazeView *self)
{
  g_return_if_fail (FW_IS_MAZE_VIEW (self));

  self->zoom = FW_ZOOM_AUTOMATIC;
  stop_looking (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

FwMazeCamera
fw_maze_view_get_camera (FwMazeView *self)
{
  g_return_val_if_fail (FW_IS_MAZE_VIEW (self) && self->game != NULL, (FwMazeCamera){ 0 });

  return compose_scene (self).camera;
}

void
fw_maze_view_look_at (FwMazeView      *self,
                      graphene_point_t spot)
{
  g_return_if_fail (FW_IS_MAZE_VIEW (self));

  self->is_looking = TRUE;
  self->look = spot;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_maze_view_set_held (FwMazeView *self,
                       gboolean    held)
{
  g_return_if_fail (FW_IS_MAZE_VIEW (self));

  self->is_held = held;
  if (held)
    {
      FwMazeCamera camera = fw_maze_view_get_camera (self);

      fw_maze_view_look_at (self, fw_maze_camera_get_focus (&camera));
    }
  else
    {
      stop_looking (self);
    }
}

gboolean
fw_maze_view_pick_map (FwMazeView       *self,
                       graphene_point_t  point,
                       graphene_point_t *spot)
{
  g_return_val_if_fail (FW_IS_MAZE_VIEW (self), FALSE);

  return fw_maze_map_pick (self->map, point, spot);
}
