/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* How a direction was pressed. In 2048 all three make one move. */
typedef enum
{
  FW_PRESS_STEP, /* one cell */
  FW_PRESS_HOLD, /* one more cell of a key that is still down */
  FW_PRESS_RUN,  /* along the corridor to the next fork */
} FwPress;

/* What FwGame::moved carries. It lives as long as the emission. */
typedef struct
{
  FwDirection    direction; /* of the last step */
  guint          n_steps;   /* more than one for a run through the maze */
  gboolean       is_live;   /* FALSE for a redo or a replay */
  const FwTrace *trace;     /* NULL in the maze */
} FwMove;

G_END_DECLS
