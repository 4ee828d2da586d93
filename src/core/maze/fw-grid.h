/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-direction.h"
#include "core/fw-size.h"

G_BEGIN_DECLS

/* The distance of a cell from which the target cannot be reached. */
#define FW_GRID_FAR G_MAXUINT16

G_STATIC_ASSERT (FW_MAZE_MAX_SIDE *FW_MAZE_MAX_SIDE < FW_GRID_FAR);

/* A maze's walls. It does not own @openings. */
typedef struct
{
  FwSize  size;
  guint8 *openings; /* the open sides of each cell, as a sum of 1 << FwDirection */
} FwGrid;

static inline gboolean
fw_grid_is_open (const FwGrid *grid,
                 guint         cell,
                 FwDirection   side)
{
  return (grid->openings[cell] >> side) & 1;
}

/* The cell beyond @side, which must not be the edge. */
static inline guint
fw_grid_get_neighbor (const FwGrid *grid,
                      guint         cell,
                      FwDirection   side)
{
  return cell + fw_direction_dx (side) + fw_direction_dy (side) * grid->size.cols;
}

/* The sides of @cell that are not the edge, as a sum of 1 << FwDirection. */
guint fw_grid_get_inner_sides (const FwGrid *grid,
                               guint         cell);

/* Opens or closes @side of @cell, from both sides. */
void fw_grid_set_open (FwGrid     *grid,
                       guint       cell,
                       FwDirection side,
                       gboolean    is_open);

/* Gives each cell its number of steps from @target. Returns the first of the farthest cells. */
guint fw_grid_measure_steps (const FwGrid *grid,
                             guint         target,
                             guint16      *distances);

/* Gives each cell its number of slides to @target. With @catches, a slide that would pass over
 * @target ends there. */
void fw_grid_measure_slides (const FwGrid *grid,
                             guint         target,
                             gboolean      catches,
                             guint16      *distances);

G_END_DECLS
