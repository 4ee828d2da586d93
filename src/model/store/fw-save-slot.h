/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-slot-file.h"

G_BEGIN_DECLS

/* FwSaveSlot holds the game in progress for one kind and size, or the side game, and saves it on a
 * thread as it changes.
 *
 * Signals: saved (), whenever an attempt to save has ended, well or not. */
#define FW_TYPE_SAVE_SLOT (fw_save_slot_get_type ())
G_DECLARE_FINAL_TYPE (FwSaveSlot, fw_save_slot, FW, SAVE_SLOT, GObject)

/* An empty slot for the kind and size of @rules, or for the side game if that is NULL. */
FwSaveSlot *fw_save_slot_new (const FwRules *rules);

/* Whether loading would take long enough to be felt. */
gboolean fw_save_slot_is_large (FwSaveSlot *self);

/* Reads the games of a new slot. It blocks, and any thread may call it while no other uses the slot.
 * If a game cannot be opened, it returns a message for the player, which the caller frees. */
char *fw_save_slot_load (FwSaveSlot *self);

/* The slot owns the game. NULL if none has that role. */
FwGame *fw_save_slot_get_game (FwSaveSlot *self,
                               FwRole      role);

/* Makes @game, which may be the slot's already, the one in progress. The old one becomes the previous
 * game, or goes to the history. */
void fw_save_slot_replace (FwSaveSlot *self,
                           FwGame     *game);

/* Makes the previous game, if any, the one in progress. The old one goes to the history. */
void fw_save_slot_restore (FwSaveSlot *self);

/* Appends every game that the slot holds to @games, or only those with moves that are not saved. */
void fw_save_slot_list_games (FwSaveSlot *self,
                              gboolean    only_unsaved,
                              GPtrArray  *games);

/* The player has deleted the game of @id from the history. */
void fw_save_slot_note_deletion (FwSaveSlot *self,
                                 const FwId *id);

/* While the coach plays, saves are few, and the fewer the longer the game. */
void fw_save_slot_set_sparing (FwSaveSlot *self,
                               gboolean    sparing);

/* Why the last save failed, or NULL. */
const GError *fw_save_slot_get_error (FwSaveSlot *self);

/* Begins to save, a running clock too, without the usual delay. */
void fw_save_slot_hurry (FwSaveSlot *self);

/* Whether that is still under way. */
gboolean fw_save_slot_is_hurrying (FwSaveSlot *self);

/* Saves in the same way, and returns when it is done. Call it before dropping the slot. */
void fw_save_slot_flush (FwSaveSlot *self);

G_END_DECLS
