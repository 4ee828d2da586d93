/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwMazeMenu is Free Play, which is New Game's menu in the maze: the style, the size and the fog
 * together, and the ways to races and codes. */
#define FW_TYPE_MAZE_MENU (fw_maze_menu_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeMenu, fw_maze_menu, FW, MAZE_MENU, GtkPopover)

/* Each time it opens, it begins from the rules of the maze on show in @session. */
GtkWidget *fw_maze_menu_new (FwSession *session);

G_END_DECLS
