/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The pages of the window, which form a stack. The game's is at the bottom. Today or Learn may lie
 * on it, and like it they are places: they have the switcher and no Back button. Any other page
 * lies over a place until the player goes back. */

#include "ui/window/fw-window-private.h"

#include "ui/history/fw-past-games-page.h"
#include "ui/history/fw-today-page.h"
#include "ui/road/fw-learn-page.h"
#include "ui/maze/fw-maze-page.h"
#include "ui/play/fw-tiles-page.h"
#include "ui/widgets/fw-widget.h"
#include "ui/window/fw-loading-page.h"
#include "ui/window/fw-side-game-bar.h"

static void
remove_covered (FwWindow  *self,
                GtkWidget *part)
{
  if (part != NULL && gtk_widget_get_parent (part) != NULL)
    gtk_box_remove (self->covered_box, part);
}

/* What @part covers waits in a hidden box. Out of the window it could still be reached by a screen
 * reader, and GTK 4.8 would then fail an assertion on taking it back. */
static void
show_part (FwWindow  *self,
           AdwBin    *bin,
           GtkWidget *part)
{
  GtkWidget *covered = adw_bin_get_child (bin);

  fw_compat_release_focus (GTK_WIDGET (bin));
  adw_bin_set_child (bin, NULL);

  /* A page that is closed will not come back, and a list in it would build its rows again. */
  if (covered != NULL && (!FW_IS_PAGE (covered) || g_ptr_array_find (self->pages, covered, NULL)))
    gtk_box_append (self->covered_box, covered);

  remove_covered (self, part);
  adw_bin_set_child (bin, part);
}

static void
show_parts (FwWindow *self)
{
  gboolean   is_game = self->pages->len == 1;
  gboolean   has_switch = is_game || FW_IS_LEARN_PAGE (self->page) || FW_IS_TODAY_PAGE (self->page);
  GtkWidget *tools = fw_page_get_tools (self->page);

  show_part (self, self->heading_bin, fw_page_get_heading (self->page));
  show_part (self, self->tools_bin, tools);
  gtk_widget_set_visible (self->game_bar, is_game);
  show_part (self, self->bar_bin, fw_page_get_bar (self->page));
  gtk_widget_set_visible (self->switcher, has_switch);
  show_part (self, self->page_bin, GTK_WIDGET (self->page));
}

/* Not under a dialog, whose entries need their keys. */
static void
offer_page_actions (FwWindow *self)
{
  gboolean offers = self->page != NULL && !fw_dialogs_are_open (self->dialogs);

  gtk_widget_insert_action_group (GTK_WIDGET (self), "page",
                                  offers ? G_ACTION_GROUP (fw_page_get_actions (self->page)) : NULL);
}

/* In this order, because a button whose action is not on offer cannot take the focus. */
static void
dialogs_changed_cb (FwWindow *self)
{
  offer_page_actions (self);
  fw_window_focus_page (self);
}

static void
show_last_page (FwWindow *self)
{
  FwPage          *page = g_ptr_array_index (self->pages, self->pages->len - 1);
  const char      *title = fw_page_get_title (page);
  g_autofree char *prelude = title != NULL ? g_strconcat (title, ".", NULL) : NULL;

  self->page = page;
  g_signal_group_set_target (self->page_signals, page);
  g_signal_group_set_target (self->page_action_signals, fw_page_get_actions (page));
  offer_page_actions (self);
  show_parts (self);
  g_object_notify (G_OBJECT (self), "page");

  fw_window_focus_page (self);
  fw_page_read (page, prelude);
}

/* Keeps the first @n_kept pages, and adds @page unless it is NULL. The others last until the new
 * one is on show. */
static void
change_pages (FwWindow *self,
              guint     n_kept,
              FwPage   *page)
{
  g_autoptr (GPtrArray) closed = g_ptr_array_new_with_free_func (g_object_unref);

  while (self->pages->len > n_kept)
    g_ptr_array_add (closed, g_ptr_array_steal_index (self->pages, n_kept));

  if (page != NULL)
    {
      g_ptr_array_add (self->pages, g_object_ref_sink (page));
      g_object_bind_property (self, "wide", page, "wide", G_BINDING_SYNC_CREATE);
    }

  show_last_page (self);

  for (guint i = 0; i < closed->len; i++)
    {
      remove_covered (self, fw_page_get_heading (closed->pdata[i]));
      remove_covered (self, fw_page_get_bar (closed->pdata[i]));
      remove_covered (self, fw_page_get_tools (closed->pdata[i]));
      remove_covered (self, closed->pdata[i]);
    }
}

/* A bin that is hidden would keep its old size when given a child, so the row is shown first. */
static void
show_side_game_bar (FwWindow *self)
{
  GtkWidget *bar = fw_side_game_bar_new (self->session, self->autoplay);

  if (bar != NULL)
    g_object_bind_property (self, "wide", bar, "wide", G_BINDING_SYNC_CREATE);

  gtk_widget_set_visible (self->game_bar, TRUE);
  fw_compat_release_focus (GTK_WIDGET (self->side_bin));
  adw_bin_set_child (self->side_bin, bar);
}

/* Each game gets a fresh page, so that nothing of the last one can linger. */
static void
game_changed_cb (FwWindow *self)
{
  FwGame *game = fw_window_get_game (self);

  g_signal_group_set_target (self->game_signals, game);
  show_side_game_bar (self);
  change_pages (self, 0,
                fw_game_get_setup (game)->rules.kind == FW_KIND_TILES
                    ? fw_tiles_page_new (self->session, self->autoplay)
                    : fw_maze_page_new (self->session));
}

static void
loading_cb (FwWindow *self)
{
  if (!fw_session_get_loading (self->session))
    return;

  show_side_game_bar (self);
  change_pages (self, 0, fw_loading_page_new (self->session));
}

void
fw_window_init_pages (FwWindow *self)
{
  fw_connect (self->dialogs, "changed", dialogs_changed_cb, self);
  fw_connect (self->session, "notify::game", game_changed_cb, self);
  fw_connect (self->session, "notify::loading", loading_cb, self);

  g_signal_group_connect_swapped (self->page_signals, "open", G_CALLBACK (fw_window_open_page),
                                  self);
  g_signal_group_connect_swapped (self->page_signals, "ask", G_CALLBACK (fw_dialogs_present), self->dialogs);
  g_signal_group_connect_swapped (self->page_signals, "celebrate", G_CALLBACK (fw_window_celebrate),
                                  self);
  g_signal_group_connect_swapped (self->page_signals, "close", G_CALLBACK (fw_window_close_page),
                                  self);
}

void
fw_window_focus_page (FwWindow *self)
{
  if (self->page != NULL && !fw_dialogs_are_open (self->dialogs))
    gtk_widget_grab_focus (fw_page_get_view (self->page));
}

void
fw_window_open_page (FwWindow *self,
                     FwPage   *page)
{
  fw_dialogs_close_all (self->dialogs);
  fw_autoplay_set_playing (self->autoplay, FALSE);
  change_pages (self, self->pages->len, page);
}

void
fw_window_show_place (FwWindow *self,
                      GType     type,
                      FwPage *(*create) (FwSession *session))
{
  if (self->pages->len < 2 || G_OBJECT_TYPE (self->pages->pdata[1]) != type)
    {
      fw_autoplay_set_playing (self->autoplay, FALSE);
      change_pages (self, 1, create (self->session));
    }
  else if (self->pages->len > 2)
    {
      change_pages (self, 2, NULL);
    }
}

const char *
fw_window_get_place (FwWindow *self)
{
  gpointer second = self->pages->len > 1 ? self->pages->pdata[1] : NULL;

  if (FW_IS_TODAY_PAGE (second))
    return "today";

  return FW_IS_LEARN_PAGE (second) ? "learn"
                                   : fw_kind_to_string (fw_session_get_rules (self->session)->kind);
}

void
fw_window_show_past_games (FwWindow *self)
{
  guint n_kept = 1;

  while (n_kept < self->pages->len && !FW_IS_PAST_GAMES_PAGE (self->pages->pdata[n_kept]))
    n_kept++;

  fw_autoplay_set_playing (self->autoplay, FALSE);
  change_pages (self, n_kept, fw_past_games_page_new (self->session));
}

void
fw_window_celebrate (FwWindow *self)
{
  float width = gtk_widget_get_width (GTK_WIDGET (self->page_overlay));
  float height = gtk_widget_get_height (GTK_WIDGET (self->page_overlay));

  if (self->confetti == NULL)
    {
      self->confetti = g_object_new (FW_TYPE_CONFETTI, NULL);
      gtk_overlay_add_overlay (self->page_overlay, GTK_WIDGET (self->confetti));
    }

  fw_confetti_burst (self->confetti, GRAPHENE_POINT_INIT (width / 2, height * 0.4f),
                     MIN (width, height) * 0.55f);
}

void
fw_window_close_page (FwWindow *self)
{
  if (self->pages->len > 1)
    change_pages (self, self->pages->len - 1, NULL);
}

void
fw_window_close_pages (FwWindow *self)
{
  if (self->pages->len > 1)
    change_pages (self, 1, NULL);
}
