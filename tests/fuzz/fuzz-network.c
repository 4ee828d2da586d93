/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-network.h"

int LLVMFuzzerTestOneInput (const guint8 *data,
                            size_t        size);

/* A fuzzer would never find the size or the checksum of an image. So a sound one of two pages is
 * supplied, and the input is a list of changes to it: two bytes of offset, then the new byte. The
 * offsets cover the header, the directory and the pages. */
static GBytes *
complete (const guint8 *data,
          size_t        size)
{
  FwImageHeader header = { .horizon = 1, .scale = 1, .n_pages = 2, .n_weights = FW_N_COARSE + 40 };
  gsize         length = fw_image_get_size (&header);
  guint8       *image = g_malloc0 (length);

  memcpy (header.magic, FW_IMAGE_MAGIC, sizeof header.magic);
  memcpy (image, &header, sizeof header);

  for (size_t i = 0; i + 3 <= size; i += 3)
    image[(data[i] << 8 | data[i + 1]) % fw_image_get_weights_offset (&header)] = data[i + 2];

  ((FwImageHeader *) image)->checksum = fw_image_compute_checksum (image, length);

  return g_bytes_new_take (image, length);
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = complete (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (FwNetwork) network = fw_network_new (bytes, &error);

  g_assert ((network == NULL) != (error == NULL));

  /* The last weight of a block is the one that lies furthest on. */
  for (guint32 page = 0; network != NULL && page < FW_DIRECTORY_LENGTH; page++)
    for (guint32 block = 0;
         block < (page == 0 || network->directory[page] != 0 ? FW_PAGE_BLOCKS : 0); block++)
      {
        guint32 first = page * FW_PAGE_WEIGHTS + 32 * block;
        guint32 present = fw_network_get_block (network, first)->present;

        if (present != 0)
          g_assert (
              (const guint8 *) (network->weights +
                                fw_network_find (network, first + g_bit_storage (present) - 1, 0) +
                                1) <=
              (const guint8 *) g_bytes_get_data (bytes, NULL) + g_bytes_get_size (bytes));
      }

  return 0;
}
