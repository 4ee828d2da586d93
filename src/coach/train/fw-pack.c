/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/train/fw-pack.h"

#include <math.h>

#include "coach/engine/fw-weights-format.h"

/* Half the range of a stored weight, so that a fine and a coarse one can be added. */
#define MAX_WEIGHT 16383

/* A game on 3×3 is some thirty times shorter, so the same error in moves does it far more harm. */
#define SMALL_BOARD_FAVOUR 10000

typedef struct
{
  guint32 index;
  int     value;
  float   worth;
} Candidate;

typedef struct
{
  GString *bytes;
  guint64  pending;
  guint    n_pending;
} BitWriter;

static void
write_bits (BitWriter *writer,
            guint64    bits,
            guint      length)
{
  writer->pending = writer->pending << length | bits;

  for (writer->n_pending += length; writer->n_pending >= 8; writer->n_pending -= 8)
    g_string_append_c (writer->bytes, (char) (writer->pending >> (writer->n_pending - 8)));
}

static void
write_number (BitWriter *writer,
              guint32    number,
              guint      order)
{
  guint32 code = number + (1U << order);

  write_bits (writer, code, 2 * g_bit_storage (code) - 1 - order);
}

static void
write_weight (BitWriter *writer,
              int        weight)
{
  write_number (writer, weight < 0 ? -2 * weight - 1 : 2 * weight, FW_WEIGHTS_VALUE_ORDER);
}

static int
quantize (float            weight,
          const FwPacking *packing)
{
  float steps = weight * packing->scale / (packing->sums_log_odds ? 1 : packing->horizon);

  return lrintf (CLAMP (steps, -MAX_WEIGHT, MAX_WEIGHT));
}

/* Leaving a weight out costs its square each time that it is read. The magnitude of the errors
 * that it has met stands for how often that is. */
static GArray *
list_candidates (const FwTrainer *trainer,
                 const FwPacking *packing)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  for (guint32 i = 0; i < FW_N_FINE; i++)
    if (trainer->weights[i] != 0 && trainer->coherence[i].magnitude > 0)
      {
        Candidate candidate = { i, quantize (trainer->weights[i], packing) };

        candidate.worth = trainer->coherence[i].magnitude * candidate.value * candidate.value;
        if (!packing->is_late && packing->size.cols == packing->size.rows && i >> 24 == FW_TABLE_SMALL_BOARD)
          candidate.worth *= SMALL_BOARD_FAVOUR;

        g_array_append_val (candidates, candidate);
      }

  return candidates;
}

static guint
get_version (const FwPacking *packing)
{
  if (packing->is_late)
    return FW_WEIGHTS_VERSION_LATE;

  return packing->sums_log_odds ? FW_WEIGHTS_VERSION_LOG_ODDS : FW_WEIGHTS_VERSION;
}

/* Returns NULL if the network could not hold so many weights. */
static GBytes *
write_file (const FwTrainer *trainer,
            const FwPacking *packing,
            GArray          *candidates,
            double           min_worth)
{
  FwWeightsHeader header = {
    .version = GUINT32_TO_LE (get_version (packing)),
    .horizon = GUINT32_TO_LE (packing->horizon),
    .scale = GUINT32_TO_LE (packing->scale),
  };
  g_autoptr (GString) bytes = g_string_set_size (g_string_new (NULL), sizeof header);
  BitWriter writer = { bytes };
  guint8    digest[FW_WEIGHTS_DIGEST_SIZE];
  guint32   next = 0;
  guint32   n_fine = 0;

  for (guint i = 0; i < fw_weights_count_tables (get_version (packing)) << 16; i++)
    write_weight (&writer, quantize (trainer->weights[FW_N_FINE + i], packing));

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (candidate->worth < min_worth)
        continue;

      write_number (&writer, candidate->index - next, FW_WEIGHTS_GAP_ORDER);
      write_weight (&writer, candidate->value);
      next = candidate->index + 1;
      n_fine++;
    }

  if (n_fine > FW_WEIGHTS_MAX_FINE)
    return NULL;

  write_bits (&writer, 0, 7);
  memcpy (header.magic, FW_WEIGHTS_MAGIC, sizeof header.magic);
  header.n_fine = GUINT32_TO_LE (n_fine);
  memcpy (bytes->str, &header, sizeof header);
  fw_weights_compute_digest ((const guint8 *) bytes->str, bytes->len, digest);
  g_string_append_len (bytes, (const char *) digest, sizeof digest);

  return g_string_free_to_bytes (g_steal_pointer (&bytes));
}

GBytes *
fw_pack (const FwTrainer *trainer,
         const FwPacking *packing)
{
  g_autoptr (GArray) candidates = list_candidates (trainer, packing);
  GBytes *best = write_file (trainer, packing, candidates, INFINITY);
  double  too_low = 0;
  double  enough = 64;

  /* Bisects the logarithm of the least worth that is kept. */
  while (enough - too_low > 0.02)
    {
      double middle = (too_low + enough) / 2;
      g_autoptr (GBytes) file = write_file (trainer, packing, candidates, exp2 (middle));

      if (file != NULL && g_bytes_get_size (file) <= packing->max_size)
        {
          g_bytes_unref (best);
          best = g_steal_pointer (&file);
          enough = middle;
        }
      else
        {
          too_low = middle;
        }
    }

  return best;
}
