/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Where the programs' own files are: in the build tree that they run from, or else installed. */

/* Takes the system's locale and finds the translations. Call it first in main(). */
void fw_paths_init_locale (void);

/* The installed data file @name, such as "coach/corner.weights". In the build tree it is under
 * data/. Free the result with g_free(). */
char *fw_paths_get_data_file (const char *name);

/* The application's settings, also under a prefix that XDG_DATA_DIRS does not list. */
GSettings *fw_paths_open_settings (GError **error);

G_END_DECLS
