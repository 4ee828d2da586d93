/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-statistics.h"

#include <math.h>

#define MIN_RECENT 3
#define MAX_RECENT 10

static void
clear_statistics (gpointer data)
{
  g_array_unref (((FwStatistics *) data)->results);
}

static int
compare_statistics (gconstpointer one,
                    gconstpointer other)
{
  const FwRules *a = &((const FwStatistics *) one)->rules;
  const FwRules *b = &((const FwStatistics *) other)->rules;
  int            order =
      a->kind != b->kind ? (int) a->kind - (int) b->kind : fw_size_compare (a->size, b->size);

  for (FwRule rule = FW_N_RULES; order == 0 && rule-- > 0;)
    order = strcmp (fw_rules_get_value (a, rule), fw_rules_get_value (b, rule));

  return order;
}

static FwStatistics *
find_or_add (GArray          *all,
             const FwSummary *summary)
{
  FwStatistics wanted = { summary->rules };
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
  if (summary->rules.kind == FW_KIND_MAZE)
    return summary->is_ranked && (summary->status & FW_STATUS_WON);

  return summary->is_ranked || !fw_origin_get_rights (summary->origin)->sets_records;
}

static guint64
get_mean (GArray *results,
          guint   first,
          guint   end)
{
  double sum = 0;

  for (guint i = first; i < end; i++)
    sum += g_array_index (results, double, i);

  return round (sum / MAX (end - first, 1));
}

static void
note_unaided (FwStatistics    *self,
              const FwSummary *summary)
{
  if (summary->rules.kind == FW_KIND_TILES && summary->is_ranked && summary->undos == 0 &&
      summary->hints == 0)
    self->best_unaided = MAX (self->best_unaided, summary->result);
}

/* @partner is the game's other line, or the same one again. */
static void
add_game (FwStatistics    *self,
          const FwSummary *summary,
          const FwSummary *partner)
{
  double result = summary->result;
  guint  rank = MAX (fw_board_get_highest_rank (&summary->board),
                     fw_board_get_highest_rank (&partner->board));

  self->n_played++;
  self->n_known += summary->origin != FW_ORIGIN_SCORE;
  self->n_won += ((summary->status | partner->status) & FW_STATUS_WON) != 0;
  self->highest_rank = MAX (self->highest_rank, rank);
  for (; rank > 0; rank--)
    self->n_reached[rank]++;

  note_unaided (self, summary);
  note_unaided (self, partner);
  if (!has_result (summary))
    return;

  g_array_append_val (self->results, result);
  if (summary->is_ranked)
    fw_statistics_offer_best (self, summary->result);
}

void
fw_statistics_offer_best (FwStatistics *self,
                          guint64       result)
{
  if (!self->has_best ||
      (self->rules.kind == FW_KIND_MAZE ? result < self->best : result > self->best))
    self->best = result;

  self->has_best = TRUE;
}

GArray *
fw_statistics_collect (GArray *summaries)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);
  FwSummary *games = (FwSummary *) summaries->data;
  GArray    *all = g_array_new (FALSE, FALSE, sizeof (FwStatistics));

  g_array_set_clear_func (all, clear_statistics);

  for (guint i = 0; i < summaries->len; i++)
    g_hash_table_insert (by_id, games[i].id.text, &games[i]);

  for (guint i = 0; i < summaries->len; i++)
    {
      FwId             id = fw_id_get_partner (&games[i].id);
      const FwSummary *partner = g_hash_table_lookup (by_id, id.text);
      int              order = partner != NULL ? fw_summary_compare_results (&games[i], partner) : -1;

      if (fw_origin_get_rights (games[i].origin)->is_counted &&
          (order < 0 || (order == 0 && &games[i] < partner)))
        add_game (find_or_add (all, &games[i]), &games[i], partner != NULL ? partner : &games[i]);
    }

  for (guint i = 0; i < all->len; i++)
    {
      FwStatistics *statistics = &g_array_index (all, FwStatistics, i);

      statistics->mean = get_mean (statistics->results, 0, statistics->results->len);
    }

  return all;
}

gboolean
fw_statistics_get_trend (const FwStatistics *self,
                         FwTrend            *trend)
{
  guint length = self->results->len;
  guint n_recent = MIN (length / 2, MAX_RECENT);

  *trend = (FwTrend){ n_recent, get_mean (self->results, length - n_recent, length),
                      get_mean (self->results, 0, length - n_recent) };

  return n_recent >= MIN_RECENT;
}
