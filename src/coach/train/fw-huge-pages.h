/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Zeroed memory for a large table that is read at random, on huge pages where the system has them.
 * Free it with fw_huge_pages_free() and the same @size. */
gpointer fw_huge_pages_new (gsize size);

void fw_huge_pages_free (gpointer pages,
                         gsize    size);

G_END_DECLS
