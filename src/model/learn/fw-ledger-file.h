/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-ledger.h"

G_BEGIN_DECLS

/* The ledger in the player's data folder. These calls block, and any thread may make them. A damaged
 * file is set aside and counts as empty; @notice then receives a message for the player, which the
 * caller frees. One that cannot be read, or is a later release's, is left alone, and they fail. */

FwLedger *fw_ledger_file_load (char   **notice,
                               GError **error);

/* Writes @changes into the file, and keeps whatever another process has put there. @known stands in
 * for what the file has lost. */
gboolean fw_ledger_file_save (const FwLedger *known,
                              const FwLedger *changes,
                              char          **notice,
                              GError        **error);

G_END_DECLS
