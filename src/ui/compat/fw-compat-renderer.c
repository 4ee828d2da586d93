/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses how GTK draws. Every release of GTK from 4.8 to 4.22 draws with GL even where that is done in
 * software, at many times the cost of cairo. */

#include "ui/compat/fw-compat.h"

#include <epoxy/egl.h>
#include <epoxy/gl.h>
#include <errno.h>
#include <sys/wait.h>
#include <unistd.h>

/* A driver that has not answered by then is given up on. */
#define PROBE_SECONDS 5

static gboolean
exists (const char *root,
        const char *name)
{
  g_autofree char *path = g_build_filename (root, name, NULL);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
is_virtual (const char *root,
            const char *node)
{
  g_autofree char *link = g_build_filename (root, "sys/class/drm", node, "device/driver", NULL);
  g_autofree char *target = g_file_read_link (link, NULL);
  g_autofree char *driver = g_path_get_basename (target != NULL ? target : "");

  return g_str_has_prefix (driver, "virtio") || g_str_equal (driver, "vmwgfx");
}

FwGpu
fw_compat_find_gpu (const char *root)
{
  g_autofree char *path = g_build_filename (root, "dev/dri", NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  FwGpu       gpu = exists (root, "dev/dxg") ? FW_GPU_VIRTUAL : FW_GPU_NONE; /* WSL's */
  const char *name;

  /* A card without a render node can only show pictures. */
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      if (g_str_has_prefix (name, "renderD"))
        gpu = MAX (gpu, is_virtual (root, name) ? FW_GPU_VIRTUAL : FW_GPU_REAL);
    }

  /* NVIDIA's own driver. */
  return exists (root, "dev/nvidiactl") ? FW_GPU_REAL : gpu;
}

gboolean
fw_compat_is_software_gl (const char *renderer)
{
  return g_regex_match_simple ("llvmpipe|softpipe|swrast|software|basic render", renderer,
                               G_REGEX_CASELESS, 0);
}

/* GL_RENDERER, or NULL if there is no GL. It leaves the context open. */
static const char *
get_gl_renderer (void)
{
  static const EGLint version[] = { EGL_CONTEXT_CLIENT_VERSION, 2, EGL_NONE };
  EGLDisplay          display;
  EGLContext          context;

  if (!epoxy_has_egl () || !epoxy_has_egl_extension (EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless"))
    return NULL;

  display = eglGetPlatformDisplayEXT (EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
  if (!eglInitialize (display, NULL, NULL) || !eglBindAPI (EGL_OPENGL_ES_API))
    return NULL;

  context = eglCreateContext (display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
  if (context == EGL_NO_CONTEXT || !eglMakeCurrent (display, EGL_NO_SURFACE, EGL_NO_SURFACE, context))
    return NULL;

  return (const char *) glGetString (GL_RENDERER);
}

/* Asks in a process of its own, since a driver that was loaded keeps its memory and its threads. */
static gboolean
has_accelerated_gl (void)
{
  pid_t child = fork ();
  int   status = EXIT_FAILURE;

  if (child == 0)
    {
      const char *renderer;

      alarm (PROBE_SECONDS);
      g_setenv ("EGL_LOG_LEVEL", "fatal", TRUE); /* Or Mesa names each driver that it tries in vain. */
      renderer = get_gl_renderer ();
      _exit (renderer != NULL && !fw_compat_is_software_gl (renderer) ? EXIT_SUCCESS : EXIT_FAILURE);
    }

  while (child > 0 && waitpid (child, &status, 0) < 0 && errno == EINTR)
    continue;

  return status == EXIT_SUCCESS;
}

static gboolean
has_gpu (void)
{
  FwGpu gpu = fw_compat_find_gpu ("/");

  return gpu == FW_GPU_REAL || (gpu == FW_GPU_VIRTUAL && has_accelerated_gl ());
}

static gboolean
draws_with_cairo (void)
{
  return g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") == 0;
}

void
fw_compat_choose_renderer (void)
{
  if (g_getenv ("GSK_RENDERER") == NULL && !has_gpu ())
    g_setenv ("GSK_RENDERER", "cairo", FALSE);

  if (!draws_with_cairo ())
    return;

#if GTK_CHECK_VERSION(4, 16, 0)
  g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
#else
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
#endif
}

/* A hinted glyph, most often a Chinese one, can reach a pixel past the bounds that GTK 4.16 to
 * 4.22 reckon for it. With cairo that row is cut off, or left behind when the text changes. */
void
fw_compat_choose_hinting (void)
{
#if GTK_CHECK_VERSION(4, 16, 0)
  GtkSettings     *settings = gtk_settings_get_default ();
  GtkFontRendering rendering;

  g_object_get (settings, "gtk-font-rendering", &rendering, NULL);
  if (draws_with_cairo () && rendering == GTK_FONT_RENDERING_AUTOMATIC)
    g_object_set (settings, "gtk-font-rendering", GTK_FONT_RENDERING_MANUAL, "gtk-xft-hinting", 0,
                  "gtk-xft-rgba", "none", NULL);
#endif
}
