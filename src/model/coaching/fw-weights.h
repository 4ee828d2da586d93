/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine-data.h"

G_BEGIN_DECLS

/* The network for boards of @size, or NULL if they need none. It is the same for every size: what a
 * size needs is loaded at the first call from any thread, and kept until the program ends. The
 * caller does not own it. If a file is missing or damaged, @error has a message for the player, and
 * the coach can go on with the result, be it NULL or not.
 *
 * FOURWAYS_WEIGHTS names a file to use for 3×3 and for the first stage of 4×4. */
FwEngineData *fw_weights_get (FwSize   size,
                              GError **error);

/* Tells the player of such an @error, once in a process. It may be NULL. */
void fw_weights_tell (const GError *error);

G_END_DECLS
