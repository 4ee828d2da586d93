/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/advice/fw-rollout.h"

#include "coach/engine/fw-engine-private.h"

FwRollout
fw_rollout_play (FwEngine      *engine,
                 const FwBoard *board,
                 FwDirection    first,
                 const FwRules *rules,
                 guint64        seed,
                 guint          max_moves)
{
  FwRollout rollout = { 0 };
  FwGlance  glance = { .best = first };
  FwBoard   position = *board;

  while (rollout.n_moves < max_moves && !rollout.lost)
    {
      fw_board_slide (&position, glance.best, NULL);
      fw_board_spawn (&position, seed, rollout.n_moves++, rules);
      rollout.lost = !fw_engine_glance (engine, &position, &glance);
    }

  rollout.outlook = rollout.lost ? 0 : glance.outlook;
  rollout.top_rank = fw_board_get_highest_rank (&position);

  return rollout;
}
