/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/train/fw-trainer.h"

#include <math.h>

#include "coach/train/fw-huge-pages.h"
#include "core/fw-error.h"

#define MAGIC "FWTRAIN1"

typedef struct
{
  char    magic[8];
  guint64 n_moves;
  guint64 n_entries;
} Header;

/* Most weights are never met, so a checkpoint lists the others. */
typedef struct
{
  guint32     index;
  float       weight;
  FwCoherence coherence;
} Entry;

FwTrainer *
fw_trainer_new (void)
{
  FwTrainer *self = g_new0 (FwTrainer, 1);

  fw_bitboard_init ();
  self->weights = fw_huge_pages_new (FW_N_WEIGHTS * sizeof (float));
  self->coherence = fw_huge_pages_new (FW_N_WEIGHTS * sizeof (FwCoherence));

  return self;
}

void
fw_trainer_free (FwTrainer *self)
{
  fw_huge_pages_free (self->weights, FW_N_WEIGHTS * sizeof (float));
  fw_huge_pages_free (self->coherence, FW_N_WEIGHTS * sizeof (FwCoherence));
  g_free (self);
}

static gboolean
read_checkpoint (FwTrainer  *self,
                 const char *data,
                 gsize       size)
{
  Header header;

  if (size < sizeof header)
    return FALSE;

  memcpy (&header, data, sizeof header);
  if (memcmp (header.magic, MAGIC, sizeof header.magic) != 0 || header.n_entries > FW_N_WEIGHTS ||
      size != sizeof header + header.n_entries * sizeof (Entry))
    return FALSE;

  for (gsize offset = sizeof header; offset < size; offset += sizeof (Entry))
    {
      Entry entry;

      memcpy (&entry, data + offset, sizeof entry);
      if (entry.index >= FW_N_WEIGHTS || !isfinite (entry.weight))
        return FALSE;

      self->weights[entry.index] = entry.weight;
      self->coherence[entry.index] = entry.coherence;
    }

  self->n_moves = header.n_moves;

  return TRUE;
}

FwTrainer *
fw_trainer_load (const char *path,
                 GError    **error)
{
  g_autoptr (FwTrainer) self = fw_trainer_new ();
  g_autofree char *data = NULL;
  gsize            size;

  if (!g_file_get_contents (path, &data, &size, error))
    return NULL;

  if (!read_checkpoint (self, data, size))
    {
      fw_fail (error, "%s is not a checkpoint of the trainer", path);
      return NULL;
    }

  return g_steal_pointer (&self);
}

gboolean
fw_trainer_save (const FwTrainer *self,
                 const char      *path,
                 GError         **error)
{
  Header header = { .n_moves = self->n_moves };
  g_autoptr (GString) data = g_string_new (NULL);

  g_string_set_size (data, sizeof header);

  for (guint32 i = 0; i < FW_N_WEIGHTS; i++)
    if (self->coherence[i].magnitude > 0)
      {
        Entry entry = { i, self->weights[i], self->coherence[i] };

        g_string_append_len (data, (const char *) &entry, sizeof entry);
        header.n_entries++;
      }

  memcpy (header.magic, MAGIC, sizeof header.magic);
  memcpy (data->str, &header, sizeof header);

  return g_file_set_contents (path, data->str, data->len, error);
}
