/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* Today's number in the player's time zone, counted from 1970. Nothing keeps it for later, since a
 * window may stay open for days. */
guint fw_today_get_number (void);

/* Calls @func (@object) within half a minute of each change of date, for as long as @object lives. */
void fw_today_watch (gpointer  object,
                     GCallback func);

G_END_DECLS
