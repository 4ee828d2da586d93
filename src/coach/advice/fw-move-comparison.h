/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"
#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* The length of the rollouts that weigh a move. By then most games that it dooms are lost, and the
 * outlook stands for the rest. */
#define FW_MOVE_COMPARISON_MOVES 40

/* A played move against a better one, both played out many times with the same luck. */
typedef struct
{
  FwEngine      *engine;
  const FwTurn  *turn;
  FwDirection    best;
  const FwRules *rules;
  guint64        seed;

  /* Told of the moves of each pair of rollouts. Returning FALSE makes the trial void. */
  gboolean (*spend) (guint n_moves, gpointer user_data);
  gpointer user_data;
} FwMoveComparison;

/* Measures the @loss of the played move, and returns the worst grade that is beyond doubt. */
FwGrade fw_move_comparison_weigh (const FwMoveComparison *comparison,
                                  double                 *loss);

/* Fills in all of @reason but its turn, with the nearest difference that is beyond doubt, or else
 * with the long run. Returns FALSE if no difference shows at all. */
gboolean fw_move_comparison_explain (const FwMoveComparison *comparison,
                                     FwReason               *reason);

G_END_DECLS
