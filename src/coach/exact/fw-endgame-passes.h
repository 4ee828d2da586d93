/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-endgame-batch.h"
#include "coach/exact/fw-workers.h"

G_BEGIN_DECLS

/* The two passes of the solver, and what they share. */

/* Fewer boards than this take less time than waking a thread does. */
#define FW_BOARDS_PER_THREAD 1000

/* One solve. It owns none of its members. */
typedef struct
{
  FwEndgameTable       *table;
  const FwEndgameMoves *moves;
  FwWorkers            *workers;
  guint                 n_threads;
} FwEndgameJob;

/* Finds the boards that can be reached, from the start on. */
typedef struct _FwForwardPass FwForwardPass;

FwForwardPass *fw_forward_pass_new (const FwEndgameJob *job);

void fw_forward_pass_free (FwForwardPass *self);

/* Adds a layer to the table. Returns FALSE if no board is left to find. */
gboolean fw_forward_pass_step (FwForwardPass *self);

/* Works out the chances of those boards, from the last layer back. */
typedef struct _FwBackwardPass FwBackwardPass;

FwBackwardPass *fw_backward_pass_new (const FwEndgameJob *job);

void fw_backward_pass_free (FwBackwardPass *self);

/* Sets the chances of the layer @sum. Those of all later layers must have been set by this pass. */
void fw_backward_pass_step (FwBackwardPass *self,
                            guint           sum);

/* The threads that are worth waking for so many boards. */
static inline guint
fw_endgame_count_threads (guint n_boards)
{
  return n_boards / FW_BOARDS_PER_THREAD;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwForwardPass, fw_forward_pass_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwBackwardPass, fw_backward_pass_free)

G_END_DECLS
