/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-id.h"

FwId
fw_id_new_random (void)
{
  FwId id;

  g_snprintf (id.text, sizeof id.text, "%08x%08x", g_random_int (), g_random_int ());

  return id;
}

gboolean
fw_id_parse (const char *text,
             const char *suffix,
             FwId       *id)
{
  if (text == NULL || strspn (text, "0123456789abcdef") != FW_ID_LENGTH ||
      !g_str_equal (text + FW_ID_LENGTH, suffix))
    return FALSE;

  g_strlcpy (id->text, text, sizeof id->text);
  return TRUE;
}
