/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-maze-game.h"
#include "model/history/fw-scores.h"

G_BEGIN_DECLS

/* FwMazeResult is the card of a solved maze. Its buttons use the actions of the maze's page. */
#define FW_TYPE_MAZE_RESULT (fw_maze_result_get_type ())
G_DECLARE_FINAL_TYPE (FwMazeResult, fw_maze_result, FW, MAZE_RESULT, GtkBox)

/* Shows how @game, which is solved, went. @scores must be following it. */
void fw_maze_result_show (FwMazeResult *self,
                          FwMazeGame   *game,
                          FwScores     *scores);

void fw_maze_result_celebrate (FwMazeResult *self);

/* What the card tells beyond the time, the moves and the records. Free it with g_free(). */
char *fw_maze_result_describe (FwMazeGame *game);

G_END_DECLS
