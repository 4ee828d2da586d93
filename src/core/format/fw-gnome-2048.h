/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-record.h"

G_BEGIN_DECLS

/* The files of GNOME 2048. Each function takes text from fw_text_decode(); the readers cut it up.
 */

gboolean fw_gnome_2048_is_game (const char *text);

/* Reads a `saved` file: "ROWS COLS", the rows, the score. */
FwRecord *fw_gnome_2048_read_game (char    *text,
                                   GError **error);

/* Reads the scores for @size, a line each: "score[#extra] unixtime [name]". It appends an FwRecord to
 * @records for each sound line, and fails if there is a bad one, of which @error names the first. */
gboolean fw_gnome_2048_read_scores (char      *text,
                                    FwSize     size,
                                    GPtrArray *records,
                                    GError   **error);

G_END_DECLS
