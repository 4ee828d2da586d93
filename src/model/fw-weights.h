/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-network.h"

G_BEGIN_DECLS

/* The coach's network, read at the first call from any thread and kept until the program ends; the
 * caller does not own it. If the file is missing or damaged, every call returns NULL with a message
 * for the player, and the coach can go on without a network. */
FwNetwork *fw_weights_get (GError **error);

G_END_DECLS
