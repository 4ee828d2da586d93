/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/advice/fw-corner-value.h"

#define SUM_SIZE 16

int LLVMFuzzerTestOneInput (const guint8 *data,
                            size_t        size);

/* A fuzzer would never find the length or the sum, so the input is laid over the start of a sound
 * file and the sum is put right. */
static GBytes *
complete (const guint8 *data,
          size_t        size)
{
  g_autofree FwCornerValue *zeros = fw_corner_value_new_blank (FW_MODEL_TEXTBOOK);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize   length;
  guint8 *file = g_bytes_unref_to_data (fw_corner_value_to_bytes (zeros), &length);
  gsize   sum_size = SUM_SIZE;

  if (size > 0)
    memcpy (file, data, MIN (size, length));

  g_checksum_update (checksum, file, length - SUM_SIZE);
  g_checksum_get_digest (checksum, file + length - SUM_SIZE, &sum_size);

  return g_bytes_new_take (file, length);
}

static void
read_data (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autofree FwCornerValue *value = fw_corner_value_new (FW_MODEL_TEXTBOOK, bytes, &error);

  g_assert ((value == NULL) != (error == NULL));

  if (value != NULL)
    {
      double chance =
          fw_corner_value_to_chance (value, fw_odds_to_value (fw_corner_value_get_odds (value, 0)));

      g_assert (chance >= 0 && chance <= 1);
    }

  g_bytes_unref (bytes);
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  read_data (g_bytes_new (data, size));
  read_data (complete (data, size));

  return 0;
}
