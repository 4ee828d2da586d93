/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The win.* actions that play a game or open a dialog, and when each action is enabled. */

#include "ui/window/fw-window-private.h"

#include "model/game/fw-tiles-game.h"
#include "ui/dialogs/fw-help.h"
#include "ui/dialogs/fw-preferences.h"
#include "ui/dialogs/fw-size-dialog.h"
#include "ui/history/fw-statistics-page.h"
#include "ui/history/fw-today-page.h"
#include "ui/road/fw-learn-page.h"
#include "ui/analysis/fw-analysis-page.h"
#include "ui/review/fw-review-page.h"
#include "ui/widgets/fw-widget.h"

static FwKind
get_kind (FwWindow *self)
{
  return fw_session_get_rules (self->session)->kind;
}

static void
move_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_window_move (self, g_variant_get_string (target, NULL));
}

/* For an action that stands for the page's action of the same name. */
static void
forward_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       self)
{
  g_autoptr (FwPage) page = g_object_ref (FW_WINDOW (self)->page); /* It may replace itself. */

  g_action_group_activate_action (G_ACTION_GROUP (fw_page_get_actions (page)),
                                  g_action_get_name (G_ACTION (action)), target);
}

/* A held Ctrl+Z stops at the fresh board: bringing back another game takes a press of its own. */
static void
undo_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwWindow *self = data;

  if (!self->key_repeats || !FW_IS_GAME_PAGE (self->page) ||
      fw_game_get_can_undo (fw_window_get_game (self)))
    forward_cb (action, target, self);
}

static void
forward_state_cb (GSimpleAction *action,
                  GVariant      *state,
                  gpointer       self)
{
  GActionGroup *actions = G_ACTION_GROUP (fw_page_get_actions (FW_WINDOW (self)->page));

  g_action_group_change_action_state (actions, g_action_get_name (G_ACTION (action)), state);
}

static void
back_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_window_close_page (self);
}

static void
restore_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  FwWindow *self = data;

  if (self->pages->len > 1 && !fw_session_shows_side_game (self->session))
    fw_window_close_pages (self);
  else
    fw_session_restore (self->session);
}

static void
resume_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       self)
{
  FwId id = { 0 };

  fw_id_parse (g_variant_get_string (target, NULL), "", &id);
  fw_window_close_pages (self);
  fw_session_resume (FW_WINDOW (self)->session, &id);
}

static void
new_game_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       self)
{
  fw_session_new_game (FW_WINDOW (self)->session);
}

static void
new_game_menu_cb (GSimpleAction *action,
                  GVariant      *target,
                  gpointer       self)
{
  gtk_menu_button_popup (FW_WINDOW (self)->new_game_button);
}

static void
daily_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  fw_window_close_pages (self);
  fw_session_begin_daily (FW_WINDOW (self)->session, get_kind (self), now);
}

static void
today_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  fw_window_show_place (self, FW_TYPE_TODAY_PAGE, fw_today_page_new);
}

static void
game_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  FwKind kind;

  if (!fw_kind_parse (g_variant_get_string (target, NULL), &kind, NULL))
    return;

  fw_window_close_pages (self);
  fw_session_visit (FW_WINDOW (self)->session, kind);
}

static void
learn_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  fw_window_show_place (self, FW_TYPE_LEARN_PAGE, fw_learn_page_new);
}

/* The switcher. */
static void
place_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  if (g_str_equal (g_variant_get_string (target, NULL), "learn"))
    learn_cb (action, target, self);
  else if (g_str_equal (g_variant_get_string (target, NULL), "today"))
    today_cb (action, target, self);
  else
    game_cb (action, target, self);
}

static void
size_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  FwSize size;

  if (fw_size_parse (g_variant_get_string (target, NULL), fw_kind_get_max_side (get_kind (self)),
                     &size, NULL))
    fw_session_choose_size (FW_WINDOW (self)->session, size);
}

static void
autoplay_cb (GSimpleAction *action,
             GVariant      *state,
             gpointer       self)
{
  fw_autoplay_set_playing (FW_WINDOW (self)->autoplay, g_variant_get_boolean (state));
}

static void
read_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwWindow *self = data;

  fw_window_focus_page (self);
  fw_page_read (self->page, NULL);
}

static void
fullscreen_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

static void
other_size_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       data)
{
  FwWindow *self = data;

  fw_dialogs_present (self->dialogs, fw_size_dialog_new (self->session));
}

static void
review_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       data)
{
  FwWindow *self = data;
  FwGame   *game = fw_window_get_game (self);

  fw_window_open_page (self, fw_review_page_new (self->session, game));
}

/* It begins from the board on show, or else from an empty one. */
static void
analyse_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  FwWindow *self = data;
  FwGame   *game = fw_window_get_game (self);
  FwRules   rules = fw_rules_default (FW_KIND_TILES);
  FwBoard   board = { rules.size };

  if (FW_IS_GAME_PAGE (self->page) && FW_IS_TILES_GAME (game))
    {
      rules = fw_game_get_setup (game)->rules;
      board = *fw_tiles_game_get_board (FW_TILES_GAME (game));
    }

  fw_window_open_page (self, fw_analysis_page_new (self->session, &board, &rules));
}

static void
history_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       self)
{
  fw_window_show_past_games (self);
}

static void
statistics_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       self)
{
  fw_window_open_page (self, fw_statistics_page_new (FW_WINDOW (self)->session));
}

static void
preferences_cb (GSimpleAction *action,
                GVariant      *target,
                gpointer       data)
{
  FwWindow *self = data;

  fw_dialogs_present (self->dialogs, fw_preferences_new (fw_session_get_settings (self->session)));
}

static void
shortcuts_cb (GSimpleAction *action,
              GVariant      *target,
              gpointer       data)
{
  fw_window_show_shortcuts (data);
}

static void
help_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_dialogs_present (FW_WINDOW (self)->dialogs, fw_help_new ());
}

static void
about_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  fw_dialogs_present (FW_WINDOW (self)->dialogs, fw_help_about_new ());
}

static void
set_state (FwWindow   *self,
           const char *name,
           GVariant   *state)
{
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), state);
}

/* The page's action that the window's of the same @name stands for, or NULL if it has none. */
static GAction *
find_page_action (FwWindow   *self,
                  const char *name)
{
  return g_action_map_lookup_action (fw_page_get_actions (self->page), name);
}

static gboolean
page_offers (FwWindow   *self,
             const char *name)
{
  GAction *action = find_page_action (self, name);

  return action != NULL && g_action_get_enabled (action);
}

/* Under a dialog all are off, which also leaves Ctrl+Z and Ctrl+V to its entries. */
static void
update_enabled (FwWindow *self)
{
  FwGame  *game = fw_window_get_game (self);
  gboolean shows_game = FW_IS_GAME_PAGE (self->page);
  const struct
  {
    const char *name;
    gboolean    enabled;
  } conditions[] = {
    { "undo", page_offers (self, "undo") },
    { "redo", page_offers (self, "redo") },
    { "pause", page_offers (self, "pause") },
    { "hint", page_offers (self, "hint") },
    { "solution", page_offers (self, "solution") },
    { "back", self->pages->len > 1 },
    { "restore", self->pages->len > 1 || fw_session_can_restore (self->session) },
    { "autoplay", shows_game && fw_autoplay_can_play (self->autoplay) },
    { "review", shows_game && fw_game_get_can_undo (game) },
    { "analyse", shows_game || FW_IS_LEARN_PAGE (self->page) || FW_IS_TODAY_PAGE (self->page) },
    { "statistics", !FW_IS_STATISTICS_PAGE (self->page) },
    { "new-game-menu", shows_game },
    { "share", shows_game },
    { "copy-code", shows_game && !fw_game_get_setup (game)->has_board },
    { "other-size", game != NULL },
    { "paste-code", shows_game },
    { "save-as", shows_game },
  };
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (self));

  for (char **name = names; *name != NULL; name++)
    {
      gboolean enabled = !fw_dialogs_are_open (self->dialogs) || g_str_equal (*name, "fullscreen");

      for (guint i = 0; i < G_N_ELEMENTS (conditions); i++)
        {
          if (g_str_equal (*name, conditions[i].name))
            enabled &= !!conditions[i].enabled;
        }

      g_simple_action_set_enabled (
          G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), *name)), enabled);
    }
}

static void
update_states (FwWindow *self)
{
  const FwRules   *rules = fw_session_get_rules (self->session);
  const char      *game = fw_kind_to_string (get_kind (self));
  g_autofree char *size = fw_size_to_string (rules->size);

  set_state (self, "game", g_variant_new_string (game));
  set_state (self, "place", g_variant_new_string (fw_window_get_place (self)));
  set_state (self, "size", g_variant_new_string (size));
  set_state (self, "pause", g_variant_new_boolean (fw_session_get_paused (self->session)));
  set_state (self, "autoplay", g_variant_new_boolean (fw_autoplay_get_playing (self->autoplay)));
  update_enabled (self);
}

void
fw_window_init_actions (FwWindow *self)
{
  static const GActionEntry actions[] = {
    { "move", move_cb, "s" },
    { "undo", undo_cb },
    { "redo", forward_cb },
    { "back", back_cb },
    { "restore", restore_cb },
    { "resume", resume_cb, "s" },
    { "new-game", new_game_cb },
    { "daily", daily_cb },
    { "today", today_cb },
    { "game", NULL, "s", "''", game_cb },
    { "learn", learn_cb },
    { "place", NULL, "s", "''", place_cb },
    { "size", NULL, "s", "''", size_cb },
    { "pause", NULL, NULL, "false", forward_state_cb },
    { "hint", forward_cb },
    { "solution", forward_cb },
    { "autoplay", NULL, NULL, "false", autoplay_cb },
    { "read", read_cb },
    { "fullscreen", fullscreen_cb },
    { "other-size", other_size_cb },
    { "review", review_cb },
    { "analyse", analyse_cb },
    { "history", history_cb },
    { "statistics", statistics_cb },
    { "new-game-menu", new_game_menu_cb },
    { "preferences", preferences_cb },
    { "shortcuts", shortcuts_cb },
    { "help", help_cb },
    { "about", about_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect (self, "notify::page", G_CALLBACK (update_states), NULL);
  fw_connect (self->session, "notify::paused", update_states, self);
  fw_connect (self->autoplay, "notify::playing", update_states, self);
  fw_connect (self->dialogs, "changed", update_enabled, self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update_enabled), self);
  g_signal_group_connect_swapped (self->page_action_signals, "action-enabled-changed",
                                  G_CALLBACK (update_enabled), self);
}
