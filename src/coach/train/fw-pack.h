/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/train/fw-learner.h"

G_BEGIN_DECLS

/* Makes a weights file of the coarse weights and of as many of the most telling fine ones as fit
 * in @max_size bytes. @horizon is the one that @learner was trained with. */
GBytes *fw_pack (const FwLearner *learner,
                 guint            horizon,
                 gsize            max_size);

G_END_DECLS
