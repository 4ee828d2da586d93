/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-save-slot.h"

G_BEGIN_DECLS

/* FwSaveSlots is every slot that a session has opened, and answers for them together.
 *
 * Signals:
 *   loaded ()                a large slot has been read
 *   deleted ()               a game was deleted, and a slot may have lost it
 *   problem (const char *)   a saved game could not be opened
 *   error-changed ()         saving has begun to fail, or works again */
#define FW_TYPE_SAVE_SLOTS (fw_save_slots_get_type ())
G_DECLARE_FINAL_TYPE (FwSaveSlots, fw_save_slots, FW, SAVE_SLOTS, GObject)

FwSaveSlots *fw_save_slots_new (void);

/* The slot for the kind and size of @rules, or the side game's if that is NULL. It is loaded at
 * first use. A large one is loaded on a thread, and is NULL until then. */
FwSaveSlot *fw_save_slots_open (FwSaveSlots   *self,
                                const FwRules *rules);

/* The side game's slot without its game, which goes to the history if it was played. */
FwSaveSlot *fw_save_slots_clear_side (FwSaveSlots *self);

/* As fw_save_slot_list_games(). The caller owns the array. */
GPtrArray *fw_save_slots_list_games (FwSaveSlots *self,
                                     gboolean     only_unsaved);

/* Whether the maze of @setup has been attempted, now or ever. */
gboolean fw_save_slots_have_attempt (FwSaveSlots   *self,
                                     const FwSetup *setup);

void fw_save_slots_note_deletion (FwSaveSlots *self,
                                  const FwId  *id);

/* Makes @slot sparing, and no other. It may be NULL. */
void fw_save_slots_set_sparing (FwSaveSlots *self,
                                FwSaveSlot  *slot);

/* Why saving fails, or NULL while it works. */
const char *fw_save_slots_get_error (FwSaveSlots *self);

/* Tries at once to save all, and calls @callback when every slot has, well or not. */
void fw_save_slots_save_async (FwSaveSlots        *self,
                               GCancellable       *cancellable,
                               GAsyncReadyCallback callback,
                               gpointer            user_data);

/* Returns FALSE if it was cancelled. */
gboolean fw_save_slots_save_finish (GAsyncResult *result);

/* The same, but it blocks. Call it before dropping the slots. */
void fw_save_slots_flush (FwSaveSlots *self);

G_END_DECLS
