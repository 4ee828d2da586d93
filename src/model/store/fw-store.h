/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-record.h"
#include "model/store/fw-id.h"

G_BEGIN_DECLS

/* The player's data folder, $XDG_DATA_HOME/fourways, as docs/file-format.md describes it.
 * These calls block and keep no state, so any thread may make them. */

/* A game's file, as one process knows it. */
typedef struct
{
  FwId    id;
  GBytes *known; /* the file as this process last read or wrote it, or NULL */
} FwSave;

/* The caller owns the GFiles that these return. @name may have folders in it. */
GFile *fw_store_get_file (const char *name);

GFile *fw_store_get_games_folder (void);

GFile *fw_store_get_game_file (const FwId *id);

/* Replaces @file atomically, and makes its folder if need be. */
gboolean fw_store_write (GFile   *file,
                         GBytes  *contents,
                         GError **error);

/* The same without waiting for the disk, and only if there is no such file; @added tells which.
 * A power cut in the next seconds may lose it, so this is for what can be made again. */
gboolean fw_store_add (GFile    *file,
                       GBytes   *contents,
                       gboolean *added,
                       GError  **error);

/* Moves @file, untouched, out of the way, and returns its new place. */
GFile *fw_store_set_aside (GFile   *file,
                           GError **error);

/* Shuts other threads and processes out until it is freed, so that two cannot take one file.
 * It fails if another holds it for a second. A game in play is written only with it held. */
typedef struct _FwStoreLock FwStoreLock;

FwStoreLock *fw_store_lock (GError **error);

void fw_store_unlock (FwStoreLock *lock);

/* Whether another process has written to the file of @save, and changed more than the time. */
gboolean fw_store_is_taken (const FwSave *save);

/* Writes atomically. If the file is taken, @save gets a new id, so that both games survive. */
gboolean fw_store_write_game (FwSave  *save,
                              GBytes  *contents,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwStoreLock, fw_store_unlock)

G_END_DECLS
