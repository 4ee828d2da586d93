/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-progress.h"

G_BEGIN_DECLS

/* The progress in the player's data folder. These calls block, and any thread may make them. A damaged
 * file is set aside and counts as empty; @notice then receives a message for the player, which the
 * caller frees. One that cannot be read, or is a later release's, is left alone, and they fail. */

FwProgress *fw_progress_file_load (char   **notice,
                                   GError **error);

/* Writes @changes into the file, and keeps whatever another process has put there. @known stands in
 * for what the file has lost. */
gboolean fw_progress_file_save (const FwProgress *known,
                                const FwProgress *changes,
                                char            **notice,
                                GError          **error);

G_END_DECLS
