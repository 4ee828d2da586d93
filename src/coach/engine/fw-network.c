/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>

#include "coach/engine/fw-huge-pages.h"
#include "coach/engine/fw-network-private.h"
#include "coach/engine/fw-weights-format.h"
#include "core/fw-error.h"

/* No number in the file needs a longer run of zeros, and the code then fits one load. */
#define MAX_ZEROS 26

typedef struct
{
  const guint8 *data;     /* the digest follows, so a word can be loaded anywhere up to @end */
  guint64       position; /* in bits */
  guint64       end;
  gboolean      failed;
} BitReader;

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

static gboolean
read_weights (FwNetwork *self,
              BitReader  reader,
              guint      n_fine)
{
  guint32 next = 0;

  for (guint i = 0; i < FW_N_COARSE; i++)
    self->weights[i] = read_weight (&reader, 0);

  for (guint i = FW_N_COARSE; i < FW_N_COARSE + n_fine; i++)
    {
      guint32  fine = next + read_number (&reader, FW_WEIGHTS_GAP_ORDER);
      FwShelf *shelf;

      if (reader.failed || fine >= FW_N_FINE)
        return FALSE;

      shelf = &self->shelves[fine / 32];
      shelf->first = shelf->present == 0 ? i : shelf->first;
      shelf->present |= 1U << fine % 32;
      self->weights[i] = read_weight (&reader, self->weights[fw_tuples_get_coarse (fine)]);
      next = fine + 1;
    }

  return !reader.failed && reader.end - reader.position < 8;
}

static gboolean
read_file (FwNetwork    *self,
           const guint8 *data,
           gsize         size)
{
  FwWeightsHeader header;
  guint8          digest[FW_WEIGHTS_DIGEST_SIZE];
  guint           n_fine;

  if (size < sizeof header + sizeof digest)
    return FALSE;

  size -= sizeof digest;
  memcpy (&header, data, sizeof header);
  fw_weights_compute_digest (data, size, digest);
  self->horizon = GUINT32_FROM_LE (header.horizon);
  self->scale = GUINT32_FROM_LE (header.scale);
  n_fine = GUINT32_FROM_LE (header.n_fine);

  if (memcmp (header.magic, FW_WEIGHTS_MAGIC, sizeof header.magic) != 0 ||
      GUINT32_FROM_LE (header.version) != FW_WEIGHTS_VERSION ||
      memcmp (digest, data + size, sizeof digest) != 0 || self->horizon == 0 || self->scale == 0 ||
      n_fine > FW_WEIGHTS_MAX_FINE)
    return FALSE;

  self->size = FW_N_SHELVES * sizeof (FwShelf) + (FW_N_COARSE + n_fine) * sizeof (gint16);
  self->shelves = fw_huge_pages_new (self->size);
  self->weights = (gint16 *) (self->shelves + FW_N_SHELVES);

  return read_weights (self, (BitReader){ data, 8 * sizeof header, 8 * (guint64) size }, n_fine);
}

FwNetwork *
fw_network_new (GBytes  *bytes,
                GError **error)
{
  g_autoptr (FwNetwork) self = g_atomic_rc_box_new0 (FwNetwork);

  g_return_val_if_fail (bytes != NULL, NULL);

  if (!read_file (self, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes)))
    {
      fw_fail (error, _ ("the file is damaged or belongs to another release"));
      return NULL;
    }

  fw_bitboard_init ();
  self->sum = fw_network_choose_sum ();

  return g_steal_pointer (&self);
}

FwNetwork *
fw_network_ref (FwNetwork *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_network (gpointer data)
{
  FwNetwork *self = data;

  if (self->shelves != NULL)
    fw_huge_pages_free (self->shelves, self->size);
}

void
fw_network_unref (FwNetwork *self)
{
  g_atomic_rc_box_release_full (self, clear_network);
}
