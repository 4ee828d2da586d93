/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Makes something of the contents of a file, and may keep a reference to them. */
typedef gpointer (*FwEngineFileReader) (GBytes *bytes, GError **error);

/* Maps the file at @path, and returns what @read makes of it. After that only the parts in use take
 * memory. The message of @error names the file. */
gpointer fw_engine_file_open (const char        *path,
                              FwEngineFileReader read,
                              GError           **error);

G_END_DECLS
