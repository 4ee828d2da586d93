/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-network.h"
#include "coach/train/fw-trainer.h"

G_BEGIN_DECLS

/* Gives each weight of @trainer that has not learnt yet the value that @first has for the same
 * cells, with the largest tiles halved. */
void fw_handover_copy_weights (const FwNetwork *first,
                               FwTrainer       *trainer);

/* @n_boards of FwBitboard on which the second stage takes over, from games that @first plays.
 * Free the result with g_array_unref(). Returns NULL if @first is too weak to get there. */
GArray *fw_handover_collect_boards (const FwNetwork *first,
                                    guint64          seed,
                                    guint            n_boards);

G_END_DECLS
