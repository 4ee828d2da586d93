/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-record.h"

G_BEGIN_DECLS

/* The player's data folder, $XDG_DATA_HOME/fourways:
 *
 *   games/ID.fourways   every game, in progress or not
 *   current/2048-4x4    for each game and size, the ids of the game in progress and the one before
 *   set-aside/          files that could not be read
 *
 * These calls block and keep no state, so any thread may make them. */

#define FW_ID_LENGTH 16

/* Sixteen hexadecimal digits, or empty for none. */
typedef struct
{
  char text[FW_ID_LENGTH + 1];
} FwId;

/* A game's place in the store, as one process knows it. */
typedef struct
{
  FwId    id;
  GBytes *known; /* the file as this process last read or wrote it, or NULL */
} FwSave;

FwId fw_id_new_random (void);

/* The same for equal files, so that opening or importing one twice adds nothing. */
FwId fw_id_new_for_contents (GBytes *contents);

/* Reads an id that is followed by @suffix alone. */
gboolean fw_id_parse (const char *text,
                      const char *suffix,
                      FwId       *id);

/* The caller owns the GFiles that these return. */
GFile *fw_store_get_games_folder (void);

GFile *fw_store_get_game_file (const FwId *id);

GFile *fw_store_get_slot_file (FwKind kind,
                               FwSize size);

/* Reads the contents of a slot file. @previous may come back empty. */
gboolean fw_store_parse_slot (GBytes  *contents,
                              FwId    *current,
                              FwId    *previous,
                              GError **error);

/* Fails with G_IO_ERROR_NOT_FOUND if the slot was never written. */
gboolean fw_store_read_slot (GFile   *slot,
                             FwId    *current,
                             FwId    *previous,
                             GError **error);

/* The ids of all games in progress, as a set of strings that the caller owns. */
GHashTable *fw_store_list_current (void);

/* Moves @file, untouched, out of the way, and returns its new place. */
GFile *fw_store_set_aside (GFile   *file,
                           GError **error);

/* Shuts other threads and processes out until it is freed. Every call below needs it held. */
typedef struct _FwStoreLock FwStoreLock;

FwStoreLock *fw_store_lock (GError **error);

void fw_store_unlock (FwStoreLock *lock);

gboolean fw_store_write_slot (GFile      *slot,
                              const FwId *current,
                              const FwId *previous,
                              GError    **error);

/* Whether another process has written to the file of @save, and changed more than the time. */
gboolean fw_store_is_taken (const FwSave *save);

/* Writes atomically. If the file is taken, @save gets a new id, so that both games survive. */
gboolean fw_store_write_game (FwSave  *save,
                              GBytes  *contents,
                              GError **error);

/* Writes a game under @id unless there is one. @added tells which. The file may be lost to a power
 * cut in the next seconds, so this is for games of which the original still exists. */
gboolean fw_store_add_game (const FwId *id,
                            GBytes     *contents,
                            gboolean   *added,
                            GError    **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwStoreLock, fw_store_unlock)

G_END_DECLS
