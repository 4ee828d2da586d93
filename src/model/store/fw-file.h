/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Reading any file, and naming it in errors. */

/* The file that a command line names, relative to @cwd, or to the working directory if that is
 * NULL. Unlike GIO, it does not take a name such as "game-12:30" for a URI. */
GFile *fw_file_new_for_argument (const char *argument,
                                 const char *cwd);

/* The contents of @file. One past FW_MAX_FILE_SIZE is refused before it is read. */
GBytes *fw_file_read (GFile   *file,
                      GError **error);

/* Puts the name of @file before the message of @error, and returns FALSE. */
gboolean fw_file_blame (GFile   *file,
                        GError **error);

/* The message of @error without the name that fw_file_blame() put there. */
const char *fw_file_get_cause (GFile        *file,
                               const GError *error);

/* Sets @error for @file from the errno value @code, and returns FALSE. */
gboolean fw_file_fail (GFile   *file,
                       int      code,
                       GError **error);

G_END_DECLS
