/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The desktop's settings for dates and times, which GTK does not pass on. */

/* The day that GNOME's setting gives, which is there from GNOME 50, or else the locale's. */
GDateWeekday fw_desktop_get_first_weekday (void);

gboolean fw_desktop_has_12_hour_clock (void);

G_END_DECLS
