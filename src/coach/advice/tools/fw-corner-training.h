/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-value.h"

G_BEGIN_DECLS

/* Learns the corner coach's value from about @n_moves moves of its textbook player. The same
 * arguments give the same result. Free it with g_free(). */
FwCornerValue *fw_corner_training_run (FwModel model,
                                       guint64 seed,
                                       guint64 n_moves);

/* Teaches a practiced model, as it is read from its file, the last stretch before 32768. */
void fw_corner_training_refine (FwCornerValue *value,
                                guint64        seed,
                                guint64        n_moves);

G_END_DECLS
