/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-daily.h"

/* A Daily Game's seed is its date. */
static int
compare_days (gconstpointer one,
              gconstpointer other)
{
  guint64 a = ((const FwSummary *) one)->seed;
  guint64 b = ((const FwSummary *) other)->seed;

  return (a > b) - (a < b);
}

/* A line that was undone out of a finished game can end within the same second as that game. */
static gboolean
stands_over (const FwSummary *a,
             const FwSummary *b)
{
  gboolean is_over = (a->status & FW_STATUS_OVER) != 0;

  if (is_over != ((b->status & FW_STATUS_OVER) != 0))
    return is_over;

  return a->date == b->date && a->undos < b->undos;
}

/* A file that was edited may have any seed. */
static gboolean
is_date (guint64 seed)
{
  g_autoptr (GDateTime) day = fw_daily_get_date (seed);

  return day != NULL;
}

GArray *
fw_daily_list (GArray *summaries,
               FwKind  kind)
{
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (FwSummary));
  GArray *days = g_array_new (FALSE, FALSE, sizeof (FwSummary));

  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *summary = &g_array_index (summaries, FwSummary, i);

      if (summary->origin == FW_ORIGIN_DAILY && summary->rules.kind == kind &&
          is_date (summary->seed))
        g_array_append_vals (all, summary, 1);
    }

  /* The sort is stable, so each day's first game stays first. */
  g_array_sort (all, compare_days);
  for (guint i = 0; i < all->len; i++)
    {
      const FwSummary *summary = &g_array_index (all, FwSummary, i);

      if (i == 0 || summary[-1].seed != summary->seed)
        g_array_append_vals (days, summary, 1);
      else if (stands_over (summary, &g_array_index (days, FwSummary, days->len - 1)))
        g_array_index (days, FwSummary, days->len - 1) = *summary;
    }

  return days;
}

const FwSummary *
fw_daily_find (GArray    *days,
               GDateTime *day)
{
  FwSummary wanted = { .seed = fw_setup_daily (FW_KIND_TILES, day).seed };
  guint     index;

  return g_array_binary_search (days, &wanted, compare_days, &index)
             ? &g_array_index (days, FwSummary, index)
             : NULL;
}

gboolean
fw_daily_is_open (GArray    *summaries,
                  FwKind     kind,
                  GDateTime *day)
{
  guint64 seed = fw_setup_daily (kind, day).seed;

  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *summary = &g_array_index (summaries, FwSummary, i);

      if (summary->origin == FW_ORIGIN_DAILY && summary->rules.kind == kind &&
          summary->seed == seed && !(summary->status & FW_STATUS_OVER))
        return TRUE;
    }

  return FALSE;
}

guint
fw_daily_count_streak (GArray    *days,
                       GDateTime *today)
{
  int   first = fw_daily_find (days, today) != NULL ? 0 : 1;
  guint streak = 0;

  for (;; streak++)
    {
      g_autoptr (GDateTime) day = g_date_time_add_days (today, -first - (int) streak);

      if (day == NULL || fw_daily_find (days, day) == NULL)
        return streak;
    }
}

guint
fw_daily_count_longest_streak (GArray *days)
{
  gint64 previous = 0;
  guint  streak = 0;
  guint  longest = 0;

  for (guint i = 0; i < days->len; i++)
    {
      g_autoptr (GDateTime) day = fw_daily_get_date (g_array_index (days, FwSummary, i).seed);

      streak = g_date_time_to_unix (day) - previous == G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND
                   ? streak + 1
                   : 1;
      longest = MAX (longest, streak);
      previous = g_date_time_to_unix (day);
    }

  return longest;
}

GDateTime *
fw_daily_get_date (guint64 seed)
{
  if (seed > 99991231)
    return NULL;

  return g_date_time_new_utc (seed / 10000, seed / 100 % 100, seed % 100, 12, 0, 0);
}
