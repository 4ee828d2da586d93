/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-tuples.h"

G_BEGIN_DECLS

/* Makes the image of the weights file @packed, with the fine weights of the tables from @first to
 * @last. Returns NULL if the file is damaged. */
GBytes *fw_unpack (GBytes *packed,
                   FwTable first,
                   FwTable last);

G_END_DECLS
