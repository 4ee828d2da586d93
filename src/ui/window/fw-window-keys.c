/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys that play. They are caught on their way down, so they work wherever the focus is. */

#include "ui/window/fw-window-private.h"

#include "ui/input/fw-input.h"

#define COMMAND_MODIFIERS (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

/* An open menu and an entry have a use for every key, and a slider for the arrows. */
static gboolean
is_wanted_by_focus (FwWindow *self,
                    guint     keyval)
{
  GtkWidget  *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget  *popover = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  FwDirection direction;

  return (popover != NULL && gtk_widget_get_mapped (popover)) || GTK_IS_EDITABLE (focus) ||
         (GTK_IS_RANGE (focus) && fw_input_map_arrow (keyval, &direction));
}

static FwPress
classify_press (FwWindow       *self,
                guint           keycode,
                GdkModifierType state)
{
  if (state & GDK_SHIFT_MASK ||
      g_settings_get_boolean (fw_session_get_settings (self->session), "keys-run"))
    return FW_PRESS_RUN;

  return keycode == self->held_keycode ? FW_PRESS_HOLD : FW_PRESS_STEP;
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint               keyval,
                guint               keycode,
                GdkModifierType     state,
                FwWindow           *self)
{
  gboolean    was_autoplaying = fw_autoplay_get_playing (self->autoplay);
  FwDirection direction;
  FwPress     press;

  /* A shortcut ends autoplay by what it does, and one of them is the switch for it. */
  if (fw_dialogs_are_open (self->dialogs) || is_wanted_by_focus (self, keyval) ||
      state & COMMAND_MODIFIERS ||
      gdk_key_event_is_modifier (gtk_event_controller_get_current_event (controller)))
    return GDK_EVENT_PROPAGATE;

  fw_autoplay_set_playing (self->autoplay, FALSE);
  if (!fw_input_map_key (keyval, keycode, &direction))
    return was_autoplaying;

  press = classify_press (self, keycode, state);
  self->held_keycode = keycode;
  fw_input_send (GTK_WIDGET (self), direction, press);

  return GDK_EVENT_STOP;
}

static void
key_released_cb (FwWindow *self,
                 guint     keyval,
                 guint     keycode)
{
  if (keycode == self->held_keycode)
    self->held_keycode = 0;
}

/* The release of a key goes to whichever window is active by then. */
static void
active_changed_cb (FwWindow *self)
{
  self->held_keycode = 0;
}

void
fw_window_init_keys (FwWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_changed_cb), NULL);
}
