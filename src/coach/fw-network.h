/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The trained judge of 3×3 and 4×4 boards. It never changes, so threads may share it. */
typedef struct _FwNetwork FwNetwork;

/* Reads a weights file, and keeps no reference to @bytes. Damaged data is refused. */
FwNetwork *fw_network_new (GBytes  *bytes,
                           GError **error);

FwNetwork *fw_network_ref (FwNetwork *self);

void fw_network_unref (FwNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwNetwork, fw_network_unref)

G_END_DECLS
