/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the image of a network before the search may use it. Once it has passed, no board can lead
 * to a read outside it. */

#include "config.h"

#include "coach/engine/fw-judge.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "coach/engine/fw-unpack.h"
#include "core/fw-error.h"

static gboolean
is_image (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= sizeof (FwImageHeader) &&
         memcmp (g_bytes_get_data (bytes, NULL), FW_IMAGE_MAGIC, strlen (FW_IMAGE_MAGIC)) == 0;
}

static gboolean
stays_within (const FwJudge       *self,
              const FwImageHeader *header)
{
  for (guint i = 0; i < FW_DIRECTORY_LENGTH; i++)
    if (self->directory[i] >= header->n_racks)
      return FALSE;

  /* Bits are costly to count, and only the last few shelves can reach the end. */
  for (gsize i = 0; i < (gsize) header->n_racks * FW_RACK_SHELVES; i++)
    if (self->shelves[i].first > header->n_weights - 32 &&
        (guint64) self->shelves[i].first + __builtin_popcount (self->shelves[i].present) >
            header->n_weights)
      return FALSE;

  return TRUE;
}

static gboolean
read_image (FwJudge *self)
{
  gsize                size;
  const guint8        *data = g_bytes_get_data (self->image, &size);
  const FwImageHeader *header = (const FwImageHeader *) data;

  if (size != fw_image_get_size (header) || header->horizon == 0 || header->scale == 0 ||
      header->n_weights < FW_N_COARSE || header->checksum != fw_image_compute_checksum (data, size))
    return FALSE;

  self->directory = (const guint16 *) (header + 1);
  self->shelves = (const FwShelf *) (data + FW_IMAGE_RACKS_OFFSET);
  self->weights = (const gint16 *) (data + fw_image_get_weights_offset (header));
  self->horizon = header->horizon;
  self->scale = header->scale;

  return stays_within (self, header);
}

FwJudge *
fw_judge_new (GBytes  *bytes,
              GError **error)
{
  g_autoptr (FwJudge) self = g_new0 (FwJudge, 1);

  g_return_val_if_fail (bytes != NULL, NULL);

  self->image = is_image (bytes) ? g_bytes_ref (bytes) : fw_unpack (bytes, 0, FW_N_TABLES - 1);
  if (self->image == NULL || !read_image (self))
    {
      fw_fail (error, _ ("the file is damaged or belongs to another release"));
      return NULL;
    }

  fw_bitboard_init ();
  self->sum = fw_judge_choose_sum ();

  return g_steal_pointer (&self);
}

/* Opens the file itself, since GLib's own message would name it a second time. */
static GBytes *
map_file (const char *path,
          GError    **error)
{
  int descriptor = open (path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  g_autoptr (GMappedFile) file = NULL;
  struct stat status;

  if (descriptor < 0)
    {
      fw_fail (error, "%s", g_strerror (errno));
      return NULL;
    }

  if (fstat (descriptor, &status) == 0 && !S_ISREG (status.st_mode))
    fw_fail (error, "%s", g_strerror (S_ISDIR (status.st_mode) ? EISDIR : EINVAL));
  else
    file = g_mapped_file_new_from_fd (descriptor, FALSE, error);

  close (descriptor);

  return file != NULL ? g_mapped_file_get_bytes (file) : NULL;
}

FwJudge *
fw_judge_open (const char *path,
               GError    **error)
{
  g_autoptr (GBytes) bytes = NULL;
  FwJudge *self;

  g_return_val_if_fail (path != NULL, NULL);

  bytes = map_file (path, error);
  self = bytes != NULL ? fw_judge_new (bytes, error) : NULL;
  if (self == NULL)
    {
      g_autofree char *name = g_filename_display_name (path);

      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  /* The check has touched every page. Those that the search needs come back from the file. */
  madvise ((gpointer) g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), MADV_DONTNEED);

  return self;
}

void
fw_judge_free (FwJudge *self)
{
  g_clear_pointer (&self->image, g_bytes_unref);
  g_free (self);
}
