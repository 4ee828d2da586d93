/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A thin layer over SQLite. Statements are literals, which are prepared once, and their values are
 * always bound. A call returns no error: the first one is kept until fw_database_check() asks for
 * it and rolls back. */

#include "model/store/fw-database.h"

#include <sqlite3.h>

#include "core/fw-error.h"

/* How long to wait for another program's transaction. */
#define BUSY_MS 2000

/* Of SQLite's machine, which takes about a millisecond for them. */
#define STEPS_BETWEEN_CHECKS 10000

struct _FwDatabase
{
  sqlite3    *handle;
  GHashTable *prepared; /* by their text */
  GError     *error;

  void (*watcher) (const FwStatement *statement, gpointer user_data);
  gpointer watcher_data;
};

struct _FwRows
{
  FwDatabase   *database;
  sqlite3_stmt *statement; /* NULL if it could not be prepared */
  int           column;
};

static void
note_result (FwDatabase *self,
             int         result)
{
  const char *message;

  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE || self->error != NULL)
    return;

  message = sqlite3_errmsg (self->handle);
  if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR ||
      result == SQLITE_CONSTRAINT || result == SQLITE_MISMATCH)
    fw_fail (&self->error, "%s", message);
  else
    g_set_error_literal (&self->error, G_IO_ERROR, G_IO_ERROR_FAILED, message);
}

/* A failure may have ended the transaction, and what followed would then be stored by itself. */
static gboolean
can_change (FwDatabase *self)
{
  return self->error == NULL || self->watcher != NULL;
}

FwDatabase *
fw_database_open (const char *uri)
{
  FwDatabase *self = g_new0 (FwDatabase, 1);
  int         flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX;

  self->prepared =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) (GCallback) sqlite3_finalize);
  note_result (self, sqlite3_open_v2 (uri, &self->handle, flags, NULL));
  sqlite3_busy_timeout (self->handle, BUSY_MS);

  /* Each table takes a page at least, and most have only a few rows. */
  if (g_str_equal (uri, ":memory:"))
    fw_database_execute (self, "PRAGMA page_size = 512");

  return self;
}

void
fw_database_free (FwDatabase *self)
{
  g_hash_table_unref (self->prepared);
  sqlite3_close (self->handle);
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
fw_database_check (FwDatabase *self,
                   GError    **error)
{
  if (self->error == NULL)
    return TRUE;

  sqlite3_exec (self->handle, "ROLLBACK", NULL, NULL, NULL);
  g_propagate_error (error, g_steal_pointer (&self->error));

  return FALSE;
}

gboolean
fw_database_has_moved (FwDatabase *self)
{
  int has_moved = FALSE;

  sqlite3_file_control (self->handle, "main", SQLITE_FCNTL_HAS_MOVED, &has_moved);

  return has_moved;
}

static int
progress_cb (void *cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

void
fw_database_stop_on (FwDatabase   *self,
                     GCancellable *cancellable)
{
  sqlite3_progress_handler (self->handle, STEPS_BETWEEN_CHECKS, progress_cb, cancellable);
}

void
fw_database_drop_cache (FwDatabase *self)
{
  sqlite3_db_release_memory (self->handle);
}

GBytes *
fw_database_serialize (FwDatabase *self)
{
  sqlite3_int64 size = 0;
  guchar       *data = sqlite3_serialize (self->handle, "main", &size, 0);

  return g_bytes_new_with_free_func (data, size, sqlite3_free, data);
}

void
fw_database_watch (FwDatabase *self,
                   void (*func) (const FwStatement *statement, gpointer user_data),
                   gpointer user_data)
{
  self->watcher = func;
  self->watcher_data = user_data;
}

static void
bind (sqlite3_stmt *statement,
      int           number,
      GVariant     *value)
{
  switch (g_variant_classify (value))
    {
    case G_VARIANT_CLASS_BOOLEAN:
      sqlite3_bind_int (statement, number, g_variant_get_boolean (value));
      break;
    case G_VARIANT_CLASS_INT32:
      sqlite3_bind_int (statement, number, g_variant_get_int32 (value));
      break;
    case G_VARIANT_CLASS_UINT32:
      sqlite3_bind_int64 (statement, number, g_variant_get_uint32 (value));
      break;
    case G_VARIANT_CLASS_INT64:
      sqlite3_bind_int64 (statement, number, g_variant_get_int64 (value));
      break;
    case G_VARIANT_CLASS_UINT64:
      sqlite3_bind_int64 (statement, number, (gint64) g_variant_get_uint64 (value));
      break;
    case G_VARIANT_CLASS_STRING:
      sqlite3_bind_text (statement, number, g_variant_get_string (value, NULL), -1, SQLITE_TRANSIENT);
      break;
    default:
      sqlite3_bind_blob (statement, number, g_variant_get_data (value), g_variant_get_size (value),
                         SQLITE_TRANSIENT);
    }
}

static FwRows *
begin (FwDatabase        *self,
       const FwStatement *statement)
{
  FwRows rows = { self, g_hash_table_lookup (self->prepared, statement->sql) };

  if (rows.statement == NULL)
    {
      note_result (self, sqlite3_prepare_v2 (self->handle, statement->sql, -1, &rows.statement, NULL));
      if (rows.statement != NULL)
        g_hash_table_insert (self->prepared, (gpointer) statement->sql, rows.statement);
    }

  for (gsize i = 0; rows.statement != NULL && i < g_variant_n_children (statement->parameters); i++)
    {
      g_autoptr (GVariant) value = g_variant_get_child_value (statement->parameters, i);

      bind (rows.statement, i + 1, value);
    }

  return g_memdup2 (&rows, sizeof rows);
}

/* The parameters that follow @format in the call of a variadic function. The caller owns them. */
#define COLLECT(format)                                                          \
  ({                                                                             \
    va_list   arguments;                                                         \
    GVariant *tuple;                                                             \
                                                                                 \
    va_start (arguments, format);                                                \
    tuple = g_variant_new_va (format != NULL ? format : "()", NULL, &arguments); \
    va_end (arguments);                                                          \
    g_variant_ref_sink (tuple);                                                  \
  })

void
fw_database_run (FwDatabase *self,
                 const char *sql,
                 const char *format,
                 ...)
{
  g_autoptr (GVariant) parameters = COLLECT (format);
  FwStatement statement = { sql, parameters };

  fw_database_repeat (self, &statement);
  if (self->watcher != NULL)
    self->watcher (&statement, self->watcher_data);
}

void
fw_database_repeat (FwDatabase        *self,
                    const FwStatement *statement)
{
  g_autoptr (FwRows) rows = begin (self, statement);

  if (can_change (self))
    fw_rows_next (rows);
}

void
fw_database_execute (FwDatabase *self,
                     const char *script)
{
  if (can_change (self))
    note_result (self, sqlite3_exec (self->handle, script, NULL, NULL, NULL));
}

FwRows *
fw_database_query (FwDatabase *self,
                   const char *sql,
                   const char *format,
                   ...)
{
  g_autoptr (GVariant) parameters = COLLECT (format);

  return begin (self, &(FwStatement){ sql, parameters });
}

gint64
fw_database_get_number (FwDatabase *self,
                        const char *sql,
                        const char *format,
                        ...)
{
  g_autoptr (GVariant) parameters = COLLECT (format);
  g_autoptr (FwRows) rows = begin (self, &(FwStatement){ sql, parameters });

  return fw_rows_next (rows) ? sqlite3_column_int64 (rows->statement, 0) : 0;
}

gboolean
fw_rows_next (FwRows *rows)
{
  int result = rows->statement != NULL ? sqlite3_step (rows->statement) : SQLITE_DONE;

  note_result (rows->database, result);
  rows->column = 0;

  return result == SQLITE_ROW;
}

guint64
fw_rows_take_number (FwRows *rows,
                     guint64 max)
{
  guint64 number = sqlite3_column_int64 (rows->statement, rows->column++);

  return MIN (number, max);
}

const char *
fw_rows_take_text (FwRows *rows)
{
  const char *text = (const char *) sqlite3_column_text (rows->statement, rows->column++);

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : "";
}

FwId
fw_rows_take_id (FwRows *rows)
{
  FwId id = { 0 };

  fw_id_parse ((const char *) sqlite3_column_text (rows->statement, rows->column++), "", &id);

  return id;
}

FwSize
fw_rows_take_size (FwRows *rows,
                   FwKind  kind)
{
  guint n_cols = fw_rows_take_number (rows, fw_kind_get_max_side (kind));
  guint n_rows = fw_rows_take_number (rows, fw_kind_get_max_side (kind));

  return (FwSize){ MAX (n_cols, FW_MIN_SIDE), MAX (n_rows, FW_MIN_SIDE) };
}

/* A board is stored as it lies in memory: its columns, its rows, and a rank for each cell. */
G_STATIC_ASSERT (G_STRUCT_OFFSET (FwBoard, ranks) == sizeof (FwSize));

FwBoard
fw_rows_take_board (FwRows *rows)
{
  gconstpointer bytes = sqlite3_column_blob (rows->statement, rows->column);
  gsize         length = sqlite3_column_bytes (rows->statement, rows->column++);
  FwBoard       board = { 0 };

  if (length > 0 && length <= sizeof board)
    memcpy (&board, bytes, length);

  if (MIN (board.size.cols, board.size.rows) < FW_MIN_SIDE ||
      MAX (board.size.cols, board.size.rows) > FW_BOARD_MAX_SIDE ||
      fw_board_get_highest_rank (&board) >= FW_N_RANKS)
    return (FwBoard){ 0 };

  return board;
}

void
fw_rows_free (FwRows *rows)
{
  sqlite3_reset (rows->statement);
  g_free (rows);
}

GVariant *
fw_database_pack_board (const FwBoard *board)
{
  return g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, board,
                                    sizeof (FwSize) + fw_size_get_cells (board->size), 1);
}
