/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/fw-gestures.h"

#include "core/fw-swipe.h"
#include "ui/fw-compat.h"
#include "ui/fw-input.h"

/* X11 counts a touchpad's travel in wheel clicks, of about this many pixels. */
#define PIXELS_A_CLICK 16

typedef struct
{
  GtkWidget *widget;
  GSettings *settings;

  FwSwipe       swipe;
  FwScrollSense sense;
  gboolean      has_scrolled;
  gboolean      drag_is_spent;
} Gestures;

static void
send_swipe (Gestures   *self,
            FwDirection scrolled)
{
  /* Where the system does not tell, assume natural scrolling, which is GNOME's default. */
  gboolean is_natural = self->sense == FW_SCROLL_UNKNOWN
                            ? !g_settings_get_boolean (self->settings, "reverse-swipes")
                            : self->sense == FW_SCROLL_AGAINST_FINGERS;

  fw_input_send (self->widget, is_natural ? fw_direction_opposite (scrolled) : scrolled,
                 FW_PRESS_RUN);
}

/* A two-finger swipe reaches a window as a scroll. */
static gboolean
scroll_cb (GtkEventControllerScroll *controller,
           double                    dx,
           double                    dy,
           Gestures                 *self)
{
  GdkEvent   *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller));
  gboolean    in_pixels = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE;
  double      scale = in_pixels ? 1 : PIXELS_A_CLICK;
  gboolean    is_doubtful;
  FwDirection direction;

  if (event == NULL || gdk_event_get_event_type (event) != GDK_SCROLL || (dx == 0 && dy == 0))
    return GDK_EVENT_PROPAGATE;

  /* GTK's very first event claims to follow the fingers even if the compositor never said so. */
  self->sense = fw_compat_get_scroll_sense (event);
  is_doubtful = !self->has_scrolled && self->sense == FW_SCROLL_WITH_FINGERS;
  self->has_scrolled = TRUE;

  fw_swipe_add (&self->swipe, dx * scale, dy * scale, gdk_event_get_time (event), in_pixels);
  if (is_doubtful)
    self->sense = FW_SCROLL_UNKNOWN;
  else if (fw_swipe_take (&self->swipe, &direction))
    send_swipe (self, direction);

  return GDK_EVENT_STOP;
}

static void
scroll_end_cb (Gestures *self)
{
  FwDirection direction;

  if (fw_swipe_end (&self->swipe, &direction))
    send_swipe (self, direction);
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
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new ();
  Gestures   *self = g_new0 (Gestures, 1);

  self->widget = widget;
  self->settings = g_object_ref (settings);
  g_object_set_data_full (G_OBJECT (widget), "fw-gestures", self, gestures_free);

  g_signal_connect (scroll, "scroll", G_CALLBACK (scroll_cb), self);
  g_signal_connect_swapped (scroll, "scroll-end", G_CALLBACK (scroll_end_cb), self);
  gtk_widget_add_controller (widget, scroll);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_begin_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_update_cb), self);
  g_signal_connect (drag, "drag-end", G_CALLBACK (drag_end_cb), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
}
