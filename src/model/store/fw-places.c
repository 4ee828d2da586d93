/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-places.h"

FwId
fw_places_get (FwDatabase    *database,
               FwRole         role,
               const FwRules *rules)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT game FROM places WHERE role = ? AND ((kind, cols, rows) = (?, ?, ?) OR ?)",
      "(uuuub)", role, rules->kind, rules->size.cols, rules->size.rows, role == FW_ROLE_SHOWN);

  return fw_rows_next (rows) ? fw_rows_take_id (rows) : (FwId){ 0 };
}

void
fw_places_put (FwDatabase    *database,
               FwRole         role,
               const FwRules *rules,
               const FwId    *id)
{
  if (role == FW_ROLE_SHOWN)
    fw_database_run (database, "DELETE FROM places WHERE role = ?", "(u)", role);

  fw_database_run (database,
                   "REPLACE INTO places SELECT ?, ?, ?, ?, ?, ifnull (max (turn), 0) + 1 FROM places",
                   "(uuuus)", role, rules->kind, rules->size.cols, rules->size.rows, id->text);
}

FwId
fw_places_find_latest (FwDatabase *database,
                       FwRole      role,
                       guint       kind,
                       FwRules    *rules)
{
  g_autoptr (FwRows) rows =
      fw_database_query (database,
                         "SELECT kind, cols, rows, game FROM places"
                         " WHERE role = ? AND ? IN (kind, ?) ORDER BY turn DESC",
                         "(uuu)", role, kind, FW_N_KINDS);

  if (!fw_rows_next (rows))
    return (FwId){ 0 };

  *rules = fw_rules_default (fw_rows_take_number (rows, FW_N_KINDS - 1));
  rules->size = fw_rows_take_size (rows, rules->kind);

  return fw_rows_take_id (rows);
}

gboolean
fw_places_have (FwDatabase *database,
                const FwId *id)
{
  return fw_database_get_number (database, "SELECT 1 FROM places WHERE game = ?", "(s)", id->text);
}

void
fw_places_pass_on (FwDatabase *database,
                   const FwId *id,
                   const FwId *heir)
{
  fw_database_run (database, "UPDATE places SET game = ? WHERE game = ?", "(ss)", heir->text,
                   id->text);
}
