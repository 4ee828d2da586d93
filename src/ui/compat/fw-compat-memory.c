/* SPDX-License-Identifier: GPL-3.0-or-later */

/* glibc's allocator keeps what a program frees, and keeps a heap of its own for each thread. Here the
 * threads are short-lived and allocate little, so both only waste memory. */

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
  /* Not one, for then the icon theme's thread would hold up the start. */
  mallopt (M_ARENA_MAX, 2);
  g_timeout_add_once (SETTLED_MS, settled_cb, NULL);
}

#else

void
fw_compat_keep_heap_small (void)
{
}

#endif
