/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-streak.h"

#include "model/learn/fw-attempt-progress.h"

#define WEEK 7

typedef struct
{
  guint  length;
  gint64 last_played;
  gint64 last_forgiven;
} Streak;

/* Lets the days before @day pass without play. */
static void
wait_until (Streak *streak,
            gint64  day)
{
  gint64 n_missed = day - streak->last_played - 1;

  if (n_missed == 1 && day - 1 - streak->last_forgiven >= WEEK)
    streak->last_forgiven = day - 1;
  else if (n_missed > 0)
    *streak = (Streak){ .last_forgiven = -WEEK };
}

guint
fw_streak_count (FwDatabase *database,
                 guint       today)
{
  /* A Daily Game's seed is its date, such as 20261225. 2440587.5 is the Julian day of 1970-01-01. */
  g_autoptr (FwRows) rows = fw_database_query (
      database,
      "SELECT day FROM (SELECT day FROM puzzle_days UNION SELECT seed FROM attempts WHERE name = ?"
      " UNION SELECT CAST (julianday (printf ("
      "'%04d-%02d-%02d', seed / 10000, seed / 100 % 100, seed % 100)) - 2440587.5 AS INTEGER) FROM daily)"
      " WHERE day BETWEEN 0 AND ? ORDER BY day",
      "(su)", FW_DAILY_ENDGAME, today);
  Streak streak = { .last_forgiven = -WEEK };

  while (fw_rows_next (rows))
    {
      gint64 day = (gint64) fw_rows_take_number (rows, today);

      wait_until (&streak, day);
      streak.length++;
      streak.last_played = day;
    }

  wait_until (&streak, today);

  return streak.length;
}
