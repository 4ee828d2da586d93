/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/fw-stopwatch.h"

static void schedule_tick (FwStopwatch *stopwatch);

static void
tick_cb (gpointer data)
{
  FwStopwatch *stopwatch = data;

  schedule_tick (stopwatch);
  stopwatch->tick (stopwatch->tick_data);
}

/* Aimed at the next whole second each time, so that the display neither drifts nor skips. */
static void
schedule_tick (FwStopwatch *stopwatch)
{
  stopwatch->tick_id =
      g_timeout_add_once (1000 - fw_stopwatch_read (stopwatch) % 1000, tick_cb, stopwatch);
}

void
fw_stopwatch_set_running (FwStopwatch *stopwatch,
                          gboolean     running)
{
  if (stopwatch->running == running)
    return;

  stopwatch->running = running;

  if (running)
    {
      stopwatch->started = stopwatch->clock ();
      if (stopwatch->tick != NULL)
        schedule_tick (stopwatch);
    }
  else
    {
      stopwatch->banked += stopwatch->clock () - stopwatch->started;
      g_clear_handle_id (&stopwatch->tick_id, g_source_remove);
    }
}

guint64
fw_stopwatch_read (const FwStopwatch *stopwatch)
{
  gint64 current = stopwatch->running ? stopwatch->clock () - stopwatch->started : 0;

  return (stopwatch->banked + current) / 1000;
}
