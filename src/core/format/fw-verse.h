/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-record.h"

G_BEGIN_DECLS

/* The replays of 2048verse, as docs/replays.md describes them. */

/* The text of @bytes if they begin like such a replay, and else NULL. Free it with g_free(). */
char *fw_verse_decode (GBytes *bytes);

/* Reads that text. It refuses a record that is cut or illegal by its number, and the replays of
 * 2048next and 2048verse's older ones by the name of their format. */
FwRecord *fw_verse_read (const char *text,
                         GError    **error);

G_END_DECLS
