/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-grid.h"

G_BEGIN_DECLS

#define FW_MAZE_MAX_GEMS 8

/* The shortest walks over sets of gems to the goal. A set is a sum of 1 << the gem's number. */
typedef struct
{
  guint n_gems;

  /* The caller fills these in: the steps between two gems, and from each gem to the goal. */
  guint between[FW_MAZE_MAX_GEMS][FW_MAZE_MAX_GEMS];
  guint to_goal[FW_MAZE_MAX_GEMS];

  /* The steps from a gem, over a set of others, to the goal. */
  guint rest[1 << FW_MAZE_MAX_GEMS][FW_MAZE_MAX_GEMS];
} FwTour;

/* Fills in @rest. */
void fw_tour_solve (FwTour *tour);

/* The fewest steps over the set @gems, which is not empty, to the goal. @to_gems has the steps to
 * each gem from where the walk begins. */
guint fw_tour_get_length (const FwTour *tour,
                          const guint  *to_gems,
                          guint         gems);

G_END_DECLS
