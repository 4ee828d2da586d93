/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/maze/fw-flags.h"

void
fw_flags_keep (FwDatabase  *database,
               const char  *code,
               const guint *cells,
               gsize        n_cells)
{
  fw_database_run (database, "DELETE FROM flags WHERE code = ?", "(s)", code);
  for (guint i = 0; i < n_cells; i++)
    fw_database_run (database, "REPLACE INTO flags VALUES (?, ?, ?)", "(suu)", code, i, cells[i]);
}

void
fw_flags_restore (FwDatabase *database,
                  FwMazeGame *game)
{
  const FwRecord  *record = fw_game_get_record (FW_GAME (game));
  g_autofree char *code = fw_setup_to_code (&record->setup);
  g_autoptr (FwRows) rows =
      fw_database_query (database, "SELECT cell FROM flags WHERE code = ? ORDER BY number", "(s)", code);

  while ((record->elapsed > 0 || record->cursor > 0) && fw_rows_next (rows))
    {
      guint cell = fw_rows_take_number (rows, G_MAXUINT);

      if (cell < fw_size_get_cells (record->setup.rules.size) && !fw_maze_game_has_flag (game, cell))
        fw_maze_game_toggle_flag (game, cell);
    }
}
