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

/* Reads an id that is followed by @suffix alone. */
gboolean fw_id_parse (const char *text,
                      const char *suffix,
                      FwId       *id);

static inline gboolean
fw_id_is_set (const FwId *id)
{
  return id->text[0] != '\0';
}

static inline gboolean
fw_id_equal (const FwId *a,
             const FwId *b)
{
  return g_str_equal (a->text, b->text);
}

G_END_DECLS
