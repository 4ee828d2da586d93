/* SPDX-License-Identifier: GPL-3.0-or-later */

/* glibc keeps what a program frees, and the start frees most of a megabyte. */

#include "ui/compat/fw-compat.h"

#ifdef __GLIBC__

#include <malloc.h>

/* By then the first frame is drawn and the first game is saved. */
#define SETTLED_MS 700

static void
settled_cb (gpointer unused)
{
  malloc_trim (0);
}

void
fw_compat_keep_heap_small (void)
{
  g_timeout_add_once (SETTLED_MS, settled_cb, NULL);
}

#else

void
fw_compat_keep_heap_small (void)
{
}

#endif
