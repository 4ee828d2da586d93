/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-network.h"

G_BEGIN_DECLS

/* The network for boards of @size, or NULL if they need none. It is read at the first call from any
 * thread and kept until the program ends; the caller does not own it. If the file is missing or
 * damaged, @error has a message for the player, and the coach can go on without a network. */
FwNetwork *fw_weights_get (FwSize   size,
                           GError **error);

G_END_DECLS
