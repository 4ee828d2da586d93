/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-advisor.h"
#include "ui/fw-banner.h"
#include "ui/fw-coach-bar.h"
#include "ui/fw-dialogs.h"
#include "ui/fw-narrator.h"
#include "ui/fw-scoreboard.h"
#include "ui/fw-window.h"

G_BEGIN_DECLS

struct _FwWindow
{
  AdwApplicationWindow parent_instance;

  AdwHeaderBar    *header_bar;
  FwScoreboard    *scoreboard;
  GtkMenuButton   *new_game_button;
  GMenuModel      *new_game_menu;
  GMenu           *sizes_section;
  GtkMenuButton   *menu_button;
  GMenuModel      *main_menu;
  FwBanner        *save_banner;
  FwBanner        *problem_banner;
  FwCoachBar      *coach_bar;
  AdwToastOverlay *toast_overlay;
  AdwBin          *stage;
  GtkWidget       *tiles_buttons;
  GtkWidget       *maze_buttons;

  FwSession    *session;
  FwAdvisor    *advisor;
  FwNarrator   *narrator;
  FwDialogs    *dialogs;
  GSignalGroup *game_signals;
  GCancellable *opening;

  GtkWidget *view; /* the board or maze on the stage */
  AdwToast  *toast;
  gboolean   wide;
  guint      held_keycode;
};

/* fw-window.c */

/* Replaces any other toast. @button and its detailed @action may be NULL. */
void fw_window_show_toast (FwWindow   *self,
                           const char *text,
                           const char *button,
                           const char *action);

/* Shows @text until the player dismisses it. */
void fw_window_show_problem (FwWindow   *self,
                             const char *text);

/* fw-window-actions.c */

void fw_window_init_actions (FwWindow *self);

/* fw-window-keys.c */

void fw_window_init_keys (FwWindow *self);

/* fw-window-sharing.c */

void fw_window_init_sharing (FwWindow *self);

/* fw-window-size.c */

void fw_window_init_size (FwWindow *self);

G_END_DECLS
