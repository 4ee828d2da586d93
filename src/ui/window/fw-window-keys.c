/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The keys of the window and its page, and the moves that they make. Direction keys are caught on their way down,
 * so they work wherever the focus is. The others are taken if the focus had no use for them. */

#include "ui/window/fw-window-private.h"

#include "model/fw-object.h"
#include "ui/analysis/fw-analysis-page.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-keymap.h"
#include "ui/input/fw-layout.h"
#include "ui/input/fw-shortcuts.h"
#include "ui/learn/fw-course-page.h"
#include "ui/learn/fw-endgame-page.h"
#include "ui/maze/fw-maze-page.h"
#include "ui/play/fw-tiles-page.h"
#include "ui/review/fw-review-page.h"
#include "ui/road/fw-climb-page.h"
#include "ui/road/fw-learn-page.h"
#include "ui/widgets/fw-widget.h"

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
         (self->page != NULL && fw_page_wants_key (self->page, keyval)) ||
         (GTK_IS_RANGE (focus) && fw_keymap_find_arrow (keyval, &direction));
}

static FwPress
classify_press (FwWindow       *self,
                GdkModifierType state)
{
  if (state & GDK_SHIFT_MASK ||
      g_settings_get_boolean (fw_session_get_settings (self->session), "keys-run"))
    return FW_PRESS_RUN;

  return self->key_repeats ? FW_PRESS_HOLD : FW_PRESS_STEP;
}

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint               keyval,
                guint               keycode,
                GdkModifierType     state,
                FwWindow           *self)
{
  GdkEvent   *event = gtk_event_controller_get_current_event (controller);
  gboolean    was_autoplaying = fw_autoplay_get_playing (self->autoplay);
  FwDirection direction;

  fw_layout_follow (event);
  self->key_repeats = keycode == self->held_keycode;
  self->held_keycode = keycode;

  /* A shortcut ends autoplay by what it does, and one of them is the switch for it. */
  if (fw_dialogs_are_open (self->dialogs) || is_wanted_by_focus (self, keyval) ||
      state & COMMAND_MODIFIERS || gdk_key_event_is_modifier (event))
    return GDK_EVENT_PROPAGATE;

  fw_autoplay_set_playing (self->autoplay, FALSE);
  if (!fw_page_takes_moves (self->page) ||
      !fw_keymap_find_direction (fw_session_get_settings (self->session), keyval, keycode,
                                 &direction))
    return was_autoplaying;

  fw_input_send (GTK_WIDGET (self), direction, classify_press (self, state));

  return GDK_EVENT_STOP;
}

static gboolean
key_left_over_cb (GtkEventController *controller,
                  guint               keyval,
                  guint               keycode,
                  GdkModifierType     state,
                  FwWindow           *self)
{
  const FwShortcut *page_rows = self->page != NULL ? FW_PAGE_GET_CLASS (self->page)->shortcuts : NULL;

  return (state & COMMAND_MODIFIERS || !is_wanted_by_focus (self, keyval)) &&
         fw_keymap_activate (GTK_WIDGET (self), page_rows, gtk_event_controller_get_current_event (controller));
}

static void
forget_key (FwWindow *self)
{
  self->held_keycode = 0;
  self->key_repeats = FALSE;
}

static void
key_released_cb (FwWindow *self,
                 guint     keyval,
                 guint     keycode)
{
  if (keycode == self->held_keycode)
    forget_key (self);
}

/* On a page of buttons the focus may be on any of them. */
static gboolean
has_focus_on_page (FwWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  gboolean   has_buttons = FW_PAGE_GET_CLASS (self->page)->move == fw_page_move_focus;

  return focus != NULL &&
         gtk_widget_is_ancestor (focus, has_buttons ? GTK_WIDGET (self->page)
                                                    : fw_page_get_view (self->page));
}

void
fw_window_move (FwWindow   *self,
                const char *target)
{
  FwDirection direction;
  FwPress     press;

  if (self->early_moves != NULL)
    {
      g_ptr_array_add (self->early_moves, g_strdup (target));
    }
  else if (fw_input_parse (target, &direction, &press))
    {
      fw_window_note_move (self);
      if (!has_focus_on_page (self))
        fw_window_focus_page (self);
      fw_page_move (self->page, direction, press);
    }
}

GCancellable *
fw_window_expect_game (FwWindow *self)
{
  fw_cancellable_renew (&self->opening);
  if (self->early_moves == NULL)
    self->early_moves = g_ptr_array_new_with_free_func (g_free);

  return self->opening;
}

void
fw_window_stop_expecting (FwWindow *self)
{
  g_autoptr (GPtrArray) moves = NULL;

  g_cancellable_cancel (self->opening);

  /* They are made when it has loaded. */
  if (fw_session_get_loading (self->session))
    return;

  moves = g_steal_pointer (&self->early_moves);
  for (guint i = 0; moves != NULL && i < moves->len; i++)
    fw_window_move (self, moves->pdata[i]);
}

static void
loading_cb (FwWindow *self)
{
  if (g_cancellable_is_cancelled (self->opening))
    fw_window_stop_expecting (self);
}

void
fw_window_show_shortcuts (FwWindow *self)
{
  const GType pages[] = { FW_TYPE_TILES_PAGE, FW_TYPE_MAZE_PAGE, FW_TYPE_REVIEW_PAGE, FW_TYPE_ANALYSIS_PAGE,
                          FW_TYPE_LEARN_PAGE, FW_TYPE_COURSE_PAGE, FW_TYPE_CLIMB_PAGE, FW_TYPE_ENDGAME_PAGE };
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  g_ptr_array_add (tables, (gpointer) fw_keymap_get_rows ());
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      g_autoptr (GTypeClass) page_class = g_type_class_ref (pages[i]);

      g_ptr_array_add (tables, (gpointer) FW_PAGE_CLASS (page_class)->shortcuts);
    }

  fw_dialogs_present (self->dialogs, fw_shortcuts_dialog_new (fw_session_get_settings (self->session), tables));
}

void
fw_window_init_keys (FwWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  keys = gtk_event_controller_key_new ();
  g_signal_connect (keys, "key-pressed", G_CALLBACK (key_left_over_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  /* The release of a key goes to whichever window is active by then. */
  g_signal_connect (self, "notify::is-active", G_CALLBACK (forget_key), NULL);
  fw_connect (self->session, "notify::loading", loading_cb, self);
}
