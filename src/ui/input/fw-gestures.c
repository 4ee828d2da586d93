/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns two-finger swipes, wheel clicks and drags into moves. This file reads GDK's events and
 * tells which way the fingers went, and fw-swipe.c decides when they have made a move. */

#include "ui/input/fw-gestures.h"

#include <math.h>

#include "ui/compat/fw-compat.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-swipe.h"

/* X11 counts a touchpad's travel in wheel clicks, of about this many pixels. */
#define PIXELS_A_CLICK 16

/* A virtual machine or a remote desktop passes a swipe on as whole clicks, at times only one. */
#define PIXELS_A_WHOLE_CLICK (1.5 * FW_SWIPE_DISTANCE)

typedef struct
{
  GtkWidget *widget;
  GSettings *settings;

  FwSwipe       swipe;
  FwScrollSense sense;
  gboolean      is_wheel;
  gboolean      has_scrolled;
  gboolean      is_doubtful;
  gboolean      drag_is_spent;
} Gestures;

static void
send_swipe (Gestures   *self,
            FwDirection scrolled)
{
  /* Where the system does not tell, assume GNOME's defaults: natural scrolling on a touchpad only. */
  gboolean is_reversed = g_settings_get_boolean (self->settings, "reverse-swipes");
  gboolean is_natural = self->is_wheel ? is_reversed : !is_reversed;

  if (self->sense != FW_SCROLL_UNKNOWN)
    is_natural = self->sense == FW_SCROLL_AGAINST_FINGERS;

  fw_input_send (self->widget, is_natural ? fw_direction_opposite (scrolled) : scrolled,
                 FW_PRESS_RUN);
}

static void
end_swipe (Gestures *self)
{
  FwDirection direction;

  if (fw_swipe_end (&self->swipe, &direction))
    send_swipe (self, direction);
}

static gboolean
is_click (GdkEvent *event)
{
  return gdk_scroll_event_get_direction (event) != GDK_SCROLL_SMOOTH;
}

/* The deltas come first, because on Wayland GTK 4.8 to 4.18 swap left and right in the direction. */
static void
get_deltas (GdkEvent *event,
            double   *dx,
            double   *dy)
{
  GdkScrollDirection direction = gdk_scroll_event_get_direction (event);

  gdk_scroll_event_get_deltas (event, dx, dy);
  if (*dx == 0 && *dy == 0)
    {
      *dx = (direction == GDK_SCROLL_RIGHT) - (direction == GDK_SCROLL_LEFT);
      *dy = (direction == GDK_SCROLL_DOWN) - (direction == GDK_SCROLL_UP);
    }
}

static void
add_travel (Gestures *self,
            GdkEvent *event,
            double    dx,
            double    dy,
            guint32   time)
{
  gboolean    in_pixels = gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_SURFACE;
  gboolean    is_whole = is_click (event) || (dx == trunc (dx) && dy == trunc (dy));
  double      scale = in_pixels ? 1 : PIXELS_A_CLICK;
  FwDirection direction;

  if (dx == 0 && dy == 0)
    return;

  if (is_whole && !in_pixels)
    scale = PIXELS_A_WHOLE_CLICK;

  fw_swipe_add (&self->swipe, dx * scale, dy * scale, time, in_pixels);
  if (!self->is_doubtful && fw_swipe_take (&self->swipe, &direction))
    send_swipe (self, direction);
}

/* X11 counts a touchpad's travel in clicks too, but names the device for what it is. */
static gboolean
is_from_wheel (GdkEvent *event)
{
  GdkDevice *device = gdk_event_get_device (event);

  return gdk_scroll_event_get_unit (event) == GDK_SCROLL_UNIT_WHEEL &&
         (device == NULL || gdk_device_get_source (device) != GDK_SOURCE_TOUCHPAD);
}

static void
read_sense (Gestures *self,
            GdkEvent *event,
            gboolean  is_merged)
{
  FwScrollSense sense = fw_compat_get_scroll_sense (event);

  if (!gdk_scroll_event_is_stop (event))
    self->is_wheel = is_from_wheel (event);

  /* In GTK 4.22 the very first event claims to follow the fingers even if the compositor never said
   * so. Of a wheel that is assumed anyway. */
  self->is_doubtful =
      !self->has_scrolled && !is_merged && !self->is_wheel && sense == FW_SCROLL_WITH_FINGERS;
  self->has_scrolled = TRUE;

  /* The lifting of the fingers has no direction. */
  if (!self->is_doubtful && (sense != FW_SCROLL_UNKNOWN || !gdk_scroll_event_is_stop (event)))
    self->sense = sense;
}

/* A two-finger swipe reaches a window as a scroll. GTK 4.8 to 4.22 merge the events that arrive
 * while the program is busy, even across swipes, and GtkEventControllerScroll sees only their sum. So
 * this reads their history, in which a step of nothing is where the fingers were lifted. */
static gboolean
event_cb (Gestures *self,
          GdkEvent *event)
{
  g_autofree GdkTimeCoord *history = NULL;
  guint                    n_steps = 0;
  double                   dx, dy;

  if (gdk_event_get_event_type (event) != GDK_SCROLL ||
      (gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;

  history = gdk_event_get_history (event, &n_steps);
  read_sense (self, event, n_steps > 0);

  for (guint i = 0; i < n_steps; i++)
    {
      dx = history[i].axes[GDK_AXIS_DELTA_X];
      dy = history[i].axes[GDK_AXIS_DELTA_Y];
      add_travel (self, event, dx, dy, history[i].time);
      if (dx == 0 && dy == 0)
        end_swipe (self);
    }

  get_deltas (event, &dx, &dy);
  if (n_steps == 0)
    add_travel (self, event, dx, dy, gdk_event_get_time (event));
  if (gdk_scroll_event_is_stop (event))
    end_swipe (self);

  return GDK_EVENT_STOP;
}

static void
drag_begin_cb (Gestures *self)
{
  self->drag_is_spent = FALSE;
}

static void
take_drag (Gestures   *self,
           GtkGesture *drag,
           double      dx,
           double      dy,
           gboolean    is_final)
{
  FwDirection direction;

  if (self->drag_is_spent || !fw_swipe_classify (dx, dy, is_final, &direction))
    return;

  self->drag_is_spent = TRUE;
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  fw_input_send (self->widget, direction, FW_PRESS_RUN);
}

static void
drag_update_cb (GtkGesture *drag,
                double      dx,
                double      dy,
                Gestures   *self)
{
  take_drag (self, drag, dx, dy, FALSE);
}

static void
drag_end_cb (GtkGesture *drag,
             double      dx,
             double      dy,
             Gestures   *self)
{
  take_drag (self, drag, dx, dy, TRUE);
}

static void
gestures_free (gpointer data)
{
  Gestures *self = data;

  g_object_unref (self->settings);
  g_free (self);
}

void
fw_gestures_attach (GtkWidget *widget,
                    GSettings *settings)
{
  GtkEventController *scroll = gtk_event_controller_legacy_new ();
  GtkGesture         *drag = gtk_gesture_drag_new ();
  Gestures           *self = g_new0 (Gestures, 1);

  self->widget = widget;
  self->settings = g_object_ref (settings);
  g_object_set_data_full (G_OBJECT (widget), "fw-gestures", self, gestures_free);

  /* Before anything within that scrolls can take the swipe. */
  gtk_event_controller_set_propagation_phase (scroll, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (scroll, "event", G_CALLBACK (event_cb), self);
  gtk_widget_add_controller (widget, scroll);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
