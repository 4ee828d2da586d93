/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-rules.h"
#include "core/maze/fw-tour.h"

G_BEGIN_DECLS

/* A maze of any style, with its rules of moving and its exact solution from every place. It never
 * changes once made. */
typedef struct _FwMaze FwMaze;

/* A position in a maze. */
typedef struct
{
  guint16 cell;
  guint16 gems; /* those still to collect, as a sum of 1 << the gem's number */
} FwPlace;

static inline gboolean
fw_place_equal (FwPlace a,
                FwPlace b)
{
  return a.cell == b.cell && a.gems == b.gems;
}

/* The @size must suit the @style: see fw_rules_check(). */
FwMaze *fw_maze_new (FwSize  size,
                     FwStyle style,
                     guint64 seed);

void fw_maze_free (FwMaze *maze);

FwSize fw_maze_get_size (const FwMaze *maze);

FwStyle fw_maze_get_style (const FwMaze *maze);

FwPlace fw_maze_get_start (const FwMaze *maze);

guint fw_maze_get_goal (const FwMaze *maze);

guint fw_maze_get_n_gems (const FwMaze *maze);

/* The cell of gem number @gem. */
guint fw_maze_get_gem (const FwMaze *maze,
                       guint         gem);

/* Whether one of the set @gems lies in @cell. */
gboolean fw_maze_has_gem (const FwMaze *maze,
                          guint         cell,
                          guint         gems);

/* The open sides of @cell, as a sum of 1 << FwDirection. A rock on the ice has none. */
guint fw_maze_get_openings (const FwMaze *maze,
                            guint         cell);

gboolean fw_maze_is_open (const FwMaze *maze,
                          guint         cell,
                          FwDirection   side);

/* The cell beyond @side, which must not be the maze's edge. */
guint fw_maze_get_neighbor (const FwMaze *maze,
                            guint         cell,
                            FwDirection   side);

/* Whether @to lies in a straight line from @from, with no wall between, and if so which way. */
gboolean fw_maze_is_in_sight (const FwMaze *maze,
                              guint         from,
                              guint         to,
                              FwDirection  *direction);

gboolean fw_maze_is_solved (const FwMaze *maze,
                            FwPlace       place);

/* Makes one move: a step, or on ice a slide. Returns FALSE, and leaves @place alone, at a wall or
 * if the maze is solved. */
gboolean fw_maze_move (const FwMaze *maze,
                       FwPlace      *place,
                       FwDirection   direction);

/* The fewest moves that solve the maze from @place, which play must be able to reach. */
guint fw_maze_get_distance (const FwMaze *maze,
                            FwPlace       place);

/* The same from the start: the maze's par. */
guint fw_maze_get_shortest (const FwMaze *maze);

/* The first move of a shortest solution from @place. Returns FALSE if the maze is solved. */
gboolean fw_maze_find_best_move (const FwMaze *maze,
                                 FwPlace       place,
                                 FwDirection  *direction);

/* The same from @cell, with every gem collected. */
static inline gboolean
fw_maze_point_to_goal (const FwMaze *maze,
                       guint         cell,
                       FwDirection  *direction)
{
  return fw_maze_find_best_move (maze, (FwPlace){ cell, 0 }, direction);
}

/* Makes that move. @direction, unless NULL, receives it. */
gboolean fw_maze_advance (const FwMaze *maze,
                          FwPlace      *place,
                          FwDirection  *direction);

/* Turns @heading, in which @cell was entered, to the one way on. Returns FALSE where a run stops:
 * at a fork, a dead end or the goal, and on ice after every slide. */
gboolean fw_maze_follow_corridor (const FwMaze *maze,
                                  guint         cell,
                                  FwDirection  *heading);

/* Where a hint from @place ends: on a shortest solution, far enough to settle the next choices. */
FwPlace fw_maze_get_stretch_end (const FwMaze *maze,
                                 FwPlace       place);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwMaze, fw_maze_free)

G_END_DECLS
