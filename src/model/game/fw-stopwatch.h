/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Monotonic microseconds, like g_get_monotonic_time(). */
typedef gint64 (*FwClock) (void);

/* Adds up time played. Embed it, set @clock, and stop it before it goes away. */
typedef struct
{
  FwClock clock;
  void (*tick) (gpointer data); /* if set, called at each whole second while running */
  gpointer tick_data;
  guint64  banked; /* microseconds before the current run */

  /*< private >*/
  gboolean running;
  gint64   started;
  guint    tick_id;
} FwStopwatch;

void fw_stopwatch_set_running (FwStopwatch *stopwatch,
                               gboolean     running);

/* In milliseconds. */
guint64 fw_stopwatch_read (const FwStopwatch *stopwatch);

G_END_DECLS
