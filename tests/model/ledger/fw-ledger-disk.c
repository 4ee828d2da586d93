/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ledger against the stored games: none is gone after any step, all are in their files after a
 * save, and a kill costs nothing that had been saved. */

#include "fw-ledger.h"

#include "core/maze/fw-levels.h"
#include "model/history/fw-statistics.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-stored-games.h"

static FwGame *
read_game (const FwId *id)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (id);
  g_autoptr (GError) error = NULL;
  FwGame *game = g_file_query_exists (file, NULL) ? fw_game_file_load (file, NULL, &error) : NULL;

  g_assert_no_error (error);

  return game;
}

/* Of a family's finishes the highest counts, or in a Daily Game or a maze the first. */
static gboolean
is_as_good (FwGame *game,
            FwGame *other)
{
  g_autoptr (FwGame) end = fw_ledger_get_as_listed (game);
  g_autoptr (FwGame) other_end = fw_ledger_get_as_listed (other);

  if (FW_IS_MAZE_GAME (game) || fw_game_get_record (game)->origin == FW_ORIGIN_DAILY)
    return fw_game_get_record (game)->undos <= fw_game_get_record (other)->undos;

  return fw_tiles_game_get_score (FW_TILES_GAME (end)) >=
         fw_tiles_game_get_score (FW_TILES_GAME (other_end));
}

static gboolean
has_same_moves (FwGame *game,
                FwGame *other)
{
  return fw_record_get_digest (fw_game_get_record (game)) ==
         fw_record_get_digest (fw_game_get_record (other));
}

/* Whether another line of its family has ended, and is to @line as @compare says. */
static gboolean
has_finish (FwLedger     *self,
            FwLedgerLine *line,
            gboolean (*compare) (FwGame *finish, FwGame *game))
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *other = self->lines->pdata[i];

      if (other != line && !other->is_deleted && fw_id_equal (&other->family, &line->family) &&
          fw_ledger_has_ended (other->game) && compare (other->game, line->game))
        return TRUE;
    }

  return FALSE;
}

static gboolean
may_be_gone (FwLedger     *self,
             FwLedgerLine *line)
{
  if (line->is_deleted)
    return TRUE;

  return !fw_ledger_has_place (self, &line->id) &&
         (!fw_ledger_is_played (line->game) ||
          (fw_ledger_has_ended (line->game) && has_finish (self, line, is_as_good)));
}

void
fw_ledger_begin_save (FwLedger *self)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *line = self->lines->pdata[i];

      if (!g_ptr_array_find (line->versions, line->game, NULL))
        g_ptr_array_add (line->versions, g_object_ref (line->game));
    }
}

static gboolean
has_changed (FwLedgerLine *line)
{
  return !line->was_saved || line->versions->len > 1 || line->versions->pdata[0] != line->game;
}

static void
note_all_saved (FwLedger *self)
{
  GHashTableIter iter;
  FwLedgerStart *start;

  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *line = self->lines->pdata[i];

      line->was_saved = TRUE;
      g_ptr_array_set_size (line->versions, 0);
      g_ptr_array_add (line->versions, g_object_ref (line->game));
    }

  g_hash_table_iter_init (&iter, self->starts);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &start))
    {
      start->was_known = start->is_known;
      start->is_unsaved = FALSE;
    }

  self->saved_places = self->places;
  self->saved_progress = self->progress;
}

static void
check_file (FwLedgerLine *line)
{
  g_autoptr (FwGame) found = read_game (&line->id);

  g_assert_true (fw_ledger_is_same_game (found, line->game));
  if (fw_ledger_is_played (found))
    g_assert_cmpuint (fw_game_get_elapsed (found), ==, fw_game_get_elapsed (line->game));
}

void
fw_ledger_end_save (FwLedger *self)
{
  g_assert_null (fw_session_get_save_error (self->window->session));

  for (guint i = self->lines->len; i-- > 0;)
    {
      FwLedgerLine    *line = self->lines->pdata[i];
      g_autofree char *path = fw_data_folder_get_game_path (&line->id);

      if (!g_file_test (path, G_FILE_TEST_EXISTS))
        {
          g_assert_true (may_be_gone (self, line));
          g_ptr_array_remove_index (self->lines, i);
          continue;
        }

      /* Reading a game is slow, so those that should not have changed take turns. */
      g_assert_false (line->is_deleted);
      if (has_changed (line) || i == self->turn % self->lines->len)
        check_file (line);
    }

  note_all_saved (self);
}

static gboolean
is_version (FwLedgerLine *line,
            FwGame       *game)
{
  for (guint i = 0; i < line->versions->len; i++)
    {
      if (fw_ledger_is_same_game (line->versions->pdata[i], game))
        return TRUE;
    }

  return FALSE;
}

/* Returns FALSE if its file is not there. */
static gboolean
recover_line (FwLedger     *self,
              FwLedgerLine *line)
{
  g_autoptr (FwGame) found = read_game (&line->id);

  if (found == NULL)
    {
      g_assert_true (!line->was_saved || line->is_deleted ||
                     !fw_ledger_is_played (line->versions->pdata[0]));
      return FALSE;
    }

  g_assert_true (is_version (line, found));
  line->is_deleted = FALSE;
  if (!line->was_saved)
    line->family = line->id;
  if (has_changed (line))
    g_set_object (&line->game, found);

  /* What a saved game has earned is not lost. No file tells how many moves were undone. */
  if (fw_game_get_record (found)->undos == 0)
    {
      fw_ledger_progress_add_records (&self->progress, found);
      fw_ledger_progress_add_results (&self->progress, found);
    }

  return TRUE;
}

FwLedgerProgress
fw_ledger_kill (FwLedger *self)
{
  FwLedgerProgress most = self->progress;
  GHashTableIter   iter;
  FwLedgerStart   *start;

  self->places = self->saved_places;
  self->progress = self->saved_progress;

  for (guint i = self->lines->len; i-- > 0;)
    {
      if (!recover_line (self, self->lines->pdata[i]))
        g_ptr_array_remove_index (self->lines, i);
    }

  g_hash_table_iter_init (&iter, self->starts);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &start))
    {
      start->is_doubtful |= start->is_unsaved;
      start->is_known = start->was_known;
    }

  note_all_saved (self);

  return most;
}

void
fw_ledger_check_games (FwLedger *self)
{
  FwStore *store = fw_session_get_store (self->window->session);

  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine   *line = self->lines->pdata[i];
      const FwRecord *record = fw_game_get_record (line->game);
      FwSummary       summary;

      if (!fw_stored_games_describe (store, &line->id, &summary))
        {
          g_assert_true (may_be_gone (self, line));
          continue;
        }

      g_assert_false (line->is_deleted);
      g_assert_cmpuint (summary.digest, ==, fw_record_get_digest (record));
      g_assert_cmpuint (summary.origin, ==, record->origin);
      g_assert_cmpuint (summary.undos, ==, record->undos);
      g_assert_cmpuint (summary.hints, ==, record->hints);
    }
}

static guint
count_ended (GArray *summaries)
{
  g_autoptr (GArray) all = fw_statistics_collect (summaries);
  guint n_ended = 0;

  for (guint i = 0; i < all->len; i++)
    {
      const FwStatistics *each = &g_array_index (all, FwStatistics, i);

      n_ended += each->n_played - each->n_unfinished;
    }

  return n_ended;
}

/* An unfinished game does only if it is won, and does not wait for the player. A level never does. */
static gboolean
counts_as_played (FwLedger     *self,
                  FwLedgerLine *line)
{
  g_autoptr (FwGame) game = fw_ledger_get_as_listed (line->game);
  const FwRecord *record = fw_game_get_record (game);
  const FwId     *own = &self->places.own[fw_ledger_find_size (&record->setup.rules)].id;
  const FwId     *shown = &self->places.shown;
  gboolean        is_waiting = fw_id_equal (&line->id, own) || fw_id_equal (&line->id, shown);
  guint           level;

  return (record->origin == FW_ORIGIN_PLAY || record->origin == FW_ORIGIN_DAILY) &&
         !fw_level_find (&record->setup, &level) &&
         (fw_game_is_over (game) || ((fw_game_get_status (game) & FW_STATUS_WON) && !is_waiting));
}

void
fw_ledger_check_history (FwLedger *self,
                         GArray   *summaries)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) finished = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < summaries->len; i++)
    {
      FwLedgerLine *line = fw_ledger_find (self, &g_array_index (summaries, FwSummary, i).id);

      g_assert_nonnull (line);
      g_assert_true (fw_ledger_is_played (line->game));
      g_hash_table_add (listed, line);
    }

  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *line = self->lines->pdata[i];

      if (!fw_ledger_is_played (line->game))
        continue;

      g_assert_true (g_hash_table_contains (listed, line) || has_finish (self, line, has_same_moves));
      if (counts_as_played (self, line))
        g_hash_table_add (finished, line->family.text);
    }

  g_assert_cmpuint (count_ended (summaries), ==, g_hash_table_size (finished));
}
