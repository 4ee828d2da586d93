/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-tuples.h"

G_BEGIN_DECLS

/* An image is a weights file unpacked into the form that the search reads, so that it can be
 * mapped. It is in the byte order of the machine that it was built for:
 *
 *     the header
 *     the directory   for every FW_PAGE_WEIGHTS fine weights, the number of their page
 *     the pages       of FW_PAGE_BLOCKS blocks each; page 0 is empty, and stands for most
 *     the weights     the coarse ones, then each fine one with its coarse one added
 *     zeros           up to a multiple of 8 bytes */

#define FW_IMAGE_MAGIC "FWIMAGE2"

#define FW_PAGE_BLOCKS 128
#define FW_PAGE_WEIGHTS (32 * FW_PAGE_BLOCKS)
#define FW_DIRECTORY_LENGTH (FW_N_FINE / FW_PAGE_WEIGHTS)

/* Which of 32 neighbouring fine weights exist, and where the first of them is. */
typedef struct
{
  guint32 present;
  guint32 first;
} FwBlock;

typedef struct
{
  char    magic[8];
  guint64 checksum; /* of all that follows it */
  guint32 horizon;
  guint32 scale;
  guint32 n_pages;
  guint32 n_weights;
  guint32 sums_log_odds; /* 1 or 0 */
  guint32 is_late;       /* 1 for the shape of fw-late-tuples.h, or 0 */
} FwImageHeader;

#define FW_IMAGE_PAGES_OFFSET (sizeof (FwImageHeader) + FW_DIRECTORY_LENGTH * sizeof (guint16))

static inline guint64
fw_image_get_weights_offset (const FwImageHeader *header)
{
  return FW_IMAGE_PAGES_OFFSET + (guint64) header->n_pages * FW_PAGE_BLOCKS * sizeof (FwBlock);
}

static inline guint64
fw_image_get_size (const FwImageHeader *header)
{
  return fw_image_get_weights_offset (header) +
         (header->n_weights + G_GUINT64_CONSTANT (3)) / 4 * 8;
}

/* Fletcher's sum over words, since MD5 would take longer than the first hint may. It guards against
 * accidents; the reader trusts nothing for it. */
static inline guint64
fw_image_compute_checksum (const guint8 *image,
                           gsize         size)
{
  guint64 sum = 0;
  guint64 sum_of_sums = 0;

  for (gsize offset = G_STRUCT_OFFSET (FwImageHeader, horizon); offset < size; offset += 8)
    {
      guint64 word;

      memcpy (&word, image + offset, sizeof word);
      sum += word;
      sum_of_sums += sum;
    }

  return sum ^ (sum_of_sums << 32 | sum_of_sums >> 32);
}

G_END_DECLS
