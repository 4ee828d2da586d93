/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-store.h"

G_BEGIN_DECLS

typedef struct
{
  guint n_found; /* games and scores that could be read */
  guint n_added; /* those that were not in the history yet */
} FwImport;

/* Adds GNOME 2048's saved game and scores to the history, on a thread. It reads @folder, or the
 * usual places if that is NULL, and never changes them. */
void fw_import_async (FwStore            *store,
                      GFile              *folder,
                      GAsyncReadyCallback callback,
                      gpointer            user_data);

/* A bad file or line does not stop the others: @error names the first, and @import is set either way. */
gboolean fw_import_finish (GAsyncResult *result,
                           FwImport     *import,
                           GError      **error);

G_END_DECLS
