/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-history-scan.h"

#include <dirent.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#include "model/history/fw-summary-cache.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-slot-file.h"
#include "model/store/fw-store.h"

/* A game file that the cache does not know. */
typedef struct
{
  FwFileStamp stamp;
  FwId        id;
} Stranger;

static char *
get_cache_path (void)
{
  return g_build_filename (g_get_user_cache_dir (), "fourways", "history", NULL);
}

static GBytes *
read_cache (void)
{
  g_autofree char *path = get_cache_path ();
  char            *contents;
  gsize            size;

  return g_file_get_contents (path, &contents, &size, NULL) ? g_bytes_new_take (contents, size)
                                                            : g_bytes_new (NULL, 0);
}

/* Without a cache the next scan is slower, and no more, so a failure is not reported. */
static void
write_cache (GArray *entries)
{
  g_autoptr (GBytes) contents =
      fw_summary_cache_write ((const FwCachedSummary *) entries->data, entries->len);
  g_autofree char *path = get_cache_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  /* GLib 2.74 does not shorten a file that it writes in place, and waits for the disk when it
   * replaces one. */
  g_unlink (path);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                            G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

/* Returns the entries by id. They point into @cache. */
static GHashTable *
index_cache (GBytes *cache)
{
  GHashTable            *by_id = g_hash_table_new (g_str_hash, g_str_equal);
  guint                  n_entries;
  const FwCachedSummary *entries = fw_summary_cache_read (cache, &n_entries);

  for (guint i = 0; i < n_entries; i++)
    g_hash_table_insert (by_id, (gpointer) entries[i].summary.id.text, (gpointer) &entries[i]);

  return by_id;
}

static gboolean
stamp_file (DIR         *dir,
            const char  *name,
            FwFileStamp *stamp)
{
  struct stat info;

  if (fstatat (dirfd (dir), name, &info, 0) != 0 || !S_ISREG (info.st_mode))
    return FALSE;

  *stamp = (FwFileStamp){ info.st_ino, info.st_size,
                          (guint64) info.st_mtim.tv_sec * 1000000000 + info.st_mtim.tv_nsec };
  return TRUE;
}

/* Adds each game file to @entries if its entry in @cached still holds, and else to @strangers. */
static void
list_files (GHashTable *cached,
            GArray     *entries,
            GArray     *strangers)
{
  g_autoptr (GFile) folder = fw_store_get_games_folder ();
  DIR                 *dir = opendir (g_file_peek_path (folder));
  const struct dirent *found;

  if (dir == NULL)
    return;

  while ((found = readdir (dir)) != NULL)
    {
      const FwCachedSummary *known;
      Stranger               file;

      if (!fw_id_parse (found->d_name, ".fourways", &file.id) ||
          !stamp_file (dir, found->d_name, &file.stamp))
        continue;

      known = g_hash_table_lookup (cached, file.id.text);
      if (known != NULL && memcmp (&known->stamp, &file.stamp, sizeof (FwFileStamp)) == 0)
        g_array_append_vals (entries, known, 1);
      else
        g_array_append_val (strangers, file);
    }

  closedir (dir);
}

static int
compare_newest_first (gconstpointer one,
                      gconstpointer other)
{
  guint64 a = ((const Stranger *) one)->stamp.modified;
  guint64 b = ((const Stranger *) other)->stamp.modified;

  return (a < b) - (a > b);
}

static gboolean
add_entry (GArray         *entries,
           const Stranger *stranger)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&stranger->id);
  g_autoptr (FwRecord) record = fw_game_file_read (file, NULL, NULL);
  FwCachedSummary entry = { stranger->stamp };

  if (record == NULL || !fw_summary_init (&entry.summary, &stranger->id, record, NULL))
    return FALSE;

  g_array_append_val (entries, entry);
  return TRUE;
}

static GArray *
list_entries (guint         limit,
              FwScanReport *scan,
              GCancellable *cancellable)
{
  g_autoptr (GBytes) cache = read_cache ();
  g_autoptr (GHashTable) cached = index_cache (cache);
  g_autoptr (GArray) strangers = g_array_new (FALSE, FALSE, sizeof (Stranger));
  GArray *entries =
      g_array_sized_new (FALSE, FALSE, sizeof (FwCachedSummary), g_hash_table_size (cached));
  guint n_known;

  list_files (cached, entries, strangers);
  g_array_sort (strangers, compare_newest_first);
  n_known = entries->len;

  *scan = (FwScanReport){ .n_skipped = strangers->len };
  for (guint i = 0; i < MIN (strangers->len, limit) && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      scan->n_unreadable += !add_entry (entries, &g_array_index (strangers, Stranger, i));
      scan->n_skipped--;
    }

  if (entries->len != n_known || n_known != g_hash_table_size (cached))
    write_cache (entries);

  return entries;
}

static gboolean
is_lost_import (const FwSummary *summary)
{
  return summary->origin == FW_ORIGIN_IMPORT && summary->moves == 0 &&
         (summary->status & FW_STATUS_OVER);
}

/* GNOME 2048 keeps a lost game twice, as its last board and as a score. The board will do. */
static void
drop_twin_scores (GArray *summaries)
{
  for (guint i = 0; i < summaries->len; i++)
    {
      FwSummary board = g_array_index (summaries, FwSummary, i);

      for (guint j = 0; is_lost_import (&board) && j < summaries->len; j++)
        {
          const FwSummary *score = &g_array_index (summaries, FwSummary, j);

          if (score->origin == FW_ORIGIN_SCORE && score->result == board.result &&
              fw_size_equal (score->rules.size, board.rules.size))
            {
              g_array_remove_index (summaries, j);
              i -= j < i;
              break;
            }
        }
    }
}

/* A finished game that was undone, and no more, tells nothing that its ending does not. */
static gboolean
repeats_partner (const FwSummary *summary,
                 GHashTable      *by_id)
{
  FwId             id = fw_id_get_partner (&summary->id);
  const FwSummary *partner = g_hash_table_lookup (by_id, id.text);

  return partner != NULL && partner->line == summary->line && (partner->status & FW_STATUS_OVER) &&
         (!(summary->status & FW_STATUS_OVER) || summary->undos > partner->undos);
}

static GArray *
list_summaries (gboolean      with_current,
                guint         limit,
                FwScanReport *scan,
                GCancellable *cancellable)
{
  g_autoptr (GHashTable) current = fw_slot_file_list_current ();
  g_autoptr (GArray) entries = list_entries (limit, scan, cancellable);
  GArray *summaries = g_array_sized_new (FALSE, FALSE, sizeof (FwSummary), entries->len);
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < entries->len; i++)
    {
      FwSummary *summary = &g_array_index (entries, FwCachedSummary, i).summary;

      g_hash_table_insert (by_id, summary->id.text, summary);
    }

  for (guint i = 0; i < entries->len; i++)
    {
      const FwSummary *summary = &g_array_index (entries, FwCachedSummary, i).summary;
      gboolean         is_in_progress =
          !(summary->status & FW_STATUS_OVER) && g_hash_table_contains (current, summary->id.text);

      if (summary->is_listed && (is_in_progress ? with_current : !repeats_partner (summary, by_id)))
        g_array_append_vals (summaries, summary, 1);
    }

  drop_twin_scores (summaries);
  g_array_sort (summaries, fw_summary_compare_dates);

  return summaries;
}

GArray *
fw_history_scan (guint         limit,
                 FwScanReport *scan,
                 GCancellable *cancellable)
{
  return list_summaries (FALSE, limit, scan, cancellable);
}

GArray *
fw_history_scan_with_current (guint         limit,
                              FwScanReport *scan,
                              GCancellable *cancellable)
{
  return list_summaries (TRUE, limit, scan, cancellable);
}
