/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Zeroed memory for a large table that is read at random, on huge pages where the system has them.
 * Free it with fw_pages_free() and the same @size. */
gpointer fw_pages_new (gsize size);

void fw_pages_free (gpointer pages,
                    gsize    size);

G_END_DECLS
