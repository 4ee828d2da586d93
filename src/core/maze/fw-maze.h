/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-direction.h"
#include "core/fw-size.h"

G_BEGIN_DECLS

#define FW_MAZE_MAX_SIDE 200
#define FW_MAZE_START 0

/* A perfect maze: exactly one way joins any two cells. It never changes once made. */
typedef struct _FwMaze FwMaze;

FwMaze *fw_maze_new (FwSize  size,
                     guint64 seed);

void fw_maze_free (FwMaze *maze);

FwSize fw_maze_get_size (const FwMaze *maze);

guint fw_maze_get_goal (const FwMaze *maze);

/* The open sides of @cell, as a sum of 1 << FwDirection. */
guint fw_maze_get_openings (const FwMaze *maze,
                            guint         cell);

gboolean fw_maze_is_open (const FwMaze *maze,
                          guint         cell,
                          FwDirection   side);

/* The cell beyond @side, which must not be the maze's edge. */
guint fw_maze_get_neighbor (const FwMaze *maze,
                            guint         cell,
                            FwDirection   side);

/* The number of moves from the start to the goal. */
guint fw_maze_get_shortest (const FwMaze *maze);

/* Whether the way between @from and @to passes through the open @side of @cell. Constant time. */
gboolean fw_maze_way_crosses (const FwMaze *maze,
                              guint         from,
                              guint         to,
                              guint         cell,
                              FwDirection   side);

/* The first move on the way from @cell to the goal. Returns FALSE at the goal. */
gboolean fw_maze_point_to_goal (const FwMaze *maze,
                                guint         cell,
                                FwDirection  *direction);

/* Turns @heading, in which @cell was entered, to the one way on. Returns FALSE where a run stops:
 * at a junction, a dead end or the goal. */
gboolean fw_maze_follow_corridor (const FwMaze *maze,
                                  guint         cell,
                                  FwDirection  *heading);

/* Where a hint from @cell ends: on the way to the goal, far enough to settle the next choices. */
guint fw_maze_get_stretch_end (const FwMaze *maze,
                               guint         cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwMaze, fw_maze_free)

G_END_DECLS
