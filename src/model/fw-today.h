/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* The number of the calendar day of @date, counted from 1970. */
guint fw_today_number_date (GDateTime *date);

/* Today's number in the player's time zone. Nothing keeps it for later, since a window may
 * stay open for days. */
guint fw_today_get_number (void);

/* Calls @func (@object) within half a minute of each change of date, for as long as @object lives. */
void fw_today_watch (gpointer  object,
                     GCallback func);

G_END_DECLS
