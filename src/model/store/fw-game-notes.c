/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-game-notes.h"

FwId
fw_game_notes_get_family (FwDatabase *database,
                          const FwId *id)
{
  g_autoptr (FwRows) rows =
      fw_database_query (database, "SELECT family FROM lines WHERE game = ?", "(s)", id->text);

  return fw_rows_next (rows) ? fw_rows_take_id (rows) : *id;
}

void
fw_game_notes_add_line (FwDatabase *database,
                        const FwId *id,
                        const FwId *continued)
{
  FwId family = fw_game_notes_get_family (database, continued);

  fw_database_run (database, "REPLACE INTO lines VALUES (?1, ?3), (?2, ?3)", "(sss)", id->text,
                   continued->text, family.text);
}

static gboolean
can_have_forgotten (const FwRecord *record)
{
  return record->setup.rules.kind == FW_KIND_MAZE && record->undos > 0;
}

void
fw_game_notes_keep_forgotten (FwDatabase     *database,
                              const FwId     *id,
                              const FwRecord *record)
{
  /* A game that was deleted and brought back has only what its file held. */
  if (can_have_forgotten (record))
    fw_database_run (database,
                     "INSERT INTO undone VALUES (?1, ?2)"
                     " ON CONFLICT DO UPDATE SET moves = max (moves, ?2)",
                     "(st)", id->text, record->forgotten);
}

void
fw_game_notes_drop_forgotten (FwDatabase *database,
                              const FwId *id)
{
  fw_database_run (database, "DELETE FROM undone WHERE game = ?", "(s)", id->text);
}

static gboolean
restore_forgotten (FwDatabase *database,
                   const char *sql,
                   const FwId *id,
                   FwGame     *game)
{
  const FwRecord *record = fw_game_get_record (game);
  g_autoptr (FwRows) rows = NULL;
  gboolean is_known;

  if (!can_have_forgotten (record))
    return TRUE;

  rows = fw_database_query (database, sql, "(s)", id->text);
  is_known = fw_rows_next (rows);

  /* Each press of Undo took back a step or more. */
  fw_game_set_forgotten (game, is_known ? fw_rows_take_number (rows, FW_MAX_COUNT) : record->undos);

  return is_known;
}

void
fw_game_notes_restore_forgotten (FwDatabase *database,
                                 const FwId *id,
                                 FwGame     *game)
{
  restore_forgotten (database, "SELECT moves FROM stored.undone WHERE game = ?", id, game);
}

/* If the index has the game already, its file has changed since the number was kept. */
gboolean
fw_game_notes_complete_found (FwDatabase *database,
                              const FwId *id,
                              FwGame     *game)
{
  return restore_forgotten (database,
                            "SELECT moves FROM undone WHERE game = ?1"
                            " AND NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)",
                            id, game);
}
