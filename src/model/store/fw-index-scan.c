/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A scan has two phases. It first lists the game files and compares their stamps with the index,
 * and then reads those that differ, a few at each step. */

#include "model/store/fw-index-scan.h"

#include "model/history/fw-daily.h"
#include "model/history/fw-records.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-game-notes.h"
#include "model/store/fw-index.h"
#include "model/store/fw-starts.h"

#define STEP_TIME (40 * G_TIME_SPAN_MILLISECOND)

/* A file of which the index is out of date. */
typedef struct
{
  FwId   id;
  gint64 modified;
} Change;

/* That file, read. Its record is NULL if it is gone or cannot be read. */
typedef struct
{
  FwId      id;
  guint64   stamp;
  FwRecord *record;
  FwGame   *game;
} Found;

struct _FwIndexScan
{
  GHashTable *stamps; /* by id, of the indexed games that were not met yet; NULL before the first step */
  GDir       *folder;
  gboolean    is_listed;
  GArray     *changes; /* once listed, the newest last */
  guint       n_unreadable;
};

FwIndexScan *
fw_index_scan_new (void)
{
  FwIndexScan *self = g_new0 (FwIndexScan, 1);

  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));

  return self;
}

void
fw_index_scan_free (FwIndexScan *self)
{
  g_clear_pointer (&self->stamps, g_hash_table_unref);
  g_clear_pointer (&self->folder, g_dir_close);
  g_array_unref (self->changes);
  g_free (self);
}

static void
begin_listing (FwIndexScan *self,
               FwDatabase  *database)
{
  g_autoptr (GFile) games = fw_data_folder_get_file ("games");
  g_autoptr (FwRows) rows = fw_database_query (database, "SELECT id, stamp FROM games", NULL);

  self->folder = g_dir_open (g_file_peek_path (games), 0, NULL);
  self->stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  while (fw_rows_next (rows))
    {
      FwId    id = fw_rows_take_id (rows);
      guint64 stamp = fw_rows_take_number (rows, G_MAXUINT64);

      g_hash_table_insert (self->stamps, g_strdup (id.text), g_memdup2 (&stamp, sizeof stamp));
    }
}

static int
compare_changes (gconstpointer one,
                 gconstpointer other)
{
  const Change *a = one;
  const Change *b = other;

  return (a->modified > b->modified) - (a->modified < b->modified);
}

static void
end_listing (FwIndexScan *self)
{
  GHashTableIter iter;
  gpointer       name;

  g_hash_table_iter_init (&iter, self->stamps);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      Change gone = { .modified = G_MAXINT64 };

      if (fw_id_parse (name, "", &gone.id))
        g_array_append_val (self->changes, gone);
    }

  g_array_sort (self->changes, compare_changes);
  self->is_listed = TRUE;
}

static void
list_next_file (FwIndexScan *self)
{
  const char    *name = self->folder != NULL ? g_dir_read_name (self->folder) : NULL;
  Change         change;
  guint64        stamp;
  const guint64 *known;

  if (name == NULL)
    end_listing (self);
  if (!fw_id_parse (name, ".fourways", &change.id))
    return;

  stamp = fw_index_stamp_file (&change.id, &change.modified);
  if (stamp == 0)
    return;

  known = g_hash_table_lookup (self->stamps, change.id.text);
  if (known == NULL || *known != stamp)
    g_array_append_val (self->changes, change);

  g_hash_table_remove (self->stamps, change.id.text);
}

static void
clear_found (Found *found)
{
  g_clear_pointer (&found->record, fw_record_free);
  g_clear_object (&found->game);
}

static Found
read_file (const FwId *id)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (id);
  Found found = { *id, fw_index_stamp_file (id, NULL) };

  found.record = fw_game_file_read (file, NULL, NULL);
  if (found.record == NULL || found.record->origin == FW_ORIGIN_SCORE)
    return found;

  found.game = fw_game_new_for_record (found.record, NULL);
  if (found.game == NULL)
    clear_found (&found);

  return found;
}

/* The moves that can be redone were played too. */
static void
add_earnings (FwDatabase  *database,
              const Found *found)
{
  g_autofree char *category = fw_rules_to_category (&found->record->setup.rules);
  gboolean         knows_all_moves = fw_game_notes_complete_found (database, &found->id, found->game);
  guint64          value;

  fw_game_seek (found->game, fw_record_get_length (found->record));

  for (FwBest which = 0; which < FW_N_BESTS; which++)
    {
      gboolean counts_moves = which == FW_BEST_EXTRA_MOVES || which == FW_BEST_EXTRA_SHARE;

      if ((knows_all_moves || !counts_moves) && fw_records_measure (found->game, which, &value))
        fw_records_offer (database, which, category, value);
    }

  if (knows_all_moves)
    fw_journey_note (database, found->game);

  fw_game_seek (found->game, found->record->cursor);
}

static void
store (FwDatabase  *database,
       const Found *found)
{
  FwId      family = fw_game_notes_get_family (database, &found->id);
  FwSummary summary;

  if (found->record == NULL)
    {
      fw_index_remove (database, &found->id);
      return;
    }

  fw_summary_init (&summary, &found->id, found->record, found->game);
  if (found->game != NULL)
    {
      fw_daily_note (database, &summary, FALSE);
      fw_starts_note_past (database, found->record, &family);
      add_earnings (database, found);
    }

  fw_index_put (database, &summary, found->stamp);
}

/* Files are read before the transaction begins, so that another program can save meanwhile. */
guint
fw_index_scan_step (FwIndexScan *self,
                    FwDatabase  *database)
{
  gint64 deadline = g_get_monotonic_time () + STEP_TIME;
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (Found));

  g_array_set_clear_func (all, (GDestroyNotify) clear_found);

  if (self->stamps == NULL)
    begin_listing (self, database);
  while (!self->is_listed && g_get_monotonic_time () < deadline)
    list_next_file (self);

  while (self->is_listed && self->changes->len > 0 &&
         (all->len == 0 || g_get_monotonic_time () < deadline))
    {
      Found found = read_file (&g_array_index (self->changes, Change, self->changes->len - 1).id);

      g_array_set_size (self->changes, self->changes->len - 1);
      g_array_append_val (all, found);
      self->n_unreadable += found.record == NULL && found.stamp != 0;
    }

  if (all->len == 0)
    return 0;

  fw_database_execute (database, "BEGIN IMMEDIATE");
  for (guint i = 0; i < all->len; i++)
    store (database, &g_array_index (all, Found, i));
  fw_database_execute (database, "COMMIT");

  return all->len;
}

gboolean
fw_index_scan_is_listing (FwIndexScan *self)
{
  return !self->is_listed;
}

gboolean
fw_index_scan_is_done (FwIndexScan *self)
{
  return self->is_listed && self->changes->len == 0;
}

guint
fw_index_scan_get_n_unreadable (FwIndexScan *self)
{
  return self->n_unreadable;
}

FwGame *
fw_index_scan_file (FwDatabase *database,
                    const FwId *id)
{
  Found   found = read_file (id);
  FwGame *game;

  store (database, &found);
  game = g_steal_pointer (&found.game);
  clear_found (&found);

  return game;
}
