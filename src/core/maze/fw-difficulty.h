/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-maze.h"

G_BEGIN_DECLS

/* How much there is to get wrong in @maze, with or without @fog. The journey's levels rise by it. */
double fw_maze_measure_difficulty (const FwMaze *maze,
                                   gboolean      fog);

G_END_DECLS
