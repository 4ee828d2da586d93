/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* FwSlot holds the game in progress for one kind and size, and the game that it replaced. It saves
 * them on a thread of its own as they change, and tries again when that fails.
 *
 * Signals: error-changed (), when saving begins to fail or works again. */
#define FW_TYPE_SLOT (fw_slot_get_type ())
G_DECLARE_FINAL_TYPE (FwSlot, fw_slot, FW, SLOT, GObject)

/* Loads the slot. What cannot be read is set aside, and @problem receives a message for the player,
 * which the caller frees. */
FwSlot *fw_slot_new (FwKind kind,
                     FwSize size,
                     char **problem);

/* The slot owns the game. NULL if none was ever begun. */
FwGame *fw_slot_get_game (FwSlot *self);

/* Makes @game the game in progress. The old one stays in the history. */
void fw_slot_replace (FwSlot *self,
                      FwGame *game);

/* Whether the game that was replaced can still be brought back. */
gboolean fw_slot_can_restore (FwSlot *self);

void fw_slot_restore (FwSlot *self);

/* Why the last save failed, or NULL. */
const GError *fw_slot_get_error (FwSlot *self);

/* Saves now, a running clock too, and returns when it is done. */
void fw_slot_flush (FwSlot *self);

G_END_DECLS
