/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-maze.h"

G_BEGIN_DECLS

/* A line through a maze from the player to a fixed end, such as the trail or a hint. */
typedef struct _FwMazeLine FwMazeLine;

/* Returns the number of moves from @place to the line's end. Unless that is 0, @next receives the
 * place one move nearer. */
typedef guint (*FwMazeLineFunc) (gpointer data,
                                 FwPlace  place,
                                 FwPlace *next);

/* @maze must outlive the line, which begins empty. */
FwMazeLine *fw_maze_line_new (const FwMaze  *maze,
                              FwMazeLineFunc func,
                              gpointer       data);

void fw_maze_line_free (FwMazeLine *line);

/* Empties the line. Call it when its function would give other answers than before. */
void fw_maze_line_clear (FwMazeLine *line);

/* Makes the line begin at @place. It takes time only for the part that changes. */
void fw_maze_line_pull (FwMazeLine *line,
                        FwPlace     place);

/* The sides of @cell that the line passes through, as a sum of 1 << FwDirection. */
guint fw_maze_line_get_sides (const FwMazeLine *line,
                              guint             cell);

/* The line's places, from its end to the player. The line owns them. */
const FwPlace *fw_maze_line_get_places (const FwMazeLine *line,
                                        guint            *n_places);

G_END_DECLS
