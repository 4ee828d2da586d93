/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A series of times by the wall clock, in microseconds. */
static inline GArray *
fw_times_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (gint64));
}

/* Adds the time since @start, which is from g_get_monotonic_time(). */
static inline void
fw_times_add (GArray *times,
              gint64  start)
{
  gint64 time = g_get_monotonic_time () - start;

  g_array_append_val (times, time);
}

static inline int
fw_times_compare (gconstpointer a,
                  gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Of a sorted series, in milliseconds. */
static inline double
fw_times_get_percentile (GArray *times,
                         guint   percent)
{
  gint64 time = g_array_index (times, gint64, MIN (times->len * percent / 100, times->len - 1));

  return time / 1e3;
}

/* Prints the series and empties it. */
static inline void
fw_times_print (GArray     *times,
                const char *what)
{
  g_array_sort (times, fw_times_compare);
  g_print ("%s: median %.3f ms, ", what, fw_times_get_percentile (times, 50));
  if (times->len >= 1000)
    g_print ("99%% within %.3f ms, ", fw_times_get_percentile (times, 99));
  g_print ("slowest of %u %.3f ms\n", times->len, fw_times_get_percentile (times, 100));
  g_array_set_size (times, 0);
}

G_END_DECLS
