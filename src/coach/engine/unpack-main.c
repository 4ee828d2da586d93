/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-unpack WEIGHTS FIRST LAST IMAGE: the build's tool that turns the tables FIRST to LAST of
 * a weights file into an image that the coach can map. */

#include "coach/engine/fw-unpack.h"
#include "core/fw-error.h"

static gboolean
run (char   **argv,
     GError **error)
{
  g_autoptr (GMappedFile) file = g_mapped_file_new (argv[1], FALSE, error);
  g_autoptr (GBytes) packed = NULL;
  g_autoptr (GBytes) image = NULL;
  guint64 first;
  guint64 last;

  if (file == NULL ||
      !g_ascii_string_to_unsigned (argv[2], 10, 0, FW_N_TABLES - 1, &first, error) ||
      !g_ascii_string_to_unsigned (argv[3], 10, first, FW_N_TABLES - 1, &last, error))
    return FALSE;

  packed = g_mapped_file_get_bytes (file);
  image = fw_unpack (packed, first, last);
  if (image == NULL)
    return fw_fail (error, "%s is damaged", argv[1]);

  return g_file_set_contents (argv[4], g_bytes_get_data (image, NULL), g_bytes_get_size (image),
                              error);
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 5)
    fw_fail (&error, "Usage: fourways-unpack WEIGHTS FIRST LAST IMAGE");
  else if (run (argv, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);

  return EXIT_FAILURE;
}
