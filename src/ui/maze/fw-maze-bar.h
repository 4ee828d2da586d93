/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwMazeBar lies above a maze. It tells the level or the style, the shortest way and the gems left,
 * and has the buttons for the Journey, Free Play, Start Again and Pause.
 *
 * Properties, for templates to set: wide. */
#define FW_TYPE_MAZE_BAR (fw_maze_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeBar, fw_maze_bar, FW, MAZE_BAR, GtkBox)

/* Call it once. The bar follows the maze that is on show in @session now. */
void fw_maze_bar_follow (FwMazeBar *self,
                         FwSession *session);

/* The bar's words for a screen reader, or NULL if they add nothing. Free them with g_free(). */
char *fw_maze_bar_describe (FwMazeBar *self);

G_END_DECLS
