/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the image of a network before the search may use it. Once it has passed, no board can lead
 * to a read outside it. */

#include "config.h"

#include "coach/engine/fw-network.h"

#include <glib/gi18n.h>

#include "coach/engine/fw-unpack.h"
#include "core/fw-error.h"

static gboolean
is_image (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= sizeof (FwImageHeader) &&
         memcmp (g_bytes_get_data (bytes, NULL), FW_IMAGE_MAGIC, strlen (FW_IMAGE_MAGIC)) == 0;
}

static gboolean
stays_within (const FwNetwork     *self,
              const FwImageHeader *header)
{
  for (guint i = 0; i < FW_DIRECTORY_LENGTH; i++)
    if (self->directory[i] >= header->n_pages)
      return FALSE;

  /* Bits are costly to count, and only the last few blocks can reach the end. */
  for (gsize i = 0; i < (gsize) header->n_pages * FW_PAGE_BLOCKS; i++)
    if (self->blocks[i].first > header->n_weights - 32 &&
        (guint64) self->blocks[i].first + __builtin_popcount (self->blocks[i].present) >
            header->n_weights)
      return FALSE;

  return TRUE;
}

static gboolean
read_image (FwNetwork *self)
{
  gsize                size;
  const guint8        *data = g_bytes_get_data (self->image, &size);
  const FwImageHeader *header = (const FwImageHeader *) data;

  if (size != fw_image_get_size (header) || header->horizon == 0 || header->scale == 0 ||
      header->n_weights < FW_N_COARSE || header->checksum != fw_image_compute_checksum (data, size))
    return FALSE;

  self->directory = (const guint16 *) (header + 1);
  self->blocks = (const FwBlock *) (data + FW_IMAGE_PAGES_OFFSET);
  self->weights = (const gint16 *) (data + fw_image_get_weights_offset (header));
  self->horizon = header->horizon;
  self->unit = 1.0F / header->scale;
  self->sums_log_odds = header->sums_log_odds != 0;
  self->is_late = header->is_late != 0;

  return stays_within (self, header);
}

FwNetwork *
fw_network_new (GBytes  *bytes,
                GError **error)
{
  g_autoptr (FwNetwork) self = g_new0 (FwNetwork, 1);

  g_return_val_if_fail (bytes != NULL, NULL);

  self->image = is_image (bytes) ? g_bytes_ref (bytes) : fw_unpack (bytes, 0, FW_N_TABLES - 1);
  if (self->image == NULL || !read_image (self))
    {
      fw_fail (error, _ ("the file is damaged or belongs to another release"));
      return NULL;
    }

  fw_bitboard_init ();
  self->sum = fw_network_choose_sum ();

  return g_steal_pointer (&self);
}

void
fw_network_free (FwNetwork *self)
{
  g_clear_pointer (&self->image, g_bytes_unref);
  g_free (self);
}
