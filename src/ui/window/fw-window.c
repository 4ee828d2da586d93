/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window itself: its template, and whether the game on show is in sight, which decides if its
 * clock runs. Each of its other jobs is in a file named fw-window-JOB.c. */

#include "ui/window/fw-window-private.h"

#include "ui/theme/fw-theme.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-widget.h"

/* How long a move in a window that is not the active one shows that the player is there. */
#define VISIT_SECONDS 10

G_DEFINE_FINAL_TYPE (FwWindow, fw_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_PAGE = 1,
  PROP_WIDE,
  PROP_TIGHT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
update_visibility (FwWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));
  gboolean    is_there = !self->is_away || self->visit_id != 0;
  gboolean    is_in_sight = gtk_widget_get_mapped (GTK_WIDGET (self)) && is_there &&
                         !fw_compat_is_out_of_sight (GDK_TOPLEVEL (surface));

  if (self->session != NULL)
    fw_session_set_visible (self->session, is_in_sight && FW_IS_GAME_PAGE (self->page) &&
                                               !fw_dialogs_are_open (self->dialogs));
}

/* Many systems never tell a window that it is minimized or on another workspace, but all tell it
 * when it stops being the active one. Without a window manager it may never be that. */
static void
active_changed_cb (FwWindow *self)
{
  self->is_away = !gtk_window_is_active (GTK_WINDOW (self));
  g_clear_handle_id (&self->visit_id, g_source_remove);
  update_visibility (self);
  if (self->is_away && self->session != NULL)
    fw_session_note_absence (self->session);
}

static void
visit_ended_cb (gpointer data)
{
  FwWindow *self = data;

  self->visit_id = 0;
  update_visibility (self);
}

static void
dialogs_changed_cb (FwWindow *self)
{
  update_visibility (self);

  if (fw_dialogs_are_open (self->dialogs))
    fw_autoplay_set_playing (self->autoplay, FALSE);
}

static void
realize_cb (FwWindow *self)
{
  fw_connect (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state", update_visibility, self);
}

static gboolean
needs_bottom_bar (FwWindow  *self,
                  gboolean   has_switcher,
                  GtkWidget *tools)
{
  return has_switcher || tools != NULL;
}

/* The wide layout must not keep the window from a width at which the narrow one takes over. */
static void
fw_window_measure (GtkWidget     *widget,
                   GtkOrientation orientation,
                   int            for_size,
                   int           *minimum,
                   int           *natural,
                   int           *minimum_baseline,
                   int           *natural_baseline)
{
  gboolean is_wide = FW_WINDOW (widget)->wide;

  GTK_WIDGET_CLASS (fw_window_parent_class)->measure (widget, orientation, is_wide ? -1 : for_size, minimum, natural, minimum_baseline, natural_baseline);
  if (is_wide && orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = 0;
}

static void
fw_window_get_property (GObject    *object,
                        guint       prop_id,
                        GValue     *value,
                        GParamSpec *pspec)
{
  if (prop_id == PROP_PAGE)
    g_value_set_object (value, FW_WINDOW (object)->page);
  else if (prop_id == PROP_WIDE)
    g_value_set_boolean (value, FW_WINDOW (object)->wide);
  else if (prop_id == PROP_TIGHT)
    g_value_set_boolean (value, FW_WINDOW (object)->tight);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_window_dispose (GObject *object)
{
  FwWindow *self = FW_WINDOW (object);

  /* Dialogs that are windows of their own close later, and keep this object alive. */
  if (self->dialogs != NULL)
    g_signal_handlers_disconnect_by_data (self->dialogs, self);

  g_clear_handle_id (&self->visit_id, g_source_remove);
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_pointer (&self->early_moves, g_ptr_array_unref);
  g_clear_pointer (&self->rescued, g_ptr_array_unref);
  g_clear_object (&self->game_signals);
  g_clear_pointer (&self->toast_action, g_free);
  g_clear_pointer (&self->save_problem, g_free);
  g_clear_object (&self->page_signals);
  g_clear_object (&self->page_action_signals);
  g_clear_object (&self->dialogs);
  g_clear_object (&self->autoplay);

  G_OBJECT_CLASS (fw_window_parent_class)->dispose (object);

  self->page = NULL;
  g_clear_pointer (&self->pages, g_ptr_array_unref);
  g_clear_object (&self->session);
}

static void
fw_window_class_init (FwWindowClass *klass)
{
  GObjectClass   *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = fw_window_get_property;
  object_class->dispose = fw_window_dispose;
  widget_class->measure = fw_window_measure;

  properties[PROP_PAGE] = g_param_spec_object ("page", NULL, NULL, FW_TYPE_PAGE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_WIDE] =
      g_param_spec_boolean ("wide", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_TIGHT] =
      g_param_spec_boolean ("tight", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_TOAST_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/window/fw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FwWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, heading_bin);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, row);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, game_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, side_bin);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, bar_bin);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, header_toast);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, row_toast);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, page_overlay);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, page_bin);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, covered_box);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, bottom_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, today_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, today_mark);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, tools_bin);
  gtk_widget_class_bind_template_callback (widget_class, needs_bottom_bar);
  gtk_widget_class_bind_template_callback (widget_class, realize_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_visibility);
}

static void
fw_window_init (FwWindow *self)
{
  self->wide = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_theme_apply (GTK_WIDGET (self));

  self->dialogs = fw_dialogs_new (GTK_WINDOW (self));
  fw_connect (self->dialogs, "changed", dialogs_changed_cb, self);

  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  self->pages = g_ptr_array_new_with_free_func (g_object_unref);
  self->page_signals = g_signal_group_new (FW_TYPE_PAGE);
  self->page_action_signals = g_signal_group_new (G_TYPE_ACTION_GROUP);
  g_signal_connect (self, "notify::page", G_CALLBACK (update_visibility), NULL);
  g_signal_connect (self, "notify::is-active", G_CALLBACK (active_changed_cb), NULL);
}

FwWindow *
fw_window_new (GtkApplication *application,
               FwSession      *session)
{
  FwWindow *self = g_object_new (FW_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  self->autoplay = fw_autoplay_new (session);

  fw_motion_follow (GTK_WIDGET (self), fw_session_get_settings (session));
  fw_window_init_notices (self);
  fw_window_init_pages (self);
  fw_window_init_today (self);
  fw_window_init_menus (self);
  fw_window_init_files (self);
  fw_window_init_codes (self);
  fw_window_init_import (self);
  fw_window_init_actions (self);
  fw_window_init_keys (self);
  fw_window_init_quit (self);
  fw_window_init_size (self);

  return self;
}

void
fw_window_close_dialogs (FwWindow *self)
{
  g_return_if_fail (FW_IS_WINDOW (self));

  fw_dialogs_close_all (self->dialogs);
}

void
fw_window_note_move (FwWindow *self)
{
  if (!self->is_away)
    return;

  g_clear_handle_id (&self->visit_id, g_source_remove);
  self->visit_id = g_timeout_add_once (VISIT_SECONDS * 1000, visit_ended_cb, self);
  update_visibility (self);
}
