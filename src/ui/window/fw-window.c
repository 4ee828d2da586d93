/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-window-private.h"

#include "ui/input/fw-gestures.h"
#include "ui/maze/fw-maze-page.h"
#include "ui/theme/fw-theme.h"
#include "ui/tiles/fw-tiles-page.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

G_DEFINE_FINAL_TYPE (FwWindow, fw_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_WIDE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* Each game gets a fresh page, so that nothing of the last one can linger. */
static void
show_game_cb (FwWindow *self)
{
  FwGame    *game = fw_window_get_game (self);
  FwKind     kind = fw_game_get_setup (game)->rules.kind;
  GtkWidget *page;

  if (kind == FW_KIND_TILES)
    page = fw_tiles_page_new (self->session, self->advisor, &self->view);
  else
    page = fw_maze_page_new (self->session, &self->view);

  adw_bin_set_child (self->page_bin, page);
  fw_toolbar_set_kind (self->toolbar, kind);
  g_signal_group_set_target (self->game_signals, game);

  if (!fw_dialogs_are_open (self->dialogs))
    gtk_widget_grab_focus (self->view);
}

static void
update_visibility (FwWindow *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self));

  fw_session_set_visible (self->session, gtk_widget_get_mapped (GTK_WIDGET (self)) &&
                                             !fw_compat_is_out_of_sight (GDK_TOPLEVEL (surface)) &&
                                             !fw_dialogs_are_open (self->dialogs));
}

static void
dialogs_changed_cb (FwWindow *self)
{
  update_visibility (self);

  if (fw_dialogs_are_open (self->dialogs))
    fw_advisor_set_autoplay (self->advisor, FALSE);
  else
    gtk_widget_grab_focus (self->view);
}

static void
realize_cb (FwWindow *self)
{
  fw_connect (gtk_native_get_surface (GTK_NATIVE (self)), "notify::state", update_visibility, self);
}

static void
fw_window_get_property (GObject    *object,
                        guint       prop_id,
                        GValue     *value,
                        GParamSpec *pspec)
{
  if (prop_id == PROP_WIDE)
    g_value_set_boolean (value, FW_WINDOW (object)->wide);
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

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_object (&self->menus);
  g_clear_object (&self->game_signals);
  g_clear_weak_pointer (&self->toast);
  g_clear_object (&self->narrator);
  g_clear_object (&self->dialogs);
  g_clear_object (&self->advisor);

  G_OBJECT_CLASS (fw_window_parent_class)->dispose (object);

  g_clear_object (&self->session);
}

static void
fw_window_class_init (FwWindowClass *klass)
{
  GObjectClass   *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = fw_window_get_property;
  object_class->dispose = fw_window_dispose;

  properties[PROP_WIDE] =
      g_param_spec_boolean ("wide", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (FW_TYPE_BANNER);
  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_COACH_BAR);
  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_SCOREBOARD);
  g_type_ensure (FW_TYPE_TOOLBAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/window/fw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FwWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, save_banner);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, problem_banner);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, coach_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, page_bin);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, toolbar);
  gtk_widget_class_bind_template_callback (widget_class, realize_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_visibility);
}

static void
fw_window_init (FwWindow *self)
{
  self->wide = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_theme_dress (GTK_WIDGET (self));

  self->dialogs = fw_dialogs_new (GTK_WINDOW (self));
  fw_connect (self->dialogs, "changed", dialogs_changed_cb, self);

  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
}

FwWindow *
fw_window_new (GtkApplication *application,
               FwSession      *session)
{
  FwWindow *self = g_object_new (FW_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  self->advisor = fw_advisor_new (session);
  self->narrator = fw_narrator_new (session, self->advisor);

  fw_window_init_notices (self);
  fw_connect (session, "notify::game", show_game_cb, self);

  fw_scoreboard_set_session (self->scoreboard, session);
  fw_coach_bar_set_session (self->coach_bar, session);
  fw_gestures_attach (GTK_WIDGET (self->page_bin), fw_session_get_settings (session));
  fw_window_init_menus (self);
  fw_window_init_files (self);
  fw_window_init_codes (self);
  fw_window_init_import (self);
  fw_window_init_actions (self);
  fw_window_init_keys (self);
  fw_window_init_size (self);

  return self;
}

void
fw_window_close_dialogs (FwWindow *self)
{
  g_return_if_fail (FW_IS_WINDOW (self));

  fw_dialogs_close_all (self->dialogs);
}
