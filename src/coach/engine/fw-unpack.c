/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a weights file (fw-weights-format.h), which is small, into an image (fw-image-format.h),
 * which is quick. The build does so for the shipped files, and the coach for any other. */

#include "coach/engine/fw-unpack.h"

#include "coach/engine/fw-image-format.h"
#include "coach/engine/fw-weights-format.h"

/* No number in the file needs a longer run of zeros, and the code then fits one load. */
#define MAX_ZEROS 26

typedef struct
{
  const guint8 *data;     /* the digest follows, so a word can be loaded anywhere up to @end */
  guint64       position; /* in bits */
  guint64       end;
  gboolean      failed;
} BitReader;

/* An image in the making. Its weights are kept apart until the number of pages is known. */
typedef struct
{
  FwImageHeader header;
  guint8       *image;
  gint16       *weights;
} Draft;

static inline guint32
read_number (BitReader *reader,
             guint      order)
{
  guint64 word;
  guint   zeros;
  guint   length;

  memcpy (&word, reader->data + reader->position / 8, sizeof word);
  word = GUINT64_FROM_BE (word) << reader->position % 8;
  zeros = __builtin_clzll (word | 1);
  length = 2 * zeros + 1 + order;

  if (zeros > MAX_ZEROS || reader->position + length > reader->end)
    {
      reader->failed = TRUE;
      return 0;
    }

  reader->position += length;

  return (word >> (64 - length)) - (1U << order);
}

/* Reads what a weight adds to @base. */
static inline gint16
read_weight (BitReader *reader,
             int        base)
{
  guint32 folded = read_number (reader, FW_WEIGHTS_VALUE_ORDER);
  int     weight = base + ((int) (folded >> 1) ^ -(int) (folded & 1));

  reader->failed |= weight < G_MININT16 || weight > G_MAXINT16;

  return weight;
}

/* The weights must come in rising order of @fine. */
static void
add_weight (Draft  *draft,
            guint32 fine,
            gint16  weight)
{
  guint16 *page = (guint16 *) (draft->image + sizeof draft->header) + fine / FW_PAGE_WEIGHTS;
  FwBlock *blocks = (FwBlock *) (draft->image + FW_IMAGE_PAGES_OFFSET);
  FwBlock *block;

  if (*page == 0)
    *page = draft->header.n_pages++;

  block = &blocks[*page * FW_PAGE_BLOCKS + fine / 32 % FW_PAGE_BLOCKS];
  if (block->present == 0)
    block->first = draft->header.n_weights;

  block->present |= 1U << fine % 32;
  draft->weights[draft->header.n_weights++] = weight;
}

static gboolean
read_weights (Draft                 *draft,
              BitReader              reader,
              const FwWeightsHeader *header,
              FwTable                first,
              FwTable                last)
{
  guint   n_tables = fw_weights_count_tables (header->version);
  guint32 next = 0;

  for (guint i = 0; i < FW_N_COARSE; i++)
    draft->weights[draft->header.n_weights++] = i >> 16 < n_tables ? read_weight (&reader, 0) : 0;

  for (guint i = 0; i < header->n_fine; i++)
    {
      guint32 fine = next + read_number (&reader, FW_WEIGHTS_GAP_ORDER);
      gint16  weight;

      if (reader.failed || fine >> 24 >= n_tables)
        return FALSE;

      weight = read_weight (&reader, draft->weights[fw_tuples_get_coarse (fine)]);
      if (fine >> 24 >= first && fine >> 24 <= last)
        add_weight (draft, fine, weight);

      next = fine + 1;
    }

  return !reader.failed && reader.end - reader.position < 8;
}

static gboolean
read_header (const guint8    *data,
             gsize            size,
             FwWeightsHeader *header)
{
  guint8 digest[FW_WEIGHTS_DIGEST_SIZE];

  if (size < sizeof *header + sizeof digest)
    return FALSE;

  memcpy (header, data, sizeof *header);
  header->version = GUINT32_FROM_LE (header->version);
  header->horizon = GUINT32_FROM_LE (header->horizon);
  header->scale = GUINT32_FROM_LE (header->scale);
  header->n_fine = GUINT32_FROM_LE (header->n_fine);

  if (memcmp (header->magic, FW_WEIGHTS_MAGIC, sizeof header->magic) != 0 ||
      header->version < FW_WEIGHTS_VERSION || header->version > FW_WEIGHTS_VERSION_LATE ||
      header->n_fine > FW_WEIGHTS_MAX_FINE)
    return FALSE;

  fw_weights_compute_digest (data, size - sizeof digest, digest);

  return memcmp (digest, data + size - sizeof digest, sizeof digest) == 0;
}

/* Takes the image of @draft. */
static GBytes *
finish (Draft *draft)
{
  gsize size = fw_image_get_size (&draft->header);

  memcpy (draft->image + fw_image_get_weights_offset (&draft->header), draft->weights,
          draft->header.n_weights * sizeof (gint16));
  memcpy (draft->header.magic, FW_IMAGE_MAGIC, sizeof draft->header.magic);
  memcpy (draft->image, &draft->header, sizeof draft->header);
  ((FwImageHeader *) draft->image)->checksum = fw_image_compute_checksum (draft->image, size);

  return g_bytes_new_take (g_realloc (g_steal_pointer (&draft->image), size), size);
}

GBytes *
fw_unpack (GBytes *packed,
           FwTable first,
           FwTable last)
{
  GBytes         *image = NULL;
  FwWeightsHeader header;
  FwImageHeader   largest;
  BitReader       reader = { .position = 8 * sizeof header };
  Draft           draft;
  gsize           size;

  g_return_val_if_fail (packed != NULL, NULL);

  reader.data = g_bytes_get_data (packed, &size);
  if (!read_header (reader.data, size, &header))
    return NULL;

  reader.end = 8 * (guint64) (size - FW_WEIGHTS_DIGEST_SIZE);
  largest = (FwImageHeader){ .n_pages = 1 + MIN (header.n_fine, FW_DIRECTORY_LENGTH),
                             .n_weights = FW_N_COARSE + header.n_fine };
  draft = (Draft){ { .horizon = header.horizon,
                     .scale = header.scale,
                     .n_pages = 1,
                     .sums_log_odds = header.version != FW_WEIGHTS_VERSION,
                     .is_late = header.version == FW_WEIGHTS_VERSION_LATE },
                   g_malloc0 (fw_image_get_size (&largest)),
                   g_new (gint16, largest.n_weights) };

  if (read_weights (&draft, reader, &header, first, last))
    image = finish (&draft);

  g_free (draft.image);
  g_free (draft.weights);

  return image;
}
