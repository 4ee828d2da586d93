/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-size.h"

G_BEGIN_DECLS

/* The trained networks and the books of all sizes. Each is loaded when a board first needs it and
 * then never changes, so threads may share the data. */
typedef struct _FwEngineData FwEngineData;

/* Other sizes make no use of the data, so there is no need to load it for them. */
static inline gboolean
fw_engine_data_knows_size (FwSize size)
{
  return MAX (size.cols, size.rows) <= 4 && fw_size_get_cells (size) >= 8;
}

/* The books and the images of networks that are in @folder. Nothing is read yet. Unless it is NULL,
 * @weights is a weights file to use for 3×3 and for the first stage of 4×4 instead. */
FwEngineData *fw_engine_data_open (const char *folder,
                                   const char *weights);

/* The data of one weights file, for 3×3 and the first stage of 4×4. Damaged data is refused. */
FwEngineData *fw_engine_data_new (GBytes  *bytes,
                                  GError **error);

/* Loads what boards of @size need, and returns whether they can be judged. @error tells of a file
 * that is missing or damaged, even of a book or the late stage, which play can do without. */
gboolean fw_engine_data_load (FwEngineData *self,
                              FwSize        size,
                              GError      **error);

FwEngineData *fw_engine_data_ref (FwEngineData *self);

void fw_engine_data_unref (FwEngineData *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwEngineData, fw_engine_data_unref)

G_END_DECLS
