/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-today.h"

/* A timer for midnight would be late after a suspend, or when the clock is set. */
#define CHECK_SECONDS 30

typedef struct
{
  gpointer object;
  void (*func) (gpointer object);
  guint day;
  guint timer_id;
} Watch;

guint
fw_today_number_date (GDateTime *date)
{
  GTimeSpan local = g_date_time_to_unix (date) * G_TIME_SPAN_SECOND + g_date_time_get_utc_offset (date);

  return MAX (local, 0) / G_TIME_SPAN_DAY;
}

guint
fw_today_get_number (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return fw_today_number_date (now);
}

static gboolean
check_cb (gpointer data)
{
  Watch *watch = data;

  if (watch->day != fw_today_get_number ())
    {
      watch->day = fw_today_get_number ();
      watch->func (watch->object);
    }

  return G_SOURCE_CONTINUE;
}

static void
disposed_cb (gpointer data,
             GObject *object)
{
  g_source_remove (((Watch *) data)->timer_id);
}

void
fw_today_watch (gpointer  object,
                GCallback func)
{
  Watch *watch = g_new (Watch, 1);

  *watch = (Watch){ object, (void (*) (gpointer)) func, fw_today_get_number () };
  watch->timer_id = g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, CHECK_SECONDS, check_cb, watch, g_free);
  g_object_weak_ref (object, disposed_cb, watch);
}
