/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-autoplay.h"
#include "model/coaching/fw-coach-task.h"
#include "ui/dialogs/fw-dialogs.h"
#include "ui/page/fw-game-page.h"
#include "ui/widgets/fw-banner.h"
#include "ui/widgets/fw-confetti.h"
#include "ui/widgets/fw-toast-bar.h"
#include "ui/window/fw-window.h"

G_BEGIN_DECLS

struct _FwWindow
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar  *header_bar;
  GtkWidget     *back_button;
  AdwBin        *heading_bin;
  GtkMenuButton *new_game_button;
  GtkMenuButton *menu_button;
  GtkOverlay    *row;
  GtkWidget     *game_bar;
  AdwBin        *side_bin;
  AdwBin        *bar_bin;
  FwToastBar    *header_toast;
  FwToastBar    *row_toast;
  GtkOverlay    *page_overlay;
  AdwBin        *page_bin;
  GtkBox        *covered_box;
  GtkWidget     *bottom_bar;
  GtkWidget     *switcher;
  GtkWidget     *today_button;
  GtkWidget     *today_mark;
  AdwBin        *tools_bin;

  /* Each is NULL until it is needed. */
  FwBanner   *banner;
  FwConfetti *confetti;

  FwSession    *session;
  FwAutoplay   *autoplay;
  FwDialogs    *dialogs;
  GSignalGroup *game_signals;
  GCancellable *opening;

  GPtrArray    *pages; /* the game's, perhaps Today or Learn, then those that lie over them */
  FwPage       *page;  /* the last of them, which is on show */
  GSignalGroup *page_signals;
  GSignalGroup *page_action_signals;

  guint    unfinished_day; /* the day whose games were last seen waiting, or 0 */
  char    *toast_action;
  char    *save_problem;
  gboolean is_away; /* the player has gone to another window or workspace */
  guint    visit_id;
  double   em; /* the size of text that the layout was chosen for */
  gboolean wide;
  gboolean tight; /* the switcher has room for its icons alone */
  guint    held_keycode;
  gboolean key_repeats; /* the key that is down has been pressed before, without a release */

  /* Moves typed while a game is on its way from a file or the clipboard; NULL at other times. */
  GPtrArray *early_moves;

  GPtrArray *rescued;  /* the ids of unsaved games that were written elsewhere on the way out */
  FwId       rescuing; /* the next of those */
  gboolean   is_quitting;
};

static inline FwGame *
fw_window_get_game (FwWindow *self)
{
  return fw_session_get_game (self->session);
}

/* Each sets up the part of the window that is in the file of its name, such as fw-window-keys.c. */
void fw_window_init_actions (FwWindow *self);

void fw_window_init_codes (FwWindow *self);

void fw_window_init_files (FwWindow *self);

void fw_window_init_import (FwWindow *self);

void fw_window_init_keys (FwWindow *self);

void fw_window_init_menus (FwWindow *self);

void fw_window_init_notices (FwWindow *self);

void fw_window_init_pages (FwWindow *self);

void fw_window_init_quit (FwWindow *self);

void fw_window_init_size (FwWindow *self);

void fw_window_init_today (FwWindow *self);

/* A game is on its way. Returns what cancels the wait for it when another is asked for. Until
 * fw_window_stop_expecting(), moves are kept for it. */
GCancellable *fw_window_expect_game (FwWindow *self);

void fw_window_stop_expecting (FwWindow *self);

/* Lists the keys of the window and of all its pages. */
void fw_window_show_shortcuts (FwWindow *self);

/* Makes the move that is the target of win.move, or keeps it for a game that is on its way. */
void fw_window_move (FwWindow   *self,
                     const char *target);

/* Asks where to save @game, and saves it. @then, unless NULL, follows if that succeeds. */
void fw_window_save_game (FwWindow *self,
                          FwGame   *game,
                          void (*then) (FwWindow *self, FwGame *game));

/* The file that was chosen, or NULL. If the chooser failed, the player is told why. */
GFile *fw_window_choose_file_finish (FwWindow     *self,
                                     GAsyncResult *result);

/* The maze's clock stands while the player is away. But a swipe or a script can play in a window
 * that is not the active one, so after a move the clock runs for a while. */
void fw_window_note_move (FwWindow *self);

/* Gives the focus to the view of the page on show. */
void fw_window_focus_page (FwWindow *self);

/* Lays @page, which may be floating, over the one on show. */
void fw_window_open_page (FwWindow *self,
                          FwPage   *page);

/* Goes to Today or to Learn, from wherever the window is. @create makes the page of @type. */
void fw_window_show_place (FwWindow *self,
                           GType     type,
                           FwPage *(*create) (FwSession *session));

/* The target of win.place for the place that is on show, or lies under the page that is. */
const char *fw_window_get_place (FwWindow *self);

/* Lays Past Games over the page on show, or lists them afresh. */
void fw_window_show_past_games (FwWindow *self);

/* Throws confetti over the page. */
void fw_window_celebrate (FwWindow *self);

/* Closes the page on show, unless it is the game's. */
void fw_window_close_page (FwWindow *self);

/* Closes every page that lies over the game's. */
void fw_window_close_pages (FwWindow *self);

/* Replaces any other toast. @button and its @action may be NULL. */
void fw_window_show_toast (FwWindow   *self,
                           const char *text,
                           const char *button,
                           const char *action);

G_END_DECLS
