/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-record.h"

G_BEGIN_DECLS

/* The .fourways format, as docs/file-format.md specifies it. */

/* The version that is written. Every earlier one is read too. */
#define FW_FORMAT_VERSION 2
#define FW_MAX_FILE_SIZE (32 << 20)

GBytes *fw_format_write (const FwRecord *record);

/* The same for a file. It fails if @record is past a limit at which reading would refuse it. */
GBytes *fw_format_write_checked (const FwRecord *record,
                                 GError        **error);

/* Whether @bytes begin like one of our files or like a replay, rather than any other text. */
gboolean fw_format_recognizes (GBytes *bytes);

/* Reads a game file: ours, GNOME 2048's, or a replay of 2048verse. It checks the form alone: whether
 * each move is legal shows when the record is replayed. */
FwRecord *fw_format_read (GBytes  *bytes,
                          GError **error);

G_END_DECLS
