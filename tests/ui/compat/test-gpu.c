/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

#include <unistd.h>

#include "fw-model-fixture.h"

static char *
make_path (const char *root,
           const char *name)
{
  char            *path = g_build_filename (root, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (parent, 0700));

  return path;
}

/* On a machine whose only device is @name, and whose render node has @driver. */
static FwGpu
find_gpu_with (const char *name,
               const char *driver)
{
  g_autofree char *folder = g_uuid_string_random ();
  g_autofree char *root = g_build_filename (g_get_user_cache_dir (), folder, NULL);
  g_autofree char *device = make_path (root, name);
  g_autofree char *link = make_path (root, "sys/class/drm/renderD128/device/driver");
  g_autofree char *target = g_strconcat ("../../../bus/pci/drivers/", driver, NULL);

  g_assert_true (g_file_set_contents (device, "", 0, NULL));
  if (driver != NULL)
    g_assert_no_errno (symlink (target, link));

  return fw_compat_find_gpu (root);
}

static void
test_only_a_device_that_draws_is_a_gpu (void)
{
  g_assert_cmpint (find_gpu_with ("dev/null", NULL), ==, FW_GPU_NONE);
  g_assert_cmpint (find_gpu_with ("dev/dri/card0", NULL), ==, FW_GPU_NONE);
  g_assert_cmpint (find_gpu_with ("dev/dri/renderD128", NULL), ==, FW_GPU_REAL);
  g_assert_cmpint (find_gpu_with ("dev/dri/renderD128", "i915"), ==, FW_GPU_REAL);
  g_assert_cmpint (find_gpu_with ("dev/nvidiactl", NULL), ==, FW_GPU_REAL);
}

static void
test_virtual_machine_s_gpu_is_doubted (void)
{
  g_assert_cmpint (find_gpu_with ("dev/dri/renderD128", "virtio-pci"), ==, FW_GPU_VIRTUAL);
  g_assert_cmpint (find_gpu_with ("dev/dri/renderD128", "virtio_gpu"), ==, FW_GPU_VIRTUAL);
  g_assert_cmpint (find_gpu_with ("dev/dri/renderD128", "vmwgfx"), ==, FW_GPU_VIRTUAL);
  g_assert_cmpint (find_gpu_with ("dev/dxg", NULL), ==, FW_GPU_VIRTUAL);
}

static void
test_software_gl_is_known_by_its_name (void)
{
  g_assert_true (fw_compat_is_software_gl ("llvmpipe (LLVM 15.0.6, 256 bits)"));
  g_assert_true (fw_compat_is_software_gl ("virgl (LLVMPIPE (LLVM 15.0.6, 256 bits))"));
  g_assert_true (fw_compat_is_software_gl ("D3D12 (Microsoft Basic Render Driver)"));
  g_assert_false (fw_compat_is_software_gl ("SVGA3D; build: RELEASE;  LLVM;"));
  g_assert_false (fw_compat_is_software_gl ("virgl (Mesa Intel(R) Xe Graphics)"));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/gpu/only-a-device-that-draws-is-a-gpu", test_only_a_device_that_draws_is_a_gpu);
  fw_test_add ("/gpu/virtual-machine-s-gpu-is-doubted", test_virtual_machine_s_gpu_is_doubted);
  fw_test_add ("/gpu/software-gl-is-known-by-its-name", test_software_gl_is_known_by_its_name);

  return g_test_run ();
}
