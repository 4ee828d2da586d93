/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/fw-window-private.h"

#include <glib/gi18n.h>

#include "ui/fw-compat.h"
#include "ui/fw-fit.h"
#include "ui/fw-gestures.h"
#include "ui/fw-maze-page.h"
#include "ui/fw-theme.h"
#include "ui/fw-tiles-page.h"
#include "ui/fw-toast.h"
#include "ui/fw-widget.h"
#include "ui/fw-words.h"

G_DEFINE_FINAL_TYPE (FwWindow, fw_window, ADW_TYPE_APPLICATION_WINDOW)

enum
{
  PROP_WIDE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
announce (FwWindow   *self,
          const char *text)
{
  if (self->view != NULL)
    fw_compat_announce (self->view, text);
}

static void
dismiss_toast (FwWindow *self)
{
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

/* Menus are built as they first open, which keeps them out of the start-up. */
static void
open_main_menu_cb (GtkMenuButton *button,
                   gpointer       self)
{
  fw_menu_button_ensure_menu (button, FW_WINDOW (self)->main_menu);
}

static void
open_new_game_menu_cb (GtkMenuButton *button,
                       gpointer       data)
{
  static const guint8 sides[FW_N_KINDS][5] = {
    [FW_KIND_TILES] = { 3, 4, 5, 6 }, [FW_KIND_MAZE] = { 10, 20, 35 }
  };

  FwWindow *self = data;
  FwKind    kind = fw_game_get_setup (fw_session_get_game (self->session))->kind;

  g_menu_remove_all (self->sizes_section);

  for (const guint8 *side = sides[kind]; *side != 0; side++)
    {
      g_autofree char *label = fw_words_size ((FwSize){ *side, *side });
      g_autofree char *action = g_strdup_printf ("win.size::%ux%u", *side, *side);

      g_menu_append (self->sizes_section, label, action);
    }

  g_menu_append (self->sizes_section, _ ("_Other Size…"), "win.other-size");
  fw_menu_button_ensure_menu (button, self->new_game_menu);
}

/* Each game gets a fresh page, so that nothing of the last one can linger. */
static void
show_game_cb (FwWindow *self)
{
  FwGame    *game = fw_session_get_game (self->session);
  FwKind     kind = fw_game_get_setup (game)->kind;
  GtkWidget *page;

  if (kind == FW_KIND_TILES)
    page = fw_tiles_page_new (self->session, self->advisor, &self->view);
  else
    page = fw_maze_page_new (self->session, &self->view);

  dismiss_toast (self);
  adw_bin_set_child (self->stage, page);
  gtk_widget_set_visible (self->tiles_buttons, kind == FW_KIND_TILES);
  gtk_widget_set_visible (self->maze_buttons, kind == FW_KIND_MAZE);
  g_signal_group_set_target (self->game_signals, game);

  if (!fw_dialogs_are_open (self->dialogs))
    gtk_widget_grab_focus (self->view);
}

static void
game_changed_cb (FwWindow *self,
                 FwChange  change)
{
  FwOrigin origin = fw_game_get_record (fw_session_get_game (self->session))->origin;

  /* The coach's bar has its own way back. */
  if (change == FW_CHANGE_REPLACED && origin != FW_ORIGIN_AUTOPLAY)
    fw_window_show_toast (self, _ ("Previous game kept"), _ ("_Undo"), "win.restore");
  else if (change == FW_CHANGE_RESTORED)
    fw_window_show_toast (self, _ ("Previous game restored"), NULL, NULL);
  else if (origin == FW_ORIGIN_DAILY)
    fw_window_show_toast (self, _ ("Daily Game"), NULL, NULL);
}

static void
blocked_cb (FwWindow   *self,
            FwDirection direction,
            FwGame     *game)
{
  if (fw_game_is_full (game))
    fw_window_show_toast (
        self,
        _ ("This game has reached ten million moves, the most that a game can hold. It stays saved."),
        NULL, NULL);
}

static void
save_error_cb (FwWindow *self)
{
  const char      *cause = fw_session_get_save_error (self->session);
  g_autofree char *text = NULL;

  if (cause != NULL)
    {
      /* Translators: %s is a file and what went wrong with it. */
      text =
          g_strdup_printf (_ ("The game cannot be saved. Fourways will keep trying.\n%s"), cause);
      announce (self, text);
    }

  fw_banner_set_text (self->save_banner, text);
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
  g_type_ensure (FW_TYPE_COACH_BAR);
  g_type_ensure (FW_TYPE_FIT);
  g_type_ensure (FW_TYPE_SCOREBOARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/fw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, FwWindow, header_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, new_game_menu);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, sizes_section);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, save_banner);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, problem_banner);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, coach_bar);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, toast_overlay);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, stage);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, tiles_buttons);
  gtk_widget_class_bind_template_child (widget_class, FwWindow, maze_buttons);
  gtk_widget_class_bind_template_callback (widget_class, realize_cb);
  gtk_widget_class_bind_template_callback (widget_class, update_visibility);
}

static void
fw_window_init (FwWindow *self)
{
  self->wide = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_theme_dress (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, open_main_menu_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->new_game_button, open_new_game_menu_cb, self, NULL);

  self->dialogs = fw_dialogs_new (GTK_WINDOW (self));
  fw_connect (self->dialogs, "changed", dialogs_changed_cb, self);

  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "notify::move-count",
                                  G_CALLBACK (dismiss_toast), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked", G_CALLBACK (blocked_cb), self);
}

FwWindow *
fw_window_new (GtkApplication *application,
               FwSession      *session)
{
  FwWindow *self = g_object_new (FW_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  self->advisor = fw_advisor_new (session);
  self->narrator = fw_narrator_new (session, self->advisor);

  fw_connect (session, "notify::game", show_game_cb, self);
  fw_connect (session, "game-changed", game_changed_cb, self);
  fw_connect (session, "notify::save-error", save_error_cb, self);
  fw_connect (session, "problem", fw_window_show_problem, self);
  fw_connect (self->advisor, "problem", fw_window_show_problem, self);
  fw_connect (self->narrator, "speak", announce, self);

  fw_scoreboard_set_session (self->scoreboard, session);
  fw_coach_bar_set_session (self->coach_bar, session);
  fw_gestures_attach (GTK_WIDGET (self->stage), fw_session_get_settings (session));
  fw_window_init_sharing (self);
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

void
fw_window_show_toast (FwWindow   *self,
                      const char *text,
                      const char *button,
                      const char *action)
{
  AdwToast *toast = fw_toast_new (text);

  adw_toast_set_button_label (toast, button);
  adw_toast_set_action_name (toast, action);

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toast_overlay, toast);
  announce (self, text);
}

void
fw_window_show_problem (FwWindow   *self,
                        const char *text)
{
  fw_banner_add_text (self->problem_banner, text);
  announce (self, text);
}
