/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/store/fw-id.h"

G_BEGIN_DECLS

/* The files of the player's data folder, $XDG_DATA_HOME/fourways, which docs/file-format.md
 * describes. These calls block and keep no state, so any thread may make them. */

/* The file of that @name, or the folder itself for NULL. The caller owns what these return. */
GFile *fw_data_folder_get_file (const char *name);

GFile *fw_data_folder_get_game (const FwId *id);

char *fw_data_folder_get_game_path (const FwId *id);

/* Makes the folder that is to hold @file. */
gboolean fw_data_folder_prepare (GFile   *file,
                                 GError **error);

/* Replaces @file atomically. */
gboolean fw_data_folder_write (GFile   *file,
                               GBytes  *contents,
                               GError **error);

/* Moves @file, untouched, out of the way, and returns its new place. */
GFile *fw_data_folder_set_aside (GFile   *file,
                                 GError **error);

G_END_DECLS
