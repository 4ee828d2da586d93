/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-player.h"

G_BEGIN_DECLS

/* A player who keeps the top left corner, and looks one new tile and one reply ahead. It has the
 * textbook player's traits, but no experience and no noise. */
typedef struct
{
  float weights[FW_N_TRAITS];
  float worths[FW_N_LINE_KINDS][1 << 16]; /* of each line, under those */
} FwPlanner;

/* Gives @self its FW_N_TRAITS @weights. Do so before all else. */
void fw_planner_set_weights (FwPlanner   *self,
                             const float *weights);

/* Gives each move on @bits the mean traits of the boards that the planner expects it to lead to. */
void fw_planner_look (const FwPlanner *self,
                      FwBitboard       bits,
                      FwChoice        *choice);

/* As fw_corner_player_play(). */
guint fw_planner_play (const FwPlanner *self,
                       FwBitboard      *after,
                       const FwRules   *rules,
                       guint64          seed,
                       guint            max_moves);

G_END_DECLS
