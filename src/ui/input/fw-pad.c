/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-pad.h"

#include "ui/input/fw-input.h"
#include "ui/widgets/fw-widget.h"

#define REPEAT_DELAY_MS 350
#define REPEAT_INTERVAL_MS 90

struct _FwPad
{
  GtkGrid parent_instance;

  GtkWidget  *buttons[FW_N_DIRECTIONS];
  FwDirection held;
  guint       repeat_id;
};

G_DEFINE_FINAL_TYPE (FwPad, fw_pad, GTK_TYPE_GRID)

static FwDirection
get_direction (FwPad     *self,
               GtkWidget *button)
{
  FwDirection direction = 0;

  while (direction < FW_DIRECTION_LEFT && self->buttons[direction] != button)
    direction++;

  return direction;
}

static void
stop_repeating (FwPad *self)
{
  g_clear_handle_id (&self->repeat_id, g_source_remove);
}

/* The timer is set first, because the move may hide the pad and so stop it. */
static void
repeat_cb (gpointer data)
{
  FwPad *self = data;

  self->repeat_id = g_timeout_add_once (REPEAT_INTERVAL_MS, repeat_cb, self);
  fw_input_send (GTK_WIDGET (self), self->held, FW_PRESS_HOLD);
}

/* A button acts on release, which is too late for a game. So the pad claims the press before the
 * button hears of it. */
static void
pressed_cb (FwPad      *self,
            double      x,
            double      y,
            GtkGesture *gesture)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  GtkWidget *button = picked != NULL ? gtk_widget_get_ancestor (picked, GTK_TYPE_BUTTON) : NULL;

  if (button == NULL)
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  stop_repeating (self);

  self->held = get_direction (self, button);
  self->repeat_id = g_timeout_add_once (REPEAT_DELAY_MS, repeat_cb, self);
  fw_input_send (GTK_WIDGET (self), self->held, FW_PRESS_STEP);
}

/* From the keyboard or an assistive tool. */
static void
clicked_cb (FwPad     *self,
            GtkWidget *button)
{
  fw_input_send (button, get_direction (self, button), FW_PRESS_STEP);
}

static void
fw_pad_unmap (GtkWidget *widget)
{
  stop_repeating (FW_PAD (widget));

  GTK_WIDGET_CLASS (fw_pad_parent_class)->unmap (widget);
}

static void
fw_pad_class_init (FwPadClass *klass)
{
  GTK_WIDGET_CLASS (klass)->unmap = fw_pad_unmap;
}

static void
fw_pad_init (FwPad *self)
{
  GtkEventController *press = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());

  gtk_event_controller_set_propagation_phase (press, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (press, "drag-begin", G_CALLBACK (pressed_cb), self);
  g_signal_connect_swapped (press, "end", G_CALLBACK (stop_repeating), self);
  gtk_widget_add_controller (GTK_WIDGET (self), press);

  g_object_set (self, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "row-spacing", 6,
                "column-spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "pad");
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      g_autofree char *icon =
          g_strdup_printf ("fw-arrow-%s-symbolic", fw_direction_to_string (direction));
      GtkWidget *button =
          g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "focus-on-click", FALSE, NULL);

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (clicked_cb), self);
      fw_widget_set_label (button, fw_direction_get_label (direction));

      /* Like a keyboard's arrows, which leaves more height to the board than a cross. */
      gtk_grid_attach (GTK_GRID (self), button, 1 + fw_direction_dx (direction),
                       direction != FW_DIRECTION_UP, 1, 1);
      self->buttons[direction] = button;
    }
}
