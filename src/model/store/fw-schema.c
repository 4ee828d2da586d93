/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-schema.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"

/* The statements are put together by the compiler, so that they are literals like all others. */
#define TABLE(group, name, columns)                                                        \
  {                                                                                        \
    group, name " (" columns ") WITHOUT ROWID",                                            \
        "DELETE FROM main." name "; INSERT INTO main." name " SELECT * FROM stored." name, \
        "SELECT EXISTS (SELECT * FROM main." name " EXCEPT SELECT * FROM stored." name ")" \
  }

static const struct
{
  FwTables    group;
  const char *definition;
  const char *copy;
  const char *compare;
} tables[] = {
  /* clang-format off */
  TABLE (FW_TABLES_INDEX,    "games",    FW_SUMMARY_COLUMNS ", stamp, PRIMARY KEY (date, id), "
                                         "UNIQUE (id), UNIQUE (seed, id), UNIQUE (board, id)"),
  TABLE (FW_TABLES_STARTS,   "starts",   "code PRIMARY KEY, game, played, fog, elapsed"),
  TABLE (FW_TABLES_NOTES,    "places",   "role, kind, cols, rows, game, turn, "
                                         "PRIMARY KEY (role, kind, cols, rows)"),
  TABLE (FW_TABLES_NOTES,    "lines",    "game PRIMARY KEY, family, UNIQUE (family, game)"),
  TABLE (FW_TABLES_STARTS,   "undone",   "game PRIMARY KEY, moves"),
  TABLE (FW_TABLES_NOTES,    "flags",    "code, number, cell, PRIMARY KEY (code, number)"),
  TABLE (FW_TABLES_NOTES,    "records",  "key, name, value, PRIMARY KEY (key, name)"),
  TABLE (FW_TABLES_PROGRESS, "daily",    FW_SUMMARY_COLUMNS ", witnessed, PRIMARY KEY (kind, seed)"),
  TABLE (FW_TABLES_PROGRESS, "stars",    "level PRIMARY KEY, stars"),
  TABLE (FW_TABLES_PROGRESS, "lessons",  "id PRIMARY KEY, step, finished"),
  TABLE (FW_TABLES_PROGRESS, "puzzles",  "id PRIMARY KEY, tries, solved, missed_on"),
  TABLE (FW_TABLES_PROGRESS, "figures",  "name PRIMARY KEY, value, extra"),
  TABLE (FW_TABLES_PROGRESS, "puzzle_days", "day PRIMARY KEY"),
  TABLE (FW_TABLES_PROGRESS, "mistakes", "board PRIMARY KEY, level, due, fours, corner, coach, "
                                         "played, best, good, up, right, down, left, tile, held"),
  TABLE (FW_TABLES_PROGRESS, "attempts", "name, seed, turn, corner, keys, board, moves, ended, won, "
                                         "passed, helped, skill, luck, PRIMARY KEY (name, seed)"),
  TABLE (FW_TABLES_PROGRESS, "reviews",  "game PRIMARY KEY, date, accuracy, faults"),
  /* clang-format on */
};

void
fw_schema_create (FwDatabase *database,
                  const char *name)
{
  g_autoptr (GString) script = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    g_string_append_printf (script, "CREATE TABLE %s.%s;", name, tables[i].definition);

  g_string_append_printf (script, "PRAGMA %s.user_version = %d", name, FW_SCHEMA_VERSION);
  fw_database_execute (database, script->str);
}

void
fw_schema_copy (FwDatabase *database,
                FwTables    groups)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      if (tables[i].group & groups)
        fw_database_execute (database, tables[i].copy);
    }
}

gboolean
fw_schema_differs (FwDatabase *database,
                   FwTables    groups)
{
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      if ((tables[i].group & groups) && fw_database_get_number (database, tables[i].compare, NULL))
        return TRUE;
    }

  return FALSE;
}

gboolean
fw_schema_attach (FwDatabase *database,
                  const char *uri,
                  GError    **error)
{
  g_autoptr (GVariant) parameters = g_variant_ref_sink (g_variant_new ("(s)", uri));
  gint64 version;

  /* It fails if nothing is attached. */
  fw_database_execute (database, "DETACH stored");
  fw_database_check (database, NULL);

  fw_database_repeat (database, &(FwStatement){ "ATTACH ? AS stored", parameters });
  version = fw_database_get_number (database, "PRAGMA stored.user_version", NULL);

  return fw_database_check (database, error) && fw_schema_check_version (version, error);
}

gboolean
fw_schema_check_version (gint64   version,
                         GError **error)
{
  if (version > FW_SCHEMA_VERSION)
    g_set_error_literal (error, FW_ERROR, FW_ERROR_NEWER,
                         _ ("it was written by a newer version of Fourways"));
  else if (version < FW_SCHEMA_VERSION)
    fw_fail (error, _ ("the file is empty"));

  return version == FW_SCHEMA_VERSION;
}
