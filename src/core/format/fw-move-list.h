/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-record.h"

G_BEGIN_DECLS

/* The moves of a game file, with their joins and listed tiles. */

void fw_move_list_write (const FwRecord *record,
                         GString        *out);

/* Appends the moves on @line to @record, which may have @length in all. */
gboolean fw_move_list_read_line (FwRecord   *record,
                                 const char *line,
                                 guint       length,
                                 GError    **error);

G_END_DECLS
