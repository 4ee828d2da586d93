/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-size.h"

G_BEGIN_DECLS

/* The trained judge of 3×3 and 4×4 boards. It never changes, so threads may share it. */
typedef struct _FwNetwork FwNetwork;

/* Other sizes make no use of a network, so there is no need to load one for them. */
static inline gboolean
fw_network_knows_size (FwSize size)
{
  return size.cols == size.rows && (size.cols == 3 || size.cols == 4);
}

/* Reads a weights file, and keeps no reference to @bytes. Damaged data is refused. */
FwNetwork *fw_network_new (GBytes  *bytes,
                           GError **error);

FwNetwork *fw_network_ref (FwNetwork *self);

void fw_network_unref (FwNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwNetwork, fw_network_unref)

G_END_DECLS
