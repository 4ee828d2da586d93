/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-records.h"

#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

static const struct
{
  const char *key;
  gboolean    lower_is_better;
} bests[FW_N_BESTS] = {
  [FW_BEST_SCORE] = { "best-scores" },
  [FW_BEST_TIME] = { "best-times", TRUE },
  [FW_BEST_EXTRA_MOVES] = { "fewest-extra-moves", TRUE },
  [FW_BEST_UNAIDED] = { "best-unaided-scores" },
  [FW_BEST_TILE] = { "highest-tiles" },
  [FW_BEST_PACE] = { "best-times", TRUE }, /* a category has times or paces, never both */
  [FW_BEST_EXTRA_SHARE] = { "fewest-extra-moves", TRUE },
  [FW_BEST_MILESTONE] = { "fastest-tiles", TRUE },
};

const char *
fw_best_get_key (FwBest which)
{
  return bests[which].key;
}

gboolean
fw_best_is_better (FwBest  which,
                   guint64 value,
                   guint64 other)
{
  return bests[which].lower_is_better ? value < other : value > other;
}

static gboolean
measure_tiles (FwTilesGame *game,
               FwBest       which,
               guint64     *value)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (game));

  *value =
      which == FW_BEST_TILE ? fw_tiles_game_get_highest_tile (game) : fw_tiles_game_get_score (game);

  return fw_tiles_game_get_score (game) > 0 &&
         (which == FW_BEST_SCORE || which == FW_BEST_TILE ||
          (which == FW_BEST_UNAIDED && record->undos == 0 && record->hints == 0));
}

static gboolean
measure_maze (FwMazeGame *game,
              FwBest      which,
              guint64    *value)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (game));
  gboolean        by_par = fw_rules_go_by_par (&record->setup.rules);
  guint           par = fw_maze_get_shortest (fw_maze_game_get_maze (game));
  guint64         n_extra = fw_record_count_moves_made (record) - par;

  if (which == (by_par ? FW_BEST_EXTRA_SHARE : FW_BEST_EXTRA_MOVES))
    {
      *value = by_par ? (n_extra * 1000 + par - 1) / par : n_extra;
      return TRUE;
    }

  /* A maze that was solved on the command line has no time. */
  *value = by_par ? fw_maze_game_get_pace (game) : record->elapsed;
  return which == (by_par ? FW_BEST_PACE : FW_BEST_TIME) && *value > 0;
}

gboolean
fw_records_measure (FwGame  *game,
                    FwBest   which,
                    guint64 *value)
{
  if (!fw_record_is_ranked (fw_game_get_record (game)))
    return FALSE;
  if (FW_IS_TILES_GAME (game))
    return measure_tiles (FW_TILES_GAME (game), which, value);

  return fw_game_is_over (game) && measure_maze (FW_MAZE_GAME (game), which, value);
}

gboolean
fw_records_get (FwDatabase *database,
                FwBest      which,
                const char *name,
                guint64    *value)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT value FROM records WHERE key = ? AND name = ?", "(ss)", bests[which].key, name);

  if (!fw_rows_next (rows))
    return FALSE;

  *value = fw_rows_take_number (rows, G_MAXINT64);
  return TRUE;
}

void
fw_records_offer (FwDatabase *database,
                  FwBest      which,
                  const char *name,
                  guint64     value)
{
  fw_database_run (database,
                   "INSERT INTO records VALUES (?1, ?2, ?3)"
                   " ON CONFLICT DO UPDATE SET value = iif (?4, min (value, ?3), max (value, ?3))",
                   "(sstb)", bests[which].key, name, value, bests[which].lower_is_better);
}

FwRows *
fw_records_list (FwDatabase *database,
                 FwBest      which)
{
  return fw_database_query (database, "SELECT name, value FROM records WHERE key = ?", "(s)",
                            bests[which].key);
}
