/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A program keeps the memory that it no longer uses, unless it gives that back. The start leaves most of a
 * megabyte of heap, and over half of one on the stack. */

#include "ui/compat/fw-compat.h"

#ifdef __GLIBC__

#include <malloc.h>
#include <pthread.h>
#include <sys/mman.h>

/* By then the first frame is drawn and the first game is saved. */
#define SETTLED_MS 700

/* Room for the calls that are under way, and for a page of any size. */
#define STACK_MARGIN ((gsize) 96 * 1024)

/* GTK 4.8 sorts libadwaita's selectors by a deep recursion. This can go once the oldest supported GTK
 * leaves less than the margin behind. */
static void
trim_stack (void)
{
  char          *unused_end = (char *) __builtin_frame_address (0) - STACK_MARGIN;
  pthread_attr_t attributes;
  void          *lowest;
  size_t         size;

  if (pthread_getattr_np (pthread_self (), &attributes) != 0)
    return;

  if (pthread_attr_getstack (&attributes, &lowest, &size) == 0 && (char *) lowest < unused_end)
    madvise (lowest, unused_end - (char *) lowest, MADV_DONTNEED);

  pthread_attr_destroy (&attributes);
}

static void
settled_cb (gpointer unused)
{
  trim_stack ();
  malloc_trim (0);
}

void
fw_compat_trim_memory_soon (void)
{
  g_timeout_add_once (SETTLED_MS, settled_cb, NULL);
}

#else

void
fw_compat_trim_memory_soon (void)
{
}

#endif
