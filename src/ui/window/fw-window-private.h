/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-advisor.h"
#include "model/coaching/fw-autoplay.h"
#include "ui/dialogs/fw-dialogs.h"
#include "ui/widgets/fw-banner.h"
#include "ui/window/fw-coach-bar.h"
#include "ui/window/fw-game-page.h"
#include "ui/window/fw-window.h"

G_BEGIN_DECLS

struct _FwWindow
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar    *header_bar;
  GtkWidget       *back_button;
  AdwBin          *heading_bin;
  GtkMenuButton   *new_game_button;
  GtkMenuButton   *menu_button;
  FwBanner        *save_banner;
  FwBanner        *problem_banner;
  FwCoachBar      *coach_bar;
  AdwToastOverlay *toast_overlay;
  AdwBin          *page_bin;
  GtkWidget       *bottom_bar;
  GtkWidget       *switcher;
  AdwBin          *tools_bin;

  FwSession    *session;
  FwAutoplay   *autoplay;
  FwDialogs    *dialogs;
  GSignalGroup *game_signals;
  GCancellable *opening;

  GPtrArray    *pages; /* the game's, then those that lie over it */
  FwPage       *page;  /* the last of them, which is on show */
  GSignalGroup *page_signals;
  GSignalGroup *page_action_signals;

  AdwToast *toast;
  gboolean  wide;
  guint     held_keycode;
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

void fw_window_init_size (FwWindow *self);

/* Gives the focus to the view of the page on show. */
void fw_window_focus_page (FwWindow *self);

/* Lays @page, which may be floating, over the one on show. */
void fw_window_open_page (FwWindow *self,
                          FwPage   *page);

/* Closes the page on show, unless it is the game's. */
void fw_window_close_page (FwWindow *self);

/* Closes every page that lies over the game's. */
void fw_window_close_pages (FwWindow *self);

/* Replaces any other toast. @button and its detailed @action may be NULL. */
void fw_window_show_toast (FwWindow   *self,
                           const char *text,
                           const char *button,
                           const char *action);

/* Shows @text until the player dismisses it. */
void fw_window_show_problem (FwWindow   *self,
                             const char *text);

/* The same for a sentence that says @what failed, with its cause below. */
void fw_window_show_failure (FwWindow     *self,
                             const char   *what,
                             const GError *error);

G_END_DECLS
