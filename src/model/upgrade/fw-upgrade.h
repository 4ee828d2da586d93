/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The way from the data folders and settings of releases 1 and 2. No other module knows of them.
 * Nothing of theirs is changed or deleted. */

/* What fw_upgrade_folder() needs of @settings, as a floating value that any thread may read. */
GVariant *fw_upgrade_read_settings (GSettings *settings);

/* Puts all that they left into the new @database, within the caller's transaction. It fails if a file
 * cannot be read just now. If one is damaged, its sound lines are taken, and @notice, unless it is set
 * already, receives a message for the player. */
gboolean fw_upgrade_folder (FwDatabase *database,
                            GVariant   *old_settings,
                            char      **notice,
                            GError    **error);

/* Whoever played mazes before there were styles keeps the classic one, and with it their records. */
void fw_upgrade_settings (GSettings *settings);

G_END_DECLS
