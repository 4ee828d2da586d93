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
  if (can_have_forgotten (record))
    fw_database_run (database, "REPLACE INTO undone VALUES (?, ?)", "(st)", id->text,
                     record->forgotten);
}

gboolean
fw_game_notes_restore_forgotten (FwDatabase *database,
                                 const FwId *id,
                                 FwGame     *game)
{
  const FwRecord *record = fw_game_get_record (game);
  g_autoptr (FwRows) rows = NULL;
  gboolean is_known;

  if (!can_have_forgotten (record))
    return TRUE;

  rows = fw_database_query (database, "SELECT moves FROM undone WHERE game = ?", "(s)", id->text);
  is_known = fw_rows_next (rows);

  /* Each press of Undo took back a step or more. */
  fw_game_set_forgotten (game, is_known ? fw_rows_take_number (rows, FW_MAX_COUNT) : record->undos);

  return is_known;
}
