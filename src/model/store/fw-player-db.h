/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The file player.db: making it, checking it, backing it up and rebuilding it. These calls block. */

/* For opening it where it exists. Free it with g_free(). */
char *fw_player_db_get_uri (void);

/* Opens it for writing. A missing one is made, from the backup or else from what earlier releases left,
 * for which @old_settings are those of fw_upgrade_read_settings(). One that is damaged is set aside
 * first; if it @is_suspect, all of it is checked for that. @notice then receives a message for the
 * player, which the caller frees. One from a later release is left alone, and it fails. */
FwDatabase *fw_player_db_open (GVariant *old_settings,
                               gboolean  is_suspect,
                               char    **notice,
                               GError  **error);

/* Makes a database at @uri, in memory, as a missing player.db would be made. */
FwDatabase *fw_player_db_open_stand_in (const char *uri,
                                        GVariant   *old_settings);

/* Whether the backup is missing, or more than an hour old. */
gboolean fw_player_db_needs_backup (void);

/* Fails with FW_ERROR_INVALID, and keeps the old backup, if player.db is damaged. */
gboolean fw_player_db_back_up (GError **error);

G_END_DECLS
