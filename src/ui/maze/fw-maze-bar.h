/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* FwMazeBar lies above a maze. It tells the level or the style, the par and the gems left, and leads
 * to the journey and to the actions of the maze's page that have no button. */
#define FW_TYPE_MAZE_BAR (fw_maze_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeBar, fw_maze_bar, FW, MAZE_BAR, GtkBox)

/* Call it once. The bar follows @game for as long as both live. */
void fw_maze_bar_follow (FwMazeBar  *self,
                         FwMazeGame *game);

/* The bar's words, for a screen reader. Free them with g_free(). */
char *fw_maze_bar_describe (FwMazeBar *self);

G_END_DECLS
