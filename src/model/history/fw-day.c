/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-day.h"

#include "model/learn/fw-puzzle-progress.h"
#include "model/store/fw-schema.h"

FwDay
fw_day_load (FwDatabase *database,
             guint       number)
{
  g_autoptr (GDateTime) date = fw_day_get_date (number);
  FwDay day = { .has_puzzle = fw_puzzle_progress_has_daily (database, number) };

  day.n_played = day.has_puzzle + fw_attempt_progress_look_up (database, FW_DAILY_ENDGAME, number, &day.endgame);
  day.n_finished = day.has_puzzle + day.endgame.is_over;
  for (FwKind kind = 0; kind < FW_N_KINDS; kind++)
    {
      g_autoptr (FwRows) rows = fw_database_query (
          database, "SELECT " FW_SUMMARY_COLUMNS " FROM daily WHERE kind = ? AND seed = ?", "(ut)",
          kind, fw_setup_daily (kind, date).seed);

      if (fw_rows_next (rows))
        fw_summary_read (&day.games[kind], rows);

      day.n_played += day.games[kind].is_listed;
      day.n_finished += fw_summary_is_over (&day.games[kind]);
    }

  return day;
}

GDateTime *
fw_day_get_date (guint number)
{
  return g_date_time_new_from_unix_utc ((number * G_TIME_SPAN_DAY + G_TIME_SPAN_DAY / 2) / G_TIME_SPAN_SECOND);
}
