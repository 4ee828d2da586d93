/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-save-job.h"

G_BEGIN_DECLS

/* A game in play and its files: what they hold, and what they still lack. It writes nothing itself.
 */
typedef struct _FwSavedGame FwSavedGame;

/* The writes that fw_saved_game_plan() adds. */
#define FW_SAVED_GAME_N_FILES 2

/* For a game that is not stored yet. Keeps a reference to @game. */
FwSavedGame *fw_saved_game_new (FwGame *game);

/* It blocks, and any thread may call it. */
FwSavedGame *fw_saved_game_load (const FwSlotEntry *entry,
                                 GError           **error);

void fw_saved_game_free (FwSavedGame *self);

FwGame *fw_saved_game_get_game (FwSavedGame *self);

/* The moves by which it has grown since it was made or loaded. */
guint fw_saved_game_get_growth (FwSavedGame *self);

/* Call it when the game has emitted `changed`. */
void fw_saved_game_note_change (FwSavedGame *self);

/* Call it when the game's time is worth saving. */
void fw_saved_game_note_clock (FwSavedGame *self);

/* The player has deleted the file of @id, so it must not be written again unless play goes on.
 * Returns whether that was the file of the game as it stands. */
gboolean fw_saved_game_note_deletion (FwSavedGame *self,
                                      const FwId  *id);

/* Whether it has a move, or any other change but time, that is not on the disk. */
gboolean fw_saved_game_has_unsaved_moves (FwSavedGame *self);

/* Appends to @writes what its files need. A game without @roles is leaving its slot. */
void fw_saved_game_plan (FwSavedGame *self,
                         guint        roles,
                         GArray      *writes);

/* Takes in what became of those @writes. Returns whether nothing has changed since. */
gboolean fw_saved_game_review (FwSavedGame   *self,
                               const FwWrite *writes,
                               gboolean       succeeded);

G_END_DECLS
