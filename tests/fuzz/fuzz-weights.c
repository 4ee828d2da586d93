/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-network.h"
#include "coach/engine/fw-weights-format.h"

/* Coarse weights of zero, five bits each: eight of them fill five bytes. */
static const guint8 eight_zeros[] = { 0x84, 0x21, 0x08, 0x42, 0x10 };

int LLVMFuzzerTestOneInput (const guint8 *data,
                            size_t        size);

/* A fuzzer would never find the digest, nor get past 200 kB of coarse weights. So both are
 * supplied, and the input is the number of fine weights in one byte, then the rest of the bit
 * stream. */
static GBytes *
complete (const guint8 *data,
          size_t        size)
{
  FwWeightsHeader header = { "", GUINT32_TO_LE (FW_WEIGHTS_VERSION), 1, 1,
                             GUINT32_TO_LE (data[0]) };
  GByteArray     *file = g_byte_array_new ();
  guint8          digest[FW_WEIGHTS_DIGEST_SIZE];

  memcpy (header.magic, FW_WEIGHTS_MAGIC, sizeof header.magic);
  g_byte_array_append (file, (const guint8 *) &header, sizeof header);
  for (guint i = 0; i < (fw_weights_count_tables (FW_WEIGHTS_VERSION) << 16) / 8 - 1; i++)
    g_byte_array_append (file, eight_zeros, sizeof eight_zeros);

  g_byte_array_append (file, data + 1, size - 1);
  fw_weights_compute_digest (file->data, file->len, digest);
  g_byte_array_append (file, digest, sizeof digest);

  return g_byte_array_free_to_bytes (file);
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = size > 0 ? complete (data, size) : g_bytes_new (NULL, 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (FwNetwork) judge = fw_network_new (bytes, &error);
  const FwBitboard boards[] = { 0, 1, 0x0123456789abcdef, G_MAXUINT64 };
  int              sums[G_N_ELEMENTS (boards)];

  g_assert ((judge == NULL) != (error == NULL));

  if (judge != NULL)
    judge->sum (judge, boards, G_N_ELEMENTS (boards), (FwSize){ 4, 4 }, sums);

  return 0;
}
