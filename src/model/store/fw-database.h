/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/tiles/fw-board.h"
#include "model/store/fw-id.h"

G_BEGIN_DECLS

/* One connection to SQLite, for one thread at a time.
 *
 * A statement is a string literal. Its parameters follow as those of g_variant_new() do, after a
 * tuple's format such as "(su)", or after NULL if there are none. The types are b, i, u, x, t, s and
 * @ay.
 *
 * The first failure is kept for fw_database_check(), and until then nothing more is changed. So a
 * run of statements needs one check, at its end. */
typedef struct _FwDatabase FwDatabase;

/* The rows of a query, from before the first. Freeing them ends it. */
typedef struct _FwRows FwRows;

/* A statement with its parameters, to be run again elsewhere. */
typedef struct
{
  const char *sql;
  GVariant   *parameters;
} FwStatement;

/* Always returns a database, whose check fails if @uri could not be opened. */
FwDatabase *fw_database_open (const char *uri);

void fw_database_free (FwDatabase *self);

/* Passes on the first failure since the last check, and then rolls back any open transaction.
 * Damage is FW_ERROR_INVALID. */
gboolean fw_database_check (FwDatabase *self,
                            GError    **error);

/* Whether its file was removed or replaced since it was opened. */
gboolean fw_database_has_moved (FwDatabase *self);

/* Makes long statements fail once @cancellable, which must outlast them, is cancelled. */
void fw_database_stop_on (FwDatabase   *self,
                          GCancellable *cancellable);

/* Frees the pages that SQLite keeps of the file, which the system has in its cache too. */
void fw_database_drop_cache (FwDatabase *self);

/* The contents of a file that holds `main`. */
GBytes *fw_database_serialize (FwDatabase *self);

/* From now on @func hears of each fw_database_run(), and a failure stops nothing. */
void fw_database_watch (FwDatabase *self,
                        void (*func) (const FwStatement *statement, gpointer user_data),
                        gpointer user_data);

/* Changes the player's data. */
void fw_database_run (FwDatabase *self,
                      const char *sql,
                      const char *format,
                      ...);

/* The same, unwatched. */
void fw_database_repeat (FwDatabase        *self,
                         const FwStatement *statement);

/* Runs statements without parameters, unwatched: those on transactions and tables. */
void fw_database_execute (FwDatabase *self,
                          const char *script);

FwRows *fw_database_query (FwDatabase *self,
                           const char *sql,
                           const char *format,
                           ...);

/* The first column of the first row, or 0 if there is none. */
gint64 fw_database_get_number (FwDatabase *self,
                               const char *sql,
                               const char *format,
                               ...);

gboolean fw_rows_next (FwRows *rows);

/* Each of these reads the next column of the row. A number is cut down to @max, since a table may be
 * indexed with it, and the file may have been edited. */
guint64 fw_rows_take_number (FwRows *rows,
                             guint64 max);

/* Never NULL. It lasts until the next row. */
const char *fw_rows_take_text (FwRows *rows);

/* Empty unless the column holds one. */
FwId fw_rows_take_id (FwRows *rows);

/* From two columns, and within the range of @kind. */
FwSize fw_rows_take_size (FwRows *rows,
                          FwKind  kind);

/* Of size 0×0 unless the column holds one. */
FwBoard fw_rows_take_board (FwRows *rows);

void fw_rows_free (FwRows *rows);

/* @board as a floating parameter for "@ay". Unlike a board's text, it can hold every tile. */
GVariant *fw_database_pack_board (const FwBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwDatabase, fw_database_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwRows, fw_rows_free)

G_END_DECLS
