/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* FwDailyCalendar shows a month. Each day up to today is a button, which is pale green if any of its
 * games was played, and solid green if all were finished.
 *
 * Signals: chosen (guint), with the number of the day that was clicked. */
#define FW_TYPE_DAILY_CALENDAR (fw_daily_calendar_get_type ())
G_DECLARE_FINAL_TYPE (FwDailyCalendar, fw_daily_calendar, FW, DAILY_CALENDAR, GtkBox)

/* Shows the month of the day with the number @chosen. @database must outlast the calendar. */
void fw_daily_calendar_show (FwDailyCalendar *self,
                             FwDatabase      *database,
                             guint            chosen);

G_END_DECLS
