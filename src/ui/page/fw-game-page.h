/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwGamePage is the page of the game that is on show in the session when it is made. It takes the
 * moves, has the actions undo and redo, and tells a screen reader what happens. */
#define FW_TYPE_GAME_PAGE (fw_game_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (FwGamePage, fw_game_page, FW, GAME_PAGE, FwPage)

struct _FwGamePageClass
{
  FwPageClass parent_class;

  /* Words for a screen reader, which the caller frees. The ending is asked of a finished game. */
  char *(*describe_position) (FwGame *game);
  char *(*describe_move) (FwGame *game, const FwMove *move);
  char *(*describe_ending) (FwGame *game);

  /* Gives @button, which is about to open, the ways to begin another game of this kind. */
  void (*fill_new_game_menu) (FwGamePage *self, GtkMenuButton *button);
};

/* The page owns a reference to it. */
FwGame *fw_game_page_get_game (FwGamePage *self);

void fw_game_page_fill_new_game_menu (FwGamePage    *self,
                                      GtkMenuButton *button);

/* Adds @text, and frees it, to what is said of the move that is being made. */
void fw_game_page_remark (FwGamePage *self,
                          char       *text);

/* A quiet page says nothing of moves, as when they come too fast to be told. */
void fw_game_page_set_quiet (FwGamePage *self,
                             gboolean    quiet);

G_END_DECLS
