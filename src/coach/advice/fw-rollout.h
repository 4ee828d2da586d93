/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"

G_BEGIN_DECLS

typedef struct
{
  guint    n_moves;  /* made, the first included */
  gboolean lost;     /* the game was over after them */
  double   outlook;  /* of the last position: 0 if lost, else as in FwGlance */
  guint    top_rank; /* the highest tile at the end */
} FwRollout;

/* Plays @first, which must be a move on @board, and then the coach's moves at a glance, for at most
 * @max_moves in all. Two rollouts with one @seed share their luck while they stay alike. */
FwRollout fw_rollout_play (FwEngine      *engine,
                           const FwBoard *board,
                           FwDirection    first,
                           const FwRules *rules,
                           guint64        seed,
                           guint          max_moves);

G_END_DECLS
