/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The tables of player.db, which docs/file-format.md describes. A connection that works with two
 * databases has the second attached as `stored`. */

#define FW_SCHEMA_VERSION 1

/* What a table holds, which decides where it is copied. */
typedef enum
{
  FW_TABLES_INDEX = 1 << 0,    /* what the game files show; large */
  FW_TABLES_STARTS = 1 << 1,   /* what the player has seen or undone; large */
  FW_TABLES_NOTES = 1 << 2,    /* small, and no great loss */
  FW_TABLES_PROGRESS = 1 << 3, /* small, and earned by the player */
} FwTables;

/* A result is stored in these columns, which fw_summary_read() takes in this order. */
#define FW_SUMMARY_COLUMNS                                                                      \
  "date, id, kind, cols, rows, fours, fog, style, seed, origin, status, listed, ranked, copy, " \
  "moves, result, undos, hints, digest, board, player"

#define FW_SUMMARY_PARAMETERS "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

/* Makes every table in the database @name, which is "main" or "stored". */
void fw_schema_create (FwDatabase *database,
                       const char *name);

/* Makes the tables of @groups in `main` the same as in `stored`. */
void fw_schema_copy (FwDatabase *database,
                     FwTables    groups);

/* Whether `main` has a row in those tables that `stored` lacks. */
gboolean fw_schema_differs (FwDatabase *database,
                            FwTables    groups);

/* Attaches the database at @uri as `stored`, in place of any other. It fails unless that is of this
 * release, and with FW_ERROR_NEWER if it is of a later one. */
gboolean fw_schema_attach (FwDatabase *database,
                           const char *uri,
                           GError    **error);

/* Fails in the same way for any @version but this release's. */
gboolean fw_schema_check_version (gint64   version,
                                  GError **error);

G_END_DECLS
