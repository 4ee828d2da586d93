/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-statistics.h"

#include <math.h>

static void
clear_statistics (gpointer data)
{
  g_array_unref (((FwStatistics *) data)->results);
}

static int
compare_statistics (gconstpointer one,
                    gconstpointer other)
{
  const FwStatistics *a = one;
  const FwStatistics *b = other;

  return a->kind != b->kind ? (int) a->kind - (int) b->kind : fw_size_compare (a->size, b->size);
}

static FwStatistics *
find_or_add (GArray          *all,
             const FwSummary *summary)
{
  FwStatistics wanted = { summary->kind, summary->size };
  guint        index;

  while (!g_array_binary_search (all, &wanted, compare_statistics, &index))
    {
      wanted.results = g_array_new (FALSE, FALSE, sizeof (double));
      g_array_append_val (all, wanted);
      g_array_sort (all, compare_statistics);
    }

  return &g_array_index (all, FwStatistics, index);
}

static gboolean
has_result (const FwSummary *summary)
{
  if (summary->kind == FW_KIND_MAZE)
    return summary->is_ranked && (summary->status & FW_STATUS_WON);

  return summary->is_ranked || summary->origin == FW_ORIGIN_IMPORT ||
         summary->origin == FW_ORIGIN_SCORE;
}

static void
sum_up (FwStatistics *statistics)
{
  double sum = 0;
  double best = 0;

  for (guint i = 0; i < statistics->results->len; i++)
    {
      double result = g_array_index (statistics->results, double, i);

      sum += result;
      if (i == 0 || (statistics->kind == FW_KIND_MAZE ? result < best : result > best))
        best = result;
    }

  statistics->best = best;
  statistics->mean = round (sum / MAX (statistics->results->len, 1));
}

GArray *
fw_statistics_collect (GArray *summaries)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (FwStatistics));

  g_array_set_clear_func (all, clear_statistics);

  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *summary = &g_array_index (summaries, FwSummary, i);
      double           result = summary->result;
      FwStatistics    *statistics;

      if (summary->origin == FW_ORIGIN_AUTOPLAY)
        continue;

      statistics = find_or_add (all, summary);
      statistics->n_played++;
      statistics->n_known += summary->origin != FW_ORIGIN_SCORE;
      statistics->n_won += (summary->status & FW_STATUS_WON) != 0;
      if (has_result (summary))
        g_array_append_val (statistics->results, result);
    }

  for (guint i = 0; i < all->len; i++)
    sum_up (&g_array_index (all, FwStatistics, i));

  return all;
}
