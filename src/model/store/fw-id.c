/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-id.h"

/* Any constant would do that no two ids made by counting differ by. It never changes. */
#define PARTNER_MASK G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

FwId
fw_id_new_random (void)
{
  FwId id;

  g_snprintf (id.text, sizeof id.text, "%08x%08x", g_random_int (), g_random_int ());

  return id;
}

FwId
fw_id_new_for_contents (GBytes *contents)
{
  g_autofree char *checksum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, contents);
  FwId             id;

  g_strlcpy (id.text, checksum, sizeof id.text);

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

FwId
fw_id_get_partner (const FwId *id)
{
  FwId partner;

  g_snprintf (partner.text, sizeof partner.text, "%016" G_GINT64_MODIFIER "x",
              g_ascii_strtoull (id->text, NULL, 16) ^ PARTNER_MASK);

  return partner;
}
