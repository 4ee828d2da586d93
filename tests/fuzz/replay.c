/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stands in for libFuzzer, so that any compiler can run a target on a folder of inputs. */

#include "fw-fuzz.h"

static void
test_input (gconstpointer path)
{
  g_autoptr (GError) error = NULL;
  g_autofree char   *contents = NULL;
  g_autofree guint8 *exact = NULL;
  gsize              size;

  g_file_get_contents (path, &contents, &size, &error);
  g_assert_no_error (error);

  /* Without the final NUL, which would hide a read past the end from ASan. */
  exact = g_memdup2 (contents, size);
  g_assert_cmpint (LLVMFuzzerTestOneInput (exact, size), ==, 0);
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = NULL;
  const char *name;

  g_test_init (&argc, &argv, NULL);
  g_assert_cmpint (argc, ==, 2);

  dir = g_dir_open (argv[1], 0, &error);
  g_assert_no_error (error);

  while ((name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *test = g_strconcat ("/corpus/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (argv[1], name, NULL), test_input, g_free);
    }

  return g_test_run ();
}
