/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out the statistics from the summaries of past games. The lines of a family are joined
 * first, so that playing on after Undo does not count as another game. */

#include "model/history/fw-statistics.h"

#include <math.h>

/* In standard errors. */
#define CLEAR_TREND 3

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

  if (fw_rules_equal (a, b))
    return 0;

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
add_game (FwStatistics    *self,
          const FwSummary *game)
{
  double result = game->result;
  guint  rank = fw_board_get_highest_rank (&game->board);

  self->highest_rank = MAX (self->highest_rank, rank);
  if (game->is_waiting)
    return;

  self->n_played++;
  self->n_known += game->origin != FW_ORIGIN_SCORE;
  self->n_won += (game->status & FW_STATUS_WON) != 0;
  self->n_unfinished += fw_summary_can_continue (game) && !(game->status & FW_STATUS_WON);
  for (; rank > 0; rank--)
    self->n_reached[rank]++;

  if (has_result (game))
    g_array_append_val (self->results, result);
}

/* Takes into @whole what another @line of the same game adds to it. */
static void
join_lines (FwSummary       *whole,
            const FwSummary *line)
{
  FwSummary other = *line;

  if (fw_summary_compare_results (line, whole) < 0)
    {
      other = *whole;
      *whole = *line;
    }

  /* While one line waits for the player, only a win or an end in another makes the game count. */
  whole->is_waiting = (whole->is_waiting || other.is_waiting) && (whole->is_waiting || whole->status == 0) &&
                      (other.is_waiting || other.status == 0);
  whole->status |= other.status;
  if (fw_board_get_highest_rank (&other.board) > fw_board_get_highest_rank (&whole->board))
    whole->board = other.board;
}

static gboolean
is_counted (const FwSummary *summary)
{
  return summary->is_listed && fw_origin_get_rights (summary->origin)->is_counted &&
         !fw_summary_is_level (summary);
}

/* A summary of each game that has several lines, by its family. */
static GHashTable *
join_families (GArray *summaries)
{
  GHashTable *families = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);

  for (guint i = 0; i < summaries->len; i++)
    {
      FwSummary *line = &g_array_index (summaries, FwSummary, i);
      FwSummary *whole;

      if (!fw_id_is_set (&line->family) || !is_counted (line))
        continue;

      whole = g_hash_table_lookup (families, line->family.text);
      if (whole != NULL)
        join_lines (whole, line);
      else
        g_hash_table_insert (families, line->family.text, g_memdup2 (line, sizeof *line));
    }

  return families;
}

GArray *
fw_statistics_collect (GArray *summaries)
{
  g_autoptr (GHashTable) families = join_families (summaries);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (FwStatistics));

  g_array_set_clear_func (all, clear_statistics);

  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *line = &g_array_index (summaries, FwSummary, i);
      const FwSummary *game =
          fw_id_is_set (&line->family) ? g_hash_table_lookup (families, line->family.text) : line;

      if (is_counted (line) && fw_id_equal (&game->id, &line->id))
        add_game (find_or_add (all, game), game);
    }

  for (guint i = 0; i < all->len; i++)
    {
      FwStatistics *statistics = &g_array_index (all, FwStatistics, i);

      statistics->mean = get_mean (statistics->results, 0, statistics->results->len);
    }

  return all;
}

static void
collect_in_thread (GTask        *task,
                   gpointer      source,
                   gpointer      summaries,
                   GCancellable *cancellable)
{
  g_task_return_pointer (task, fw_statistics_collect (summaries), (GDestroyNotify) g_array_unref);
}

void
fw_statistics_collect_async (GArray             *summaries,
                             GCancellable       *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer            user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_set_task_data (task, g_array_ref (summaries), (GDestroyNotify) g_array_unref);
  g_task_run_in_thread (task, collect_in_thread);
}

GArray *
fw_statistics_collect_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

/* The standard error of the difference between the two means of @trend. */
static double
get_noise (GArray        *results,
           const FwTrend *trend)
{
  guint  n_earlier = results->len - trend->n_recent;
  double squares = 0;

  for (guint i = 0; i < results->len; i++)
    squares += pow (g_array_index (results, double, i) -
                        (i < n_earlier ? trend->earlier_mean : trend->recent_mean),
                    2);

  return sqrt (squares / (results->len - 2) * (1.0 / n_earlier + 1.0 / trend->n_recent));
}

gboolean
fw_statistics_get_trend (const FwStatistics *self,
                         FwTrend            *trend)
{
  guint length = self->results->len;
  guint n_recent = MIN (length / 2, MAX_RECENT);

  *trend = (FwTrend){ n_recent, get_mean (self->results, length - n_recent, length),
                      get_mean (self->results, 0, length - n_recent) };

  return n_recent >= MIN_RECENT && fabs ((double) trend->recent_mean - trend->earlier_mean) >
                                       CLEAR_TREND * get_noise (self->results, trend);
}
