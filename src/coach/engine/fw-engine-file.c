/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/engine/fw-engine-file.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/fw-error.h"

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

gpointer
fw_engine_file_open (const char        *path,
                     FwEngineFileReader read,
                     GError           **error)
{
  g_autoptr (GBytes) bytes = NULL;
  gpointer result;

  g_return_val_if_fail (path != NULL, NULL);

  bytes = map_file (path, error);
  result = bytes != NULL ? read (bytes, error) : NULL;
  if (result == NULL)
    {
      g_autofree char *name = g_filename_display_name (path);

      g_prefix_error (error, "%s: ", name);
      return NULL;
    }

  /* The reader has touched every page. Those that are needed again come back from the file. */
  madvise ((gpointer) g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), MADV_DONTNEED);

  return result;
}
