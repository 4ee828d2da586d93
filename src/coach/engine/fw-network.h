/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-size.h"

G_BEGIN_DECLS

/* The trained judges and the books of all sizes. Each is loaded when a board first needs it and
 * then never changes, so threads may share a network. */
typedef struct _FwNetwork FwNetwork;

/* Other sizes make no use of a network, so there is no need to load one for them. */
static inline gboolean
fw_network_knows_size (FwSize size)
{
  return MAX (size.cols, size.rows) <= 4 && fw_size_get_cells (size) >= 8;
}

/* The books and the images of judges that are in @folder. Nothing is read yet. Unless it is NULL,
 * @weights is a weights file to use for 3×3 and for the first stage of 4×4 instead. */
FwNetwork *fw_network_open (const char *folder,
                            const char *weights);

/* A network of one weights file, for 3×3 and the first stage of 4×4. Damaged data is refused. */
FwNetwork *fw_network_new (GBytes  *bytes,
                           GError **error);

/* Loads what boards of @size need, and returns whether they can be judged. @error tells of a file
 * that is missing or damaged, even of a book or the second stage, which play can do without. */
gboolean fw_network_load (FwNetwork *self,
                          FwSize     size,
                          GError   **error);

FwNetwork *fw_network_ref (FwNetwork *self);

void fw_network_unref (FwNetwork *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwNetwork, fw_network_unref)

G_END_DECLS
