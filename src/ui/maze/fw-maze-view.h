/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* FwMazeView draws a maze whole, or the part round the player when its cells would be too small to
 * read. Its animation only trails the game, and never holds it up. */
#define FW_TYPE_MAZE_VIEW (fw_maze_view_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeView, fw_maze_view, FW, MAZE_VIEW, GtkWidget)

/* Follows @game, and keeps a reference to it. */
void fw_maze_view_set_game (FwMazeView *self,
                            FwMazeGame *game);

/* A covered view shows the maze's frame and nothing inside it. */
void fw_maze_view_set_covered (FwMazeView *self,
                               gboolean    covered);

G_END_DECLS
