/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/train/fw-huge-pages.h"

#include <sys/mman.h>

gpointer
fw_huge_pages_new (gsize size)
{
  gpointer pages = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  /* As g_malloc() does. */
  if (pages == MAP_FAILED)
    g_error ("Failed to allocate %" G_GSIZE_FORMAT " bytes", size);

#ifdef MADV_HUGEPAGE
  madvise (pages, size, MADV_HUGEPAGE);
#endif

  return pages;
}

void
fw_huge_pages_free (gpointer pages,
                    gsize    size)
{
  munmap (pages, size);
}
