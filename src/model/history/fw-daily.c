/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-daily.h"

#include "model/store/fw-schema.h"

/* A Daily Game's seed is its date. */
static int
compare_days (gconstpointer one,
              gconstpointer other)
{
  guint64 a = ((const FwSummary *) one)->seed;
  guint64 b = ((const FwSummary *) other)->seed;

  return (a > b) - (a < b);
}

void
fw_daily_note (FwDatabase      *database,
               const FwSummary *summary,
               gboolean         is_witnessed)
{
  /* A file that was edited may have any seed. */
  if (summary->origin != FW_ORIGIN_DAILY || !summary->is_listed ||
      !fw_daily_is_setup (&(FwSetup){ summary->rules, summary->seed }))
    return;

  /* A line that was undone out of a finished game can end within the same second as that game. */
  fw_database_run (database,
                   "DELETE FROM daily WHERE kind = ?1 AND seed = ?2 AND iif (status & ?3,"
                   " ?4 AND NOT (?5 OR witnessed) AND (?6, ?7) < (date, undos), ?4 OR ?5 OR ?8 > moves)",
                   "(utubbttu)", summary->rules.kind, summary->seed, FW_STATUS_OVER,
                   fw_summary_is_over (summary), is_witnessed, summary->date, summary->undos,
                   summary->moves);
  fw_summary_write (summary, database, "INSERT OR IGNORE INTO daily VALUES (" FW_SUMMARY_PARAMETERS ", ?)",
                    is_witnessed);
}

GArray *
fw_daily_list (FwDatabase *database,
               FwKind      kind)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT " FW_SUMMARY_COLUMNS " FROM daily WHERE kind = ? ORDER BY seed", "(u)", kind);
  GArray *days = g_array_new (FALSE, FALSE, sizeof (FwSummary));

  while (fw_rows_next (rows))
    {
      FwSummary summary;

      fw_summary_read (&summary, rows);
      if (fw_daily_is_setup (&(FwSetup){ summary.rules, summary.seed }))
        g_array_append_val (days, summary);
    }

  return days;
}

static const FwSummary *
find_day (GArray    *days,
          GDateTime *day)
{
  FwSummary wanted = { .seed = fw_setup_daily (FW_KIND_TILES, day).seed };
  guint     index;

  return g_array_binary_search (days, &wanted, compare_days, &index)
             ? &g_array_index (days, FwSummary, index)
             : NULL;
}

guint
fw_daily_count_streak (GArray    *days,
                       GDateTime *today)
{
  int   first = find_day (days, today) != NULL ? 0 : 1;
  guint streak = 0;

  for (;; streak++)
    {
      g_autoptr (GDateTime) day = g_date_time_add_days (today, -first - (int) streak);

      if (day == NULL || find_day (days, day) == NULL)
        return streak;
    }
}

GDateTime *
fw_daily_get_date (guint64 seed)
{
  if (seed > 99991231)
    return NULL;

  return g_date_time_new_utc (seed / 10000, seed / 100 % 100, seed % 100, 12, 0, 0);
}

gboolean
fw_daily_is_setup (const FwSetup *setup)
{
  g_autoptr (GDateTime) day = fw_daily_get_date (setup->seed);
  FwSetup daily = fw_setup_default (setup->rules.kind, setup->seed);

  return day != NULL && fw_setup_has_same_code (setup, &daily);
}
