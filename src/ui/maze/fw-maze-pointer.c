/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a mouse or a finger does in a maze:
 *
 *   a drag from the player    traces the way; if it is over in a moment, it is a flick, and runs
 *   a drag on the map         looks round
 *   any other drag            is left to the page, where it runs
 *   a click or a tap          walks to a cell in sight
 *   right click, long press   drops or lifts a flag
 *   a pinch, Ctrl and wheel   zooms
 *
 * A trace holds its points back for as long as it could still turn out to be a flick. */

#include "ui/maze/fw-maze-pointer.h"

#include <math.h>

#include "model/maze/fw-finger.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-swipe.h"

#define FLICK_MS 180

/* In pixels. */
#define MIN_GRIP 22
#define MAX_TAP_TRAVEL 8
#define SCROLL_A_CLICK 30

/* In cells. A trace enters a cell only this near its middle, so a wobble takes no wrong turn. */
#define TRACE_REACH 0.38f

typedef enum
{
  DRAG_ELSEWHERE, /* a tap, or the page's */
  DRAG_ON_MAP,
  DRAG_ON_PLAYER, /* a tap, a flick or a trace */
  DRAG_TRACING,
  DRAG_SPENT,
} Drag;

typedef struct
{
  FwMazeView *view;

  Drag             drag;
  graphene_point_t start;
  gboolean         has_travelled;
  GArray          *points; /* held back */
  guint            flick_timeout;
  graphene_point_t finger; /* the point that was traced last */
  guint            finger_cell;

  double           pinch_scale;
  graphene_point_t pinch_center;
} Pointer;

/* Finds the cell whose middle is within @reach of @point, each way. */
static gboolean
pick_cell (Pointer         *self,
           graphene_point_t point,
           float            reach,
           guint           *cell)
{
  FwMazeCamera     camera = fw_maze_view_get_camera (self->view);
  graphene_point_t spot = fw_maze_camera_to_spot (&camera, point);
  float            col = CLAMP (roundf (spot.x), 0, camera.size.cols - 1);
  float            row = CLAMP (roundf (spot.y), 0, camera.size.rows - 1);

  *cell = row * camera.size.cols + col;

  return fabsf (spot.x - col) <= reach && fabsf (spot.y - row) <= reach;
}

static gboolean
is_on_player (Pointer         *self,
              FwMazeGame      *game,
              graphene_point_t point)
{
  FwMazeCamera     camera = fw_maze_view_get_camera (self->view);
  graphene_point_t player = fw_maze_camera_to_widget (
      &camera, fw_maze_locate_cell (camera.size, fw_maze_game_get_player (game)));

  return graphene_point_distance (&point, &player, NULL, NULL) <= MAX (camera.cell * 0.7f, MIN_GRIP);
}

/* Events come far apart when the hand is quick, so it goes through the cells between them. */
static void
trace_to (Pointer         *self,
          graphene_point_t point)
{
  FwMazeGame *game = fw_maze_view_get_visible_game (self->view);
  guint       n_parts = 1 + 3 * graphene_point_distance (&self->finger, &point, NULL, NULL) /
                          fw_maze_view_get_camera (self->view).cell;

  for (guint part = 1; game != NULL && part <= n_parts; part++)
    {
      graphene_point_t between;
      guint            cell;

      graphene_point_interpolate (&self->finger, &point, (double) part / n_parts, &between);
      if (pick_cell (self, between, TRACE_REACH, &cell) && cell != self->finger_cell)
        {
          fw_follow_finger (game, self->finger_cell, cell);
          self->finger_cell = cell;
        }
    }

  self->finger = point;
}

static void
begin_trace (Pointer *self)
{
  self->drag = DRAG_TRACING;
  self->finger = self->start;
  pick_cell (self, self->start, 1, &self->finger_cell);
  fw_maze_view_set_held (self->view, TRUE);

  for (guint i = 0; i < self->points->len; i++)
    trace_to (self, g_array_index (self->points, graphene_point_t, i));
}

static gboolean
flick_timeout_cb (gpointer data)
{
  Pointer *self = data;

  self->flick_timeout = 0;
  begin_trace (self);

  return G_SOURCE_REMOVE;
}

static void
look_at_map (Pointer         *self,
             graphene_point_t point)
{
  graphene_point_t spot;

  fw_maze_view_pick_map (self->view, point, &spot);
  fw_maze_view_look_at (self->view, spot);
}

/* Ends the drag under way, and makes nothing more of it. */
static void
spend_drag (Pointer *self)
{
  g_clear_handle_id (&self->flick_timeout, g_source_remove);
  if (self->drag == DRAG_TRACING)
    fw_maze_view_set_held (self->view, FALSE);
  self->drag = DRAG_SPENT;
}

static void
drag_begin_cb (GtkGesture *gesture,
               double      x,
               double      y,
               Pointer    *self)
{
  FwMazeGame      *game = fw_maze_view_get_visible_game (self->view);
  graphene_point_t spot;

  self->start = GRAPHENE_POINT_INIT (x, y);
  self->has_travelled = FALSE;
  g_array_set_size (self->points, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));

  if (game == NULL)
    self->drag = DRAG_SPENT;
  else if (fw_maze_view_pick_map (self->view, self->start, &spot))
    self->drag = DRAG_ON_MAP;
  else
    self->drag = is_on_player (self, game, self->start) ? DRAG_ON_PLAYER : DRAG_ELSEWHERE;

  if (self->drag == DRAG_ON_MAP)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      look_at_map (self, self->start);
    }
}

static void
drag_update_cb (GtkGesture *gesture,
                double      dx,
                double      dy,
                Pointer    *self)
{
  graphene_point_t point = GRAPHENE_POINT_INIT (self->start.x + dx, self->start.y + dy);

  self->has_travelled |= hypot (dx, dy) > MAX_TAP_TRAVEL;

  if (self->drag == DRAG_ON_MAP)
    {
      look_at_map (self, point);
    }
  else if (self->drag == DRAG_TRACING)
    {
      trace_to (self, point);
    }
  else if (self->drag == DRAG_ON_PLAYER && self->has_travelled)
    {
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      g_array_append_val (self->points, point);

      /* At a low priority, so that a release that is waiting comes first. */
      if (self->flick_timeout == 0)
        self->flick_timeout =
            g_timeout_add_full (G_PRIORITY_HIGH_IDLE, FLICK_MS, flick_timeout_cb, self, NULL);
    }
}

/* Whether the points held back went more or less straight, as a flick does. */
static gboolean
is_straight (Pointer *self)
{
  graphene_point_t from = self->start;
  float            length = 0;

  for (guint i = 0; i < self->points->len; i++)
    {
      length += graphene_point_distance (&from, &g_array_index (self->points, graphene_point_t, i),
                                         NULL, NULL);
      from = g_array_index (self->points, graphene_point_t, i);
    }

  return length <= 1.1f * graphene_point_distance (&self->start, &from, NULL, NULL);
}

static void
drag_end_cb (GtkGesture *gesture,
             double      dx,
             double      dy,
             Pointer    *self)
{
  FwMazeGame *game = fw_maze_view_get_visible_game (self->view);
  FwDirection direction;
  guint       cell;

  if (game != NULL && self->drag == DRAG_ON_PLAYER && self->has_travelled)
    {
      if (is_straight (self) && fw_swipe_classify (dx, dy, TRUE, &direction))
        fw_input_send (GTK_WIDGET (self->view), direction, FW_PRESS_RUN);
      else
        begin_trace (self);
    }
  else if (game != NULL && (self->drag == DRAG_ELSEWHERE || self->drag == DRAG_ON_PLAYER) &&
           !self->has_travelled && pick_cell (self, self->start, 0.5f, &cell))
    {
      fw_maze_game_walk_to (game, cell);
    }

  spend_drag (self);
}

static void
flag_cb (GtkGesture *gesture,
         double      x,
         double      y,
         Pointer    *self)
{
  FwMazeGame      *game = fw_maze_view_get_visible_game (self->view);
  graphene_point_t spot;
  guint            cell;

  if (game == NULL || fw_maze_view_pick_map (self->view, GRAPHENE_POINT_INIT (x, y), &spot) ||
      !pick_cell (self, GRAPHENE_POINT_INIT (x, y), 0.5f, &cell))
    return;

  spend_drag (self);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  fw_maze_game_toggle_flag (game, cell);
}

/* A finger that rests on the player is about to trace. */
static void
long_press_cb (GtkGesture *gesture,
               double      x,
               double      y,
               Pointer    *self)
{
  if (self->drag == DRAG_ELSEWHERE)
    flag_cb (gesture, x, y, self);
}

static void
right_click_cb (GtkGesture *gesture,
                int         n_presses,
                double      x,
                double      y,
                Pointer    *self)
{
  flag_cb (gesture, x, y, self);
}

/* The mouse pointer shows where a click would walk. */
static void
motion_cb (Pointer *self,
           double   x,
           double   y)
{
  FwMazeGame *game = fw_maze_view_get_visible_game (self->view);
  FwDirection direction;
  guint       cell;
  gboolean    is_walkable = game != NULL && !(fw_game_get_status (FW_GAME (game)) & FW_STATUS_OVER) &&
                         pick_cell (self, GRAPHENE_POINT_INIT (x, y), 0.5f, &cell) &&
                         fw_maze_is_in_sight (fw_maze_game_get_maze (game),
                                              fw_maze_game_get_player (game), cell, &direction);

  if (is_walkable != (gtk_widget_get_cursor (GTK_WIDGET (self->view)) != NULL))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->view), is_walkable ? "pointer" : NULL);
}

static gboolean
scroll_cb (GtkEventControllerScroll *scroll,
           double                    dx,
           double                    dy,
           Pointer                  *self)
{
  if (!(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (scroll)) &
        GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  if (gtk_event_controller_scroll_get_unit (scroll) == GDK_SCROLL_UNIT_SURFACE)
    dy /= SCROLL_A_CLICK;
  fw_maze_view_zoom (self->view, pow (FW_ZOOM_STEP, -dy));

  return GDK_EVENT_STOP;
}

static graphene_point_t
get_pinch_center (GtkGesture *pinch)
{
  double x = 0, y = 0;

  if (gtk_gesture_is_active (pinch))
    gtk_gesture_get_bounding_box_center (pinch, &x, &y);

  return GRAPHENE_POINT_INIT (x, y);
}

static void
pinch_begin_cb (GtkGesture       *pinch,
                GdkEventSequence *sequence,
                Pointer          *self)
{
  spend_drag (self);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
  self->pinch_scale = 1;
  self->pinch_center = get_pinch_center (pinch);
}

/* What lay between the fingers stays between them. */
static void
pinch_cb (GtkGesture *pinch,
          double      scale,
          Pointer    *self)
{
  FwMazeCamera     camera = fw_maze_view_get_camera (self->view);
  graphene_point_t held = fw_maze_camera_to_spot (&camera, self->pinch_center);
  graphene_point_t focus, now;

  fw_maze_view_zoom (self->view, scale / self->pinch_scale);
  self->pinch_scale = scale;
  self->pinch_center = get_pinch_center (pinch);

  camera = fw_maze_view_get_camera (self->view);
  focus = fw_maze_camera_get_focus (&camera);
  now = fw_maze_camera_to_spot (&camera, self->pinch_center);
  fw_maze_view_look_at (self->view,
                        GRAPHENE_POINT_INIT (focus.x + held.x - now.x, focus.y + held.y - now.y));
}

static void
pointer_free (gpointer data)
{
  Pointer *self = data;

  g_clear_handle_id (&self->flick_timeout, g_source_remove);
  g_array_unref (self->points);
  g_free (self);
}

static gpointer
add_controller (Pointer *self,
                gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self->view), controller);

  return controller;
}

void
fw_maze_pointer_attach (FwMazeView *view)
{
  Pointer *self;
  gpointer controller;

  g_return_if_fail (FW_IS_MAZE_VIEW (view));

  self = g_new0 (Pointer, 1);
  self->view = view;
  self->drag = DRAG_SPENT;
  self->points = g_array_new (FALSE, FALSE, sizeof (graphene_point_t));
  g_object_set_data_full (G_OBJECT (view), "fw-maze-pointer", self, pointer_free);

  controller = add_controller (self, gtk_gesture_drag_new ());
  g_signal_connect (controller, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect (controller, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect (controller, "drag-end", G_CALLBACK (drag_end_cb), self);
  g_signal_connect_swapped (controller, "cancel", G_CALLBACK (spend_drag), self);

  controller = add_controller (self, gtk_gesture_long_press_new ());
  gtk_gesture_single_set_touch_only (controller, TRUE);
  g_signal_connect (controller, "pressed", G_CALLBACK (long_press_cb), self);

  controller = add_controller (self, gtk_gesture_click_new ());
  gtk_gesture_single_set_button (controller, GDK_BUTTON_SECONDARY);
  g_signal_connect (controller, "pressed", G_CALLBACK (right_click_cb), self);

  controller = add_controller (self, gtk_gesture_zoom_new ());
  g_signal_connect (controller, "begin", G_CALLBACK (pinch_begin_cb), self);
  g_signal_connect (controller, "scale-changed", G_CALLBACK (pinch_cb), self);

  controller =
      add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));
  g_signal_connect (controller, "scroll", G_CALLBACK (scroll_cb), self);

  controller = add_controller (self, gtk_event_controller_motion_new ());
  g_signal_connect_swapped (controller, "motion", G_CALLBACK (motion_cb), self);
}
