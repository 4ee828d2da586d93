/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The name of a game in the data folder. */

#define FW_ID_LENGTH 16

/* Sixteen hexadecimal digits, or empty for none. */
typedef struct
{
  char text[FW_ID_LENGTH + 1];
} FwId;

FwId fw_id_new_random (void);

/* The same for equal files, so that opening or importing one twice adds nothing. */
FwId fw_id_new_for_contents (GBytes *contents);

/* Reads an id that is followed by @suffix alone. */
gboolean fw_id_parse (const char *text,
                      const char *suffix,
                      FwId       *id);

/* The other of a pair. A finished game and the line that was played on from it have such ids, which
 * is all that ties them: so both stay files that the first release can read. */
FwId fw_id_get_partner (const FwId *id);

static inline gboolean
fw_id_equal (const FwId *a,
             const FwId *b)
{
  return g_str_equal (a->text, b->text);
}

G_END_DECLS
