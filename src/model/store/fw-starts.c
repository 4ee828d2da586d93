/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-starts.h"

static char *
get_code (const FwSetup *setup)
{
  FwSetup plain = *setup;

  plain.rules.fog = FALSE;
  plain.rules.fours = fw_rules_default (plain.rules.kind).fours;

  return fw_setup_to_code (&plain);
}

/* The table is too large to be copied, so `main` has only the rows that this run has changed. */
FwStart
fw_starts_look_up (FwDatabase    *database,
                   const FwSetup *setup,
                   const FwId    *game)
{
  g_autofree char *code = get_code (setup);
  g_autoptr (FwRows) rows = fw_database_query (
      database,
      "SELECT played OR fog < ?2, elapsed, game IS NOT NULL, game <> ?3 FROM"
      " (SELECT * FROM stored.starts WHERE code = ?1 UNION ALL SELECT * FROM starts WHERE code = ?1)",
      "(sbs)", code != NULL ? code : "", setup->rules.fog, game != NULL ? game->text : "");
  FwStart start = { 0 };

  while (fw_rows_next (rows))
    {
      guint64 elapsed;

      start.is_known |= fw_rows_take_number (rows, TRUE);
      elapsed = fw_rows_take_number (rows, FW_MAX_COUNT);
      start.elapsed = MAX (start.elapsed, elapsed);
      if (fw_rows_take_number (rows, TRUE))
        start.was_elsewhere = fw_rows_take_number (rows, TRUE);
    }

  return start;
}

static void
note (FwDatabase     *database,
      const FwRecord *record,
      const FwId     *game,
      gboolean        is_now)
{
  g_autofree char *code = get_code (&record->setup);
  gboolean         has_moves = fw_record_get_length (record) > 0;
  gboolean         is_played = has_moves || record->hints > 0;

  /* A maze shows itself at a glance, but a game of 2048 nothing before its first move. */
  gboolean shows = has_moves || record->setup.rules.kind == FW_KIND_MAZE;

  if (code != NULL && (shows || is_played))
    fw_database_run (
        database,
        "INSERT INTO starts VALUES (?1, iif (?2, ?3, NULL), ?4, ?5, ?6) ON CONFLICT DO UPDATE SET"
        " game = iif (?7, ifnull (excluded.game, game), ifnull (game, excluded.game)),"
        " played = max (played, ?4), fog = min (fog, ?5), elapsed = max (elapsed, ?6)",
        "(sbsbbtb)", code, game != NULL && shows, game != NULL ? game->text : "", is_played,
        record->setup.rules.fog, record->elapsed, is_now);
}

void
fw_starts_note_sight (FwDatabase     *database,
                      const FwRecord *record,
                      const FwId     *game)
{
  note (database, record, game, TRUE);
}

void
fw_starts_note_past (FwDatabase     *database,
                     const FwRecord *record,
                     const FwId     *game)
{
  note (database, record, game, FALSE);
}

void
fw_starts_note_advice (FwDatabase    *database,
                       const FwSetup *setup)
{
  g_autofree char *code = get_code (setup);

  if (code != NULL)
    fw_database_run (database,
                     "INSERT INTO starts VALUES (?, '', TRUE, ?, 0)"
                     " ON CONFLICT DO UPDATE SET game = '', played = TRUE",
                     "(sb)", code, setup->rules.fog);
}
