/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The text of the file @name in the data folder. It is empty if there is no such file, or no text. */
char *fw_upgrade_read_text (const char *name,
                            GError    **error);

/* Takes in the files `journey` and `learning`, as fw_upgrade_folder() says. */
gboolean fw_upgrade_progress (FwDatabase *database,
                              char      **notice,
                              GError    **error);

G_END_DECLS
