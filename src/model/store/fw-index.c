/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The table `games`, which has a summary of each game file. It can always be made again from the
 * files. Each row has a stamp of its file, which tells a scan whether to read that again. */

#include "model/store/fw-index.h"

#include <glib/gstdio.h>

#include "core/fw-random.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-places.h"
#include "model/store/fw-schema.h"

guint64
fw_index_stamp_file (const FwId *id,
                     gint64     *modified)
{
  g_autofree char *path = fw_data_folder_get_game_path (id);
  GStatBuf         info;
  gint64           nanoseconds;

  if (g_stat (path, &info) != 0 || !S_ISREG (info.st_mode))
    return 0;

  nanoseconds = (gint64) ((guint64) info.st_mtim.tv_sec * 1000000000 + info.st_mtim.tv_nsec);
  if (modified != NULL)
    *modified = nanoseconds;

  return fw_random_bits (fw_random_bits (info.st_ino, info.st_size), nanoseconds) | 1;
}

void
fw_index_put (FwDatabase      *database,
              const FwSummary *summary,
              guint64          stamp)
{
  fw_summary_write (summary, database, "REPLACE INTO games VALUES (" FW_SUMMARY_PARAMETERS ", ?)", stamp);
}

void
fw_index_remove (FwDatabase *database,
                 const FwId *id)
{
  fw_database_run (database, "DELETE FROM games WHERE id = ?", "(s)", id->text);
}

GArray *
fw_index_list_beaten (FwDatabase *database,
                      const FwId *id)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database,
      "SELECT id FROM (SELECT id FROM lines JOIN games ON id = game"
      " WHERE family = (SELECT family FROM lines WHERE game = ?1) AND status & ?2"
      " ORDER BY listed DESC, iif (kind = ?3 AND origin <> ?4, result, 0) DESC, undos, id = ?1"
      " LIMIT -1 OFFSET 1) WHERE id <> ?1 AND id NOT IN (SELECT game FROM places)",
      "(suuu)", id->text, FW_STATUS_OVER, FW_KIND_TILES, FW_ORIGIN_DAILY);
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (FwId));

  while (fw_rows_next (rows))
    {
      FwId other = fw_rows_take_id (rows);

      g_array_append_val (ids, other);
    }

  return ids;
}

gboolean
fw_index_find (FwDatabase *database,
               const FwId *id,
               FwSummary  *summary)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT " FW_SUMMARY_COLUMNS " FROM stored.games WHERE id = ?", "(s)", id->text);

  if (!fw_rows_next (rows))
    return FALSE;

  fw_summary_read (summary, rows);
  return TRUE;
}

/* Takes @query. */
static GArray *
read_all (FwRows *query)
{
  g_autoptr (FwRows) rows = query;
  GArray *summaries = g_array_new (FALSE, FALSE, sizeof (FwSummary));

  while (fw_rows_next (rows))
    {
      g_array_set_size (summaries, summaries->len + 1);
      fw_summary_read (&g_array_index (summaries, FwSummary, summaries->len - 1), rows);
    }

  return summaries;
}

GArray *
fw_index_find_by_seed (FwDatabase *database,
                       guint64     seed)
{
  return read_all (fw_database_query (
      database, "SELECT " FW_SUMMARY_COLUMNS " FROM stored.games WHERE seed = ?", "(t)", seed));
}

GArray *
fw_index_find_by_board (FwDatabase    *database,
                        const FwBoard *board)
{
  return read_all (fw_database_query (
      database, "SELECT " FW_SUMMARY_COLUMNS " FROM stored.games WHERE board = ?", "(@ay)",
      fw_database_pack_board (board)));
}

static gboolean
is_lost_import (const FwSummary *summary)
{
  return summary->origin == FW_ORIGIN_IMPORT && summary->moves == 0 && fw_summary_is_over (summary);
}

/* GNOME 2048 keeps a lost game twice, as its last board and as a score. The board will do. */
static void
drop_twin_scores (GArray *summaries)
{
  for (guint i = 0; i < summaries->len; i++)
    {
      const FwSummary *board = &g_array_index (summaries, FwSummary, i);

      for (guint j = 0; is_lost_import (board) && j < summaries->len; j++)
        {
          const FwSummary *score = &g_array_index (summaries, FwSummary, j);

          if (score->origin == FW_ORIGIN_SCORE && score->result == board->result &&
              fw_size_equal (score->rules.size, board->rules.size))
            {
              g_array_remove_index (summaries, j);
              i -= j < i;
              break;
            }
        }
    }
}

/* Adds what other tables know of the few games that they name. A line that has the same moves as a
 * finish of its family tells nothing new, and is no longer listed. */
static void
add_notes (FwDatabase *database,
           GArray     *summaries)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database,
      "SELECT date, id, family,"
      " NOT status & ?1 AND id IN (SELECT game FROM places WHERE role IN (?2, ?3)),"
      " NOT EXISTS ("
      "  SELECT 1 FROM games JOIN lines ON game = id WHERE seed = this.seed AND id <> this.id"
      "  AND family = line.family AND digest = this.digest AND listed AND status & ?1"
      "  AND (NOT this.status & ?1 OR undos < this.undos))"
      " FROM games AS this LEFT JOIN lines AS line ON game = id"
      " WHERE id IN (SELECT game FROM lines UNION SELECT game FROM places)",
      "(uuu)", FW_STATUS_OVER, FW_ROLE_OWN, FW_ROLE_SHOWN);

  while (fw_rows_next (rows))
    {
      FwSummary  wanted = { .date = fw_rows_take_number (rows, FW_MAX_DATE) };
      FwSummary *summary;
      guint      index;

      wanted.id = fw_rows_take_id (rows);
      if (!g_array_binary_search (summaries, &wanted, fw_summary_compare_dates, &index))
        continue;

      summary = &g_array_index (summaries, FwSummary, index);
      summary->family = fw_rows_take_id (rows);
      summary->is_waiting = fw_rows_take_number (rows, TRUE);
      summary->is_listed = fw_rows_take_number (rows, TRUE);
    }
}

static void
drop_unlisted (GArray *summaries)
{
  FwSummary *all = (FwSummary *) summaries->data;
  guint      n_kept = 0;

  for (guint i = 0; i < summaries->len; i++)
    {
      if (all[i].is_listed && n_kept++ < i)
        all[n_kept - 1] = all[i];
    }

  g_array_set_size (summaries, n_kept);
}

guint64
fw_index_find_date (FwDatabase *database,
                    guint       n_newer)
{
  return fw_database_get_number (
      database, "SELECT date FROM stored.games ORDER BY date DESC LIMIT 1 OFFSET ?", "(u)", n_newer);
}

GArray *
fw_index_list (const char   *uri,
               guint64       since,
               GCancellable *cancellable,
               GError      **error)
{
  g_autoptr (FwDatabase) database = uri != NULL ? fw_database_open (uri) : NULL;
  g_autoptr (GArray) summaries = NULL;

  if (database == NULL)
    return g_array_new (FALSE, FALSE, sizeof (FwSummary));

  fw_database_stop_on (database, cancellable);

  /* Two queries on one state of the database take two thirds of the time of a join. */
  fw_database_execute (database, "BEGIN");
  summaries = read_all (fw_database_query (
      database, "SELECT " FW_SUMMARY_COLUMNS " FROM games WHERE date >= ? AND listed ORDER BY date, id", "(t)", since));
  add_notes (database, summaries);
  if (!fw_database_check (database, error))
    return NULL;

  drop_unlisted (summaries);
  drop_twin_scores (summaries);

  return g_steal_pointer (&summaries);
}
