/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwDailyCalendar shows a month of Daily Games. Today and each day that was played are buttons.
 *
 * Signals: chosen (guint), with the seed of the day that was clicked. */
#define FW_TYPE_DAILY_CALENDAR (fw_daily_calendar_get_type ())
G_DECLARE_FINAL_TYPE (FwDailyCalendar, fw_daily_calendar, FW, DAILY_CALENDAR, GtkBox)

/* Shows the month of @today, which becomes the chosen day. It keeps a reference to @days, which
 * come from fw_daily_list(). */
void fw_daily_calendar_show (FwDailyCalendar *self,
                             GArray          *days,
                             GDateTime       *today);

G_END_DECLS
