/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* What is known of a game beyond its file.
 *
 * A finished game never changes. If the player undoes out of it, a new game continues it. The two are
 * *lines* of one *family*, which has the id of one of them, and counts as one game. */

/* The id of its family, which is @id itself for a game without other lines. */
FwId fw_game_notes_get_family (FwDatabase *database,
                               const FwId *id);

void fw_game_notes_add_line (FwDatabase *database,
                             const FwId *id,
                             const FwId *continued);

/* The moves of a maze that were undone and then cut off count in its result. Their number is
 * kept when the file is written. */
void fw_game_notes_keep_forgotten (FwDatabase     *database,
                                   const FwId     *id,
                                   const FwRecord *record);

void fw_game_notes_drop_forgotten (FwDatabase *database,
                                   const FwId *id);

/* Gives them back to @game. It takes the store's database. */
void fw_game_notes_restore_forgotten (FwDatabase *database,
                                      const FwId *id,
                                      FwGame     *game);

/* The same for a game that a scan is about to index. Returns FALSE if it may have some whose number
 * was not kept. */
gboolean fw_game_notes_complete_found (FwDatabase *database,
                                       const FwId *id,
                                       FwGame     *game);

G_END_DECLS
