/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* Perfect play on the smallest boards. Only one thread may use a solver at a time. */
typedef struct _FwSolver FwSolver;

#define FW_SOLVER_MAX_CELLS 6

static inline gboolean
fw_solver_knows_size (FwSize size)
{
  return fw_size_get_cells (size) <= FW_SOLVER_MAX_CELLS;
}

FwSolver *fw_solver_new (void);

void fw_solver_free (FwSolver *self);

/* The mean of the points that are still to come when a game under @rules goes on from @board with
 * @direction, and then perfectly. It is -1 if @direction is no move. */
double fw_solver_get_points (FwSolver      *self,
                             const FwBoard *board,
                             FwDirection    direction,
                             const FwRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwSolver, fw_solver_free)

G_END_DECLS
