/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

/* On a machine whose only device is @name. */
static gboolean
has_gpu_with (const char *name)
{
  g_autofree char *folder = g_uri_escape_string (name, NULL, FALSE);
  g_autofree char *devices = g_build_filename (g_get_user_cache_dir (), folder, NULL);
  g_autofree char *path = g_build_filename (devices, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));
  g_assert_true (g_file_set_contents (path, "", 0, NULL));

  return fw_compat_has_gpu (devices);
}

static void
test_only_a_device_that_draws_is_a_gpu (void)
{
  g_assert_false (has_gpu_with ("null"));
  g_assert_false (has_gpu_with ("dri/card0"));
  g_assert_true (has_gpu_with ("dri/renderD128"));
  g_assert_true (has_gpu_with ("nvidiactl"));
  g_assert_true (has_gpu_with ("dxg"));
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/gpu/only-a-device-that-draws-is-a-gpu", test_only_a_device_that_draws_is_a_gpu);

  return g_test_run ();
}
