/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/fw-catalog.h"

#include <dirent.h>
#include <sys/stat.h>

#include "core/fw-format.h"
#include "model/fw-game-file.h"

/* A cached summary holds while its file is the same one, unchanged. */
typedef struct
{
  guint64 inode;
  guint64 size;
  guint64 modified;
} Stamp;

typedef struct
{
  Stamp     stamp;
  FwSummary summary;
} Card;

/* The cache is the cards as they lie in memory, then a digest. The digest covers the release and
 * the layout too, so that a cache from another build is dropped like a damaged one. */
#define DIGEST_SIZE 16

static void
compute_digest (const char *cards,
                gsize       size,
                guint8     *digest)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_MD5);
  gsize layout = sizeof (Card);
  gsize digest_size = DIGEST_SIZE;

  g_checksum_update (checksum, (const guchar *) PACKAGE_VERSION, -1);
  g_checksum_update (checksum, (const guchar *) &layout, sizeof layout);
  g_checksum_update (checksum, (const guchar *) cards, size);
  g_checksum_get_digest (checksum, digest, &digest_size);
}

/* Returns the cards by id. They point into @contents. */
static GHashTable *
read_cache (const char *path,
            char      **contents)
{
  GHashTable *cards = g_hash_table_new (g_str_hash, g_str_equal);
  guint8      digest[DIGEST_SIZE];
  gsize       size;

  if (!g_file_get_contents (path, contents, &size, NULL) || size % sizeof (Card) != DIGEST_SIZE)
    return cards;

  size -= DIGEST_SIZE;
  compute_digest (*contents, size, digest);
  if (memcmp (digest, *contents + size, DIGEST_SIZE) != 0)
    return cards;

  for (Card *card = (Card *) *contents, *end = card + size / sizeof (Card); card < end; card++)
    g_hash_table_insert (cards, card->summary.id.text, card);

  return cards;
}

/* Without a cache the next scan is slower, and no more, so a failure is not reported. */
static void
write_cache (const char *path,
             GArray     *cards)
{
  gsize size = cards->len * sizeof (Card);
  g_autoptr (GString) contents = g_string_new_len (cards->data, size);
  g_autofree char *folder = g_path_get_dirname (path);
  guint8           digest[DIGEST_SIZE];

  compute_digest (contents->str, size, digest);
  g_string_append_len (contents, (const char *) digest, DIGEST_SIZE);

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents_full (path, contents->str, contents->len, G_FILE_SET_CONTENTS_NONE, 0600,
                            NULL);
}

static gboolean
summarize_file (const FwId *id,
                FwSummary  *summary)
{
  g_autoptr (GFile) file = fw_store_get_game_file (id);
  g_autoptr (GBytes) bytes = fw_file_read (file, NULL);
  g_autoptr (FwRecord) record = bytes != NULL ? fw_format_read (bytes, NULL) : NULL;

  return record != NULL && fw_summary_init (summary, id, record, NULL);
}

static gboolean
stamp_file (DIR        *dir,
            const char *name,
            Stamp      *stamp)
{
  struct stat info;

  if (fstatat (dirfd (dir), name, &info, 0) != 0 || !S_ISREG (info.st_mode))
    return FALSE;

  *stamp = (Stamp){ info.st_ino, info.st_size,
                    (guint64) info.st_mtim.tv_sec * 1000000000 + info.st_mtim.tv_nsec };
  return TRUE;
}

static GArray *
list_cards (guint        *n_unreadable,
            GCancellable *cancellable)
{
  g_autofree char *cache_path =
      g_build_filename (g_get_user_cache_dir (), "fourways", "history", NULL);
  g_autofree char *cache_contents = NULL;
  g_autoptr (GHashTable) cached = read_cache (cache_path, &cache_contents);
  g_autoptr (GFile) folder = fw_store_get_games_folder ();
  GArray              *cards = g_array_new (FALSE, FALSE, sizeof (Card));
  DIR                 *dir = opendir (g_file_peek_path (folder));
  gboolean             has_news = FALSE;
  const struct dirent *entry;

  if (dir == NULL)
    return cards;

  while ((entry = readdir (dir)) != NULL)
    {
      const Card *known;
      Card        card;
      FwId        id;

      if (!fw_id_parse (entry->d_name, ".fourways", &id) ||
          !stamp_file (dir, entry->d_name, &card.stamp))
        continue;

      known = g_hash_table_lookup (cached, id.text);
      if (known != NULL && memcmp (&known->stamp, &card.stamp, sizeof (Stamp)) == 0)
        {
          g_array_append_vals (cards, known, 1);
        }
      else if (!g_cancellable_is_cancelled (cancellable) && summarize_file (&id, &card.summary))
        {
          g_array_append_val (cards, card);
          has_news = TRUE;
        }
      else
        {
          (*n_unreadable)++;
        }
    }

  closedir (dir);
  if (has_news || cards->len != g_hash_table_size (cached))
    write_cache (cache_path, cards);

  return cards;
}

GArray *
fw_catalog_scan (guint        *n_unreadable,
                 GCancellable *cancellable)
{
  g_autoptr (GHashTable) current = fw_store_list_current ();
  g_autoptr (GArray) cards = NULL;
  GArray *summaries;

  *n_unreadable = 0;
  cards = list_cards (n_unreadable, cancellable);
  summaries = g_array_sized_new (FALSE, FALSE, sizeof (FwSummary), cards->len);

  for (guint i = 0; i < cards->len; i++)
    {
      const FwSummary *summary = &g_array_index (cards, Card, i).summary;

      if (summary->is_listed && ((summary->status & FW_STATUS_OVER) ||
                                 !g_hash_table_contains (current, summary->id.text)))
        g_array_append_vals (summaries, summary, 1);
    }

  return summaries;
}
