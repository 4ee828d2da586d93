/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Skill and luck are stored in thousandths. An attempt's turn orders it among those of its name,
 * since a clock can be set back. */

#include "model/learn/fw-attempt-progress.h"

#include <math.h>

#define WHOLE 1000

void
fw_attempt_progress_note (FwDatabase            *database,
                          const char            *name,
                          const FwAttemptResult *result,
                          const char            *keys,
                          const FwBoard         *board)
{
  /* Of two windows that play the same attempt, the one that has come further counts. */
  fw_database_run (
      database,
      "INSERT INTO attempts VALUES (?1, ?2,"
      " (SELECT ifnull (max (turn), 0) + 1 FROM attempts WHERE name = ?1),"
      " ?3, iif (?7, '', ?4), ?5, ?6, ?7, ?8, ?9, 0, ?10, ?11)"
      " ON CONFLICT DO UPDATE SET (turn, corner, keys, board, moves, ended, won, passed, skill, luck) ="
      " (excluded.turn, ?3, excluded.keys, ?5, ?6, ?7, ?8, ?9 AND NOT helped, ?10, ?11)"
      " WHERE NOT ended AND (?7 OR length (?4) >= length (keys))",
      "(suus@ayubbbui)", name, result->seed, fw_corner_to_number (result->corner), keys,
      fw_database_pack_board (board), result->n_moves, result->is_over, result->is_won,
      result->is_passed, (guint) (WHOLE * result->skill), (int) lround (WHOLE * result->luck));
}

void
fw_attempt_progress_note_advice (FwDatabase    *database,
                                 const FwBoard *board)
{
  g_autoptr (GVariant) packed = g_variant_ref_sink (fw_database_pack_board (board));

  if (fw_database_get_number (database, "SELECT 1 FROM attempts WHERE NOT ended AND board = ?",
                              "(@ay)", packed))
    fw_database_run (database, "UPDATE attempts SET helped = 1 WHERE NOT ended AND board = ?",
                     "(@ay)", packed);
}

gboolean
fw_attempt_progress_look_up (FwDatabase      *database,
                             const char      *name,
                             guint32          seed,
                             FwAttemptResult *result)
{
  g_autoptr (FwRows) rows =
      fw_database_query (database,
                         "SELECT corner, moves, ended, won, passed, helped, skill, max (luck + ?, 0)"
                         " FROM attempts WHERE name = ? AND seed = ?",
                         "(usu)", WHOLE, name, seed);

  *result = (FwAttemptResult){ 0 };
  if (!fw_rows_next (rows))
    return FALSE;

  result->seed = seed;
  result->corner = fw_corner_from_number (fw_rows_take_number (rows, FW_N_CORNERS - 1));
  result->n_moves = fw_rows_take_number (rows, G_MAXINT);
  result->is_over = fw_rows_take_number (rows, TRUE);
  result->is_won = fw_rows_take_number (rows, TRUE);
  result->is_passed = fw_rows_take_number (rows, TRUE);
  result->is_helped = fw_rows_take_number (rows, TRUE);
  result->skill = (double) fw_rows_take_number (rows, WHOLE) / WHOLE;
  result->luck = (double) fw_rows_take_number (rows, G_MAXINT) / WHOLE - 1;

  return TRUE;
}

gboolean
fw_attempt_progress_find_open (FwDatabase *database,
                               const char *name,
                               guint32    *seed)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT seed FROM attempts WHERE name = ? AND NOT ended ORDER BY turn DESC", "(s)",
      name);

  if (!fw_rows_next (rows))
    return FALSE;

  *seed = fw_rows_take_number (rows, G_MAXUINT32);

  return TRUE;
}

char *
fw_attempt_progress_get_keys (FwDatabase *database,
                              const char *name,
                              guint32     seed)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT keys FROM attempts WHERE name = ? AND seed = ?", "(su)", name, seed);

  return g_strdup (fw_rows_next (rows) ? fw_rows_take_text (rows) : "");
}

FwAttemptTally
fw_attempt_progress_tally (FwDatabase *database,
                           const char *name)
{
  /* The skill of an attempt that was cut short says little. */
  g_autoptr (FwRows) rows = fw_database_query (database,
                                               "SELECT ended, passed, iif (passed OR won AND NOT helped,"
                                               " skill, 0) FROM attempts WHERE name = ? ORDER BY turn DESC",
                                               "(s)", name);
  FwAttemptTally tally = { 0 };

  while (fw_rows_next (rows))
    {
      gboolean is_over = fw_rows_take_number (rows, TRUE);
      gboolean is_passed = fw_rows_take_number (rows, TRUE);
      double   skill = (double) fw_rows_take_number (rows, WHOLE) / WHOLE;

      tally.has_open |= !is_over;
      if (!is_over)
        continue;

      tally.n_attempts++;
      tally.n_passed += is_passed;
      tally.best_skill = MAX (tally.best_skill, skill);
      if (tally.n_recent < FW_RECENT_ATTEMPTS)
        {
          tally.recent = tally.recent << 1 | is_passed;
          tally.n_recent++;
        }
    }

  return tally;
}
