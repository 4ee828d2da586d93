/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-stored-games.h"

#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-index.h"

gboolean
fw_stored_games_have (FwStore    *store,
                      const FwId *id)
{
  const FwWrite *write = fw_store_find_write (store, id);

  return write != NULL ? write->record != NULL : fw_id_is_set (id) && fw_index_stamp_file (id, NULL) != 0;
}

gboolean
fw_stored_games_describe (FwStore    *store,
                          const FwId *id,
                          FwSummary  *summary)
{
  const FwWrite *write = fw_store_find_write (store, id);

  if (write == NULL)
    return fw_index_find (fw_store_get_database (store), id, summary);

  *summary = write->summary;
  return write->record != NULL;
}

/* Lays the writes that are on their way over @summaries, and keeps those games that @match. */
static GArray *
bring_up_to_date (FwStore      *store,
                  GArray       *summaries,
                  GEqualFunc    match,
                  gconstpointer wanted)
{
  g_autoptr (GPtrArray) writes = fw_store_list_writes (store);

  for (guint i = summaries->len; i-- > 0;)
    {
      const FwSummary *summary = &g_array_index (summaries, FwSummary, i);

      if (!match (summary, wanted) || fw_store_find_write (store, &summary->id) != NULL)
        g_array_remove_index_fast (summaries, i);
    }

  for (guint i = 0; i < writes->len; i++)
    {
      const FwWrite *write = writes->pdata[i];

      if (write->record != NULL && match (&write->summary, wanted))
        g_array_append_val (summaries, write->summary);
    }

  g_array_sort (summaries, fw_summary_compare_dates);

  return summaries;
}

static gboolean
has_setup (gconstpointer game,
           gconstpointer wanted)
{
  const FwSummary *summary = game;
  const FwSetup   *setup = wanted;

  return summary->seed == setup->seed && fw_rules_equal (&summary->rules, &setup->rules);
}

GArray *
fw_stored_games_find (FwStore       *store,
                      const FwSetup *setup)
{
  GArray *indexed = fw_index_find_by_seed (fw_store_get_database (store), setup->seed);

  return bring_up_to_date (store, indexed, has_setup, setup);
}

static gboolean
has_board (gconstpointer game,
           gconstpointer board)
{
  return fw_board_equal (&((const FwSummary *) game)->board, board);
}

GArray *
fw_stored_games_find_board (FwStore       *store,
                            const FwBoard *board)
{
  GArray *indexed = fw_index_find_by_board (fw_store_get_database (store), board);

  return bring_up_to_date (store, indexed, has_board, board);
}

FwGame *
fw_stored_games_get_open (FwStore    *store,
                          const FwId *id)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (id);
  g_autoptr (GBytes) found = NULL;
  const FwWrite *write = fw_store_find_write (store, id);
  FwHeldGames   *held = fw_store_get_held (store);
  GBytes        *known = fw_held_games_get_known (held, id);
  FwGame        *game = fw_held_games_get (held, id);

  if (game == NULL && write != NULL && write->record != NULL)
    {
      g_autoptr (FwGame) unsaved = fw_game_new_for_record (write->record, NULL);

      fw_held_games_set (held, id, unsaved);
      return fw_held_games_get (held, id);
    }

  if (game == NULL || write != NULL || known == NULL)
    return game;

  /* Another window may have deleted it, or played on in it. */
  found = fw_file_read (file, NULL);
  if (found == NULL)
    return fw_index_find (fw_store_get_database (store), id, &(FwSummary){ 0 }) ? game : NULL;

  return g_bytes_equal (found, known) ? game : NULL;
}

FwRecord *
fw_stored_games_delete (FwStore    *store,
                        const FwId *id,
                        GError    **error)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (id);
  const FwWrite *write = fw_store_find_write (store, id);
  FwRecord      *record = write != NULL && write->record != NULL ? fw_record_copy (write->record)
                                                                 : fw_game_file_read (file, NULL, error);

  if (record == NULL)
    return NULL;

  fw_held_games_set (fw_store_get_held (store), id, NULL);
  fw_store_write (store, fw_write_new (FW_WRITE_DELETE, id, NULL, NULL), 0);
  g_signal_emit_by_name (store, "edited");

  return record;
}

void
fw_stored_games_undelete (FwStore         *store,
                          const FwSummary *summary,
                          const FwRecord  *record)
{
  FwWrite *write = fw_write_new (FW_WRITE_MOVES, &summary->id, record, NULL);

  write->summary = *summary;
  fw_store_write (store, write, 0);
  g_signal_emit_by_name (store, "edited");
}
