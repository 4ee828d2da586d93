/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-history-scan.h"

#include <dirent.h>
#include <glib/gstdio.h>
#include <sys/stat.h>

#include "core/format/fw-format.h"
#include "model/history/fw-summary-cache.h"
#include "model/store/fw-file.h"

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
write_cache (GArray *cards)
{
  g_autoptr (GBytes) contents = fw_summary_cache_write ((const FwCachedSummary *) cards->data, cards->len);
  g_autofree char *path = get_cache_path ();
  g_autofree char *folder = g_path_get_dirname (path);

  /* GLib 2.74 does not shorten a file that it writes in place, and waits for the disk when it
   * replaces one. */
  g_unlink (path);
  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
                            G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}

/* Returns the cards by id. They point into @cache. */
static GHashTable *
index_cache (GBytes *cache)
{
  GHashTable            *by_id = g_hash_table_new (g_str_hash, g_str_equal);
  guint                  n_cards;
  const FwCachedSummary *cards = fw_summary_cache_read (cache, &n_cards);

  for (guint i = 0; i < n_cards; i++)
    g_hash_table_insert (by_id, (gpointer) cards[i].summary.id.text, (gpointer) &cards[i]);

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

/* Adds each game file to @cards if its card in @cached still holds, and else to @strangers. */
static void
list_files (GHashTable *cached,
            GArray     *cards,
            GArray     *strangers)
{
  g_autoptr (GFile) folder = fw_store_get_games_folder ();
  DIR                 *dir = opendir (g_file_peek_path (folder));
  const struct dirent *entry;

  if (dir == NULL)
    return;

  while ((entry = readdir (dir)) != NULL)
    {
      const FwCachedSummary *known;
      Stranger               file;

      if (!fw_id_parse (entry->d_name, ".fourways", &file.id) ||
          !stamp_file (dir, entry->d_name, &file.stamp))
        continue;

      known = g_hash_table_lookup (cached, file.id.text);
      if (known != NULL && memcmp (&known->stamp, &file.stamp, sizeof (FwFileStamp)) == 0)
        g_array_append_vals (cards, known, 1);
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
add_card (GArray         *cards,
          const Stranger *stranger)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&stranger->id);
  g_autoptr (GBytes) bytes = fw_file_read (file, NULL);
  g_autoptr (FwRecord) record = bytes != NULL ? fw_format_read (bytes, NULL) : NULL;
  FwCachedSummary card = { stranger->stamp };

  if (record == NULL || !fw_summary_init (&card.summary, &stranger->id, record, NULL))
    return FALSE;

  g_array_append_val (cards, card);
  return TRUE;
}

static GArray *
list_cards (guint         limit,
            FwScanReport *scan,
            GCancellable *cancellable)
{
  g_autoptr (GBytes) cache = read_cache ();
  g_autoptr (GHashTable) cached = index_cache (cache);
  g_autoptr (GArray) strangers = g_array_new (FALSE, FALSE, sizeof (Stranger));
  GArray *cards = g_array_sized_new (FALSE, FALSE, sizeof (FwCachedSummary), g_hash_table_size (cached));
  guint   n_known;

  list_files (cached, cards, strangers);
  g_array_sort (strangers, compare_newest_first);
  n_known = cards->len;

  *scan = (FwScanReport){ .n_skipped = strangers->len };
  for (guint i = 0; i < MIN (strangers->len, limit) && !g_cancellable_is_cancelled (cancellable);
       i++)
    {
      scan->n_unreadable += !add_card (cards, &g_array_index (strangers, Stranger, i));
      scan->n_skipped--;
    }

  if (cards->len != n_known || n_known != g_hash_table_size (cached))
    write_cache (cards);

  return cards;
}

GArray *
fw_history_scan (guint         limit,
                 FwScanReport *scan,
                 GCancellable *cancellable)
{
  g_autoptr (GHashTable) current = fw_store_list_current ();
  g_autoptr (GArray) cards = list_cards (limit, scan, cancellable);
  GArray *summaries = g_array_sized_new (FALSE, FALSE, sizeof (FwSummary), cards->len);

  for (guint i = 0; i < cards->len; i++)
    {
      const FwSummary *summary = &g_array_index (cards, FwCachedSummary, i).summary;

      if (summary->is_listed && ((summary->status & FW_STATUS_OVER) ||
                                 !g_hash_table_contains (current, summary->id.text)))
        g_array_append_vals (summaries, summary, 1);
    }

  return summaries;
}
