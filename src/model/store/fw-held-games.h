/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-id.h"

G_BEGIN_DECLS

/* The games that this program has open, by id, each with its file as this program last read or wrote it.
 * A file that differs from that has been changed by another program. */
typedef struct _FwHeldGames FwHeldGames;

FwHeldGames *fw_held_games_new (void);

void fw_held_games_free (FwHeldGames *self);

/* Keeps @game open as that of @id. With NULL it lets the game go, but still knows its file. */
void fw_held_games_set (FwHeldGames *self,
                        const FwId  *id,
                        FwGame      *game);

/* The open game of @id, or NULL. The table owns it. */
FwGame *fw_held_games_get (FwHeldGames *self,
                           const FwId  *id);

/* NULL for @contents changes nothing. */
void fw_held_games_set_known (FwHeldGames *self,
                              const FwId  *id,
                              GBytes      *contents);

/* The file of @id, or NULL. The table owns it. */
GBytes *fw_held_games_get_known (FwHeldGames *self,
                                 const FwId  *id);

/* Forgets the files of the games that were let go, unless @is_needed says otherwise of their id. */
void fw_held_games_prune (FwHeldGames *self,
                          gboolean (*is_needed) (const FwId *id, gpointer user_data),
                          gpointer user_data);

G_END_DECLS
