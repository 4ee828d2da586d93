/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/typed/fw-table-layout.h"

G_BEGIN_DECLS

/* What the blank cells at the start and the end of every row may be. */
typedef enum
{
  FW_EDGES_ARE_CELLS = 1 << 0,
  FW_EDGES_ARE_MARGINS = 1 << 1,
  FW_EDGES_ARE_EITHER = FW_EDGES_ARE_CELLS | FW_EDGES_ARE_MARGINS,
} FwEdges;

/* In both calls, @rows holds the FwTableLine of each row. */

FwEdges fw_columns_judge_edges (const FwTableLayout *layout,
                                GPtrArray           *rows);

/* Fails if @rows hold boards side by side, or leave spaces for their empty cells. */
gboolean fw_columns_check (const FwTableLayout *layout,
                           GPtrArray           *rows,
                           GError             **error);

G_END_DECLS
