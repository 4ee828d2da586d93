/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-held-games.h"
#include "model/store/fw-write.h"

G_BEGIN_DECLS

/* FwStore is everything that is stored about the player: the game files and player.db.
 *
 * The main thread works on a copy of the database in memory. A change takes effect there at once, and a
 * thread soon makes the same change to what is on the disk by then. So nobody waits for a write, and two
 * windows lose nothing. What cannot be written is kept, and tried again.
 *
 * Properties: error, which is why saving fails, or NULL.
 * Signals:
 *   reloaded ()                the database has changes from elsewhere, or the store has become ready
 *   scanned (gboolean)         a scan has ended, and has changed the index or not
 *   edited ()                  the player has deleted a game, or brought one back
 *   renamed (const FwId[2])    a game has a new id, because another program took the file of the old */
#define FW_TYPE_STORE (fw_store_get_type ())
G_DECLARE_FINAL_TYPE (FwStore, fw_store, FW, STORE, GObject)

/* Gathers fast moves into one write, and leaves most of the promised half second to the disk. */
#define FW_STORE_DELAY_MS 150

/* @settings are read only for an upgrade. Dropping the last reference saves what is left. */
FwStore *fw_store_new (GSettings *settings);

/* It is not while the data folder is being upgraded or mended, and its database is then empty. */
gboolean fw_store_is_ready (FwStore *self);

/* The store owns it, and saves whatever fw_database_run() does to it. The large tables, `games`,
 * `starts` and `undone`, are not copied: what is on the disk is under `stored`. */
FwDatabase *fw_store_get_database (FwStore *self);

/* For fw_index_list(). The store owns it. */
const char *fw_store_get_uri (FwStore *self);

/* Takes in what other programs have stored meanwhile. */
void fw_store_catch_up (FwStore *self);

/* Takes @write, in place of any that waits for the same file, and makes it within @delay_ms. */
void fw_store_write (FwStore *self,
                     FwWrite *write,
                     guint    delay_ms);

/* The FwWrite that have yet to reach the disk, the latest last. The caller owns the array alone. */
GPtrArray *fw_store_list_writes (FwStore *self);

/* The latest of those for the game of @id, or NULL. */
const FwWrite *fw_store_find_write (FwStore    *self,
                                    const FwId *id);

/* The store owns the table. It keeps what it knows of a file while a write to it is on its way. */
FwHeldGames *fw_store_get_held (FwStore *self);

/* Makes the index follow the game files. */
void fw_store_scan (FwStore *self);

gboolean fw_store_is_scanning (FwStore *self);

/* The game files that the latest scan could not read. */
guint fw_store_get_n_unreadable (FwStore *self);

/* Has the database checked, and mended if it is damaged. */
void fw_store_check (FwStore *self);

const GError *fw_store_get_error (FwStore *self);

/* Whether anything that the player has earned, apart from games, has yet to reach the disk. */
gboolean fw_store_has_unsaved_progress (FwStore *self);

/* Saves at once, and calls @callback when that has ended, well or not. */
void fw_store_save_async (FwStore            *self,
                          GCancellable       *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer            user_data);

/* Returns FALSE if it was cancelled. */
gboolean fw_store_save_finish (GAsyncResult *result);

/* The same, but it blocks. The store is ready afterwards. */
void fw_store_flush (FwStore *self);

/* Saves and scans, and blocks until both are done. */
void fw_store_flush_and_scan (FwStore *self);

G_END_DECLS
