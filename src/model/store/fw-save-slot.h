/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* FwSaveSlot holds the game in progress for one kind and size, and the game that it replaced. It saves
 * them on a thread of its own as they change, and tries again when that fails.
 *
 * Signals: error-changed (), when saving begins to fail or works again. */
#define FW_TYPE_SAVE_SLOT (fw_save_slot_get_type ())
G_DECLARE_FINAL_TYPE (FwSaveSlot, fw_save_slot, FW, SAVE_SLOT, GObject)

/* Loads the slot. What cannot be read is set aside, and @problem receives a message for the player,
 * which the caller frees. */
FwSaveSlot *fw_save_slot_new (FwKind kind,
                              FwSize size,
                              char **problem);

/* The slot owns the game. NULL if none was ever begun. */
FwGame *fw_save_slot_get_game (FwSaveSlot *self);

/* Makes @game the game in progress. The old one stays in the history. */
void fw_save_slot_replace (FwSaveSlot *self,
                           FwGame     *game);

/* Whether the game that was replaced can still be brought back. */
gboolean fw_save_slot_can_restore (FwSaveSlot *self);

void fw_save_slot_restore (FwSaveSlot *self);

/* Why the last save failed, or NULL. */
const GError *fw_save_slot_get_error (FwSaveSlot *self);

/* Saves now, a running clock too, and returns when it is done. */
void fw_save_slot_flush (FwSaveSlot *self);

G_END_DECLS
