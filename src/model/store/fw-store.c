/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The store gathers statements and writes into a batch, and hands that to a thread that runs the saver.
 * Only one batch is under way at a time, and the saver is the thread's alone until it is joined. All
 * else belongs to the main thread.
 *
 * What always holds: the database in memory is the one on the disk as it was at some time, with every
 * statement since then run on it. So it is copied afresh only while no batch is under way. */

#include "model/store/fw-store.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "model/fw-object.h"
#include "model/fw-problems.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-places.h"
#include "model/store/fw-player-db.h"
#include "model/store/fw-saver.h"
#include "model/store/fw-schema.h"
#include "model/upgrade/fw-upgrade.h"

#define RETRY_DELAY_MS 2000

struct _FwStore
{
  GObject parent_instance;

  FwDatabase  *database;
  char        *uri;     /* of the database that is attached to it; NULL while that is an empty one */
  gint64       version; /* of that database when it was copied */
  gboolean     is_ready;
  FwHeldGames *held;

  FwSaver   *saver;
  FwBatch   *next;
  FwBatch   *running;
  GThread   *thread;
  GSource   *done;
  guint      timer_id;
  gint64     deadline;
  GPtrArray *tasks;     /* of fw_store_save_async(), for the next batch */
  GPtrArray *due_tasks; /* those that the running batch answers */

  GError  *error;
  char    *last_problem;
  gboolean is_scanning;
  gboolean has_indexed;
  guint    n_unreadable;
};

G_DEFINE_FINAL_TYPE (FwStore, fw_store, G_TYPE_OBJECT)

enum
{
  PROP_ERROR = 1,
  N_PROPS
};

enum
{
  RELOADED,
  SCANNED,
  EDITED,
  RENAMED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint       signals[N_SIGNALS];

static void start (FwStore *self);

static void
timer_cb (gpointer data)
{
  FwStore *self = data;

  self->timer_id = 0;
  start (self);
}

/* Makes the next batch begin within @delay_ms, or when the running one has ended. */
static void
schedule (FwStore *self,
          guint    delay_ms)
{
  gint64 now = g_get_monotonic_time ();

  self->deadline = MIN (self->deadline, now + delay_ms * G_TIME_SPAN_MILLISECOND);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (self->running == NULL)
    self->timer_id = g_timeout_add_once (MAX (self->deadline - now + 999, 0) / 1000, timer_cb, self);
}

static void
schedule_change (FwStore *self,
                 guint    delay_ms)
{
  schedule (self, self->error != NULL ? MAX (delay_ms, RETRY_DELAY_MS) : delay_ms);
}

static void
statement_cb (const FwStatement *statement,
              gpointer           data)
{
  FwStore *self = data;

  fw_batch_add_statement (self->next, statement);
  schedule_change (self, FW_STORE_DELAY_MS);
}

/* Copies the database at @uri, or with NULL the attached one, and repeats what that still lacks. */
static gboolean
load (FwStore    *self,
      const char *uri)
{
  g_autoptr (GError) error = NULL;

  if (uri == NULL || fw_schema_attach (self->database, uri, &error))
    {
      fw_database_execute (self->database, "BEGIN; DELETE FROM main.starts");
      self->version = fw_database_get_number (self->database, "PRAGMA stored.data_version", NULL);
      fw_schema_copy (self->database, FW_TABLES_NOTES | FW_TABLES_PROGRESS);
      for (guint i = 0; i < self->next->statements->len; i++)
        fw_database_repeat (self->database, &g_array_index (self->next->statements, FwStatement, i));

      if (fw_database_check (self->database, &error))
        fw_database_execute (self->database, "COMMIT");
    }

  if (uri != NULL)
    {
      g_free (self->uri);
      self->uri = error == NULL ? g_strdup (uri) : NULL;
    }

  /* Queries then find no rows, rather than no tables. */
  if (uri != NULL && error != NULL)
    {
      fw_schema_attach (self->database, ":memory:", NULL);
      fw_schema_create (self->database, "stored");
    }

  if (g_error_matches (error, FW_ERROR, FW_ERROR_INVALID))
    fw_store_check (self);

  return error == NULL;
}

static void
tell (FwStore    *self,
      const char *problem)
{
  if (problem == NULL || g_strcmp0 (problem, self->last_problem) == 0)
    return;

  g_free (self->last_problem);
  self->last_problem = g_strdup (problem);
  fw_problems_tell (problem);
}

/* Both games survive: the other program's in the old file, and this one's in a new one. */
static void
rename_game (FwStore       *self,
             const FwWrite *write)
{
  FwId     ids[] = { write->summary.id, fw_id_new_random () };
  FwWrite *latest = fw_batch_steal_write (self->next, &ids[0]);

  if (latest == NULL || latest->record == NULL)
    {
      g_clear_pointer (&latest, fw_write_free);
      latest = fw_write_new (FW_WRITE_MOVES, &ids[1], write->record, NULL);
      latest->summary = write->summary;
    }

  latest->kind = FW_WRITE_MOVES;
  latest->summary.id = ids[1];
  fw_store_write (self, latest, 0);
  fw_held_games_set (self->held, &ids[1], fw_held_games_get (self->held, &ids[0]));
  fw_held_games_set (self->held, &ids[0], NULL);
  fw_places_pass_on (self->database, &ids[0], &ids[1]);
  g_signal_emit (self, signals[RENAMED], 0, ids);
}

static void
review_write (FwStore       *self,
              const FwWrite *write)
{
  if (write->refusal != NULL)
    {
      /* Translators: %s is the cause. */
      g_autofree char *text =
          g_strdup_printf (_ ("This game cannot be saved: %s."), write->refusal->message);

      tell (self, text);
    }
  else if (write->is_taken && write->kind == FW_WRITE_MOVES)
    {
      rename_game (self, write);
    }
}

static gboolean
has_write (const FwId *id,
           gpointer    self)
{
  return fw_store_find_write (self, id) != NULL;
}

/* Waits for the running batch, if there is one, and takes in what came of it. */
static void
finish (FwStore *self)
{
  g_autoptr (FwBatch) batch = self->running;
  g_autoptr (GPtrArray) due_tasks = g_steal_pointer (&self->due_tasks);
  gboolean was_failing = self->error != NULL;
  gboolean is_reloaded;

  if (batch == NULL)
    return;

  g_thread_join (g_steal_pointer (&self->thread));
  g_source_destroy (self->done);
  g_clear_pointer (&self->done, g_source_unref);
  self->running = NULL;

  for (guint i = 0; i < batch->writes->len; i++)
    {
      const FwWrite *write = batch->writes->pdata[i];

      fw_held_games_set_known (self->held, &write->summary.id, write->known);
    }

  fw_batch_take_back (self->next, batch);
  g_clear_error (&self->error);
  self->error = g_steal_pointer (&batch->error);
  self->n_unreadable = batch->n_unreadable;
  self->has_indexed |= batch->has_indexed;

  is_reloaded = (batch->uri != NULL || batch->has_news) && load (self, batch->uri);
  is_reloaded |= !self->is_ready;
  self->is_ready = TRUE;

  if (self->error != NULL)
    g_debug ("Saving failed: %s", self->error->message);
  if (batch->is_scanning || self->error != NULL || self->deadline != G_MAXINT64)
    schedule (self, batch->is_scanning ? 0 : self->error != NULL ? RETRY_DELAY_MS
                                                                 : G_MAXINT);

  tell (self, batch->notice);
  for (guint i = 0; i < batch->writes->len; i++)
    review_write (self, batch->writes->pdata[i]);
  fw_held_games_prune (self->held, has_write, self);

  if (is_reloaded)
    g_signal_emit (self, signals[RELOADED], 0);
  if (was_failing != (self->error != NULL))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ERROR]);

  self->is_scanning |= batch->is_scanning || batch->has_indexed;
  if (self->is_scanning && !batch->is_scanning && !self->next->begins_scan)
    {
      gboolean has_indexed = self->has_indexed;

      self->is_scanning = self->has_indexed = FALSE;
      g_signal_emit (self, signals[SCANNED], 0, has_indexed);
    }

  for (guint i = 0; i < due_tasks->len; i++)
    g_task_return_boolean (due_tasks->pdata[i], TRUE);
}

static gboolean
done_cb (gpointer data)
{
  g_autoptr (FwStore) self = g_object_ref (data);

  finish (self);

  return G_SOURCE_REMOVE;
}

static gpointer
run (gpointer data)
{
  FwStore *self = data;

  fw_saver_run (self->saver, self->running);
  g_source_attach (self->done, NULL);

  return NULL;
}

static void
start (FwStore *self)
{
  g_assert (self->running == NULL);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->deadline = G_MAXINT64;
  self->running = self->next;
  self->running->is_awaited = !self->is_ready;
  self->running->is_urgent = self->is_ready && self->tasks->len > 0;
  self->next = fw_batch_new ();
  self->due_tasks = self->tasks;
  self->tasks = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->running->writes->len; i++)
    {
      FwWrite *write = self->running->writes->pdata[i];
      GBytes  *known = fw_held_games_get_known (self->held, &write->summary.id);

      g_clear_pointer (&write->known, g_bytes_unref);
      write->known = known != NULL ? g_bytes_ref (known) : NULL;
    }

  self->done = g_timeout_source_new (0);
  g_source_set_callback (self->done, done_cb, self, NULL);

  /* Not a GTask, which cannot be waited for when the program ends. */
  self->thread = g_thread_new ("fw-save", run, self);
}

static void
fw_store_get_property (GObject    *object,
                       guint       prop_id,
                       GValue     *value,
                       GParamSpec *pspec)
{
  if (prop_id == PROP_ERROR)
    g_value_set_boxed (value, FW_STORE (object)->error);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_store_dispose (GObject *object)
{
  fw_store_flush (FW_STORE (object));

  G_OBJECT_CLASS (fw_store_parent_class)->dispose (object);
}

static void
fw_store_finalize (GObject *object)
{
  FwStore *self = FW_STORE (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  fw_database_free (self->database);
  fw_saver_free (self->saver);
  fw_batch_free (self->next);
  fw_held_games_free (self->held);
  g_ptr_array_unref (self->tasks);
  g_clear_error (&self->error);
  g_free (self->last_problem);
  g_free (self->uri);

  G_OBJECT_CLASS (fw_store_parent_class)->finalize (object);
}

static void
fw_store_class_init (FwStoreClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fw_store_get_property;
  object_class->dispose = fw_store_dispose;
  object_class->finalize = fw_store_finalize;

  properties[PROP_ERROR] =
      g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[RELOADED] = fw_signal_new ("reloaded", klass, G_TYPE_NONE);
  signals[SCANNED] = fw_signal_new ("scanned", klass, G_TYPE_BOOLEAN);
  signals[EDITED] = fw_signal_new ("edited", klass, G_TYPE_NONE);
  signals[RENAMED] = fw_signal_new ("renamed", klass, G_TYPE_POINTER);
}

static void
fw_store_init (FwStore *self)
{
  self->held = fw_held_games_new ();
  self->next = fw_batch_new ();
  self->tasks = g_ptr_array_new_with_free_func (g_object_unref);
  self->deadline = G_MAXINT64;
  self->database = fw_database_open (":memory:");
  fw_schema_create (self->database, "main");
  fw_database_watch (self->database, statement_cb, self);
}

FwStore *
fw_store_new (GSettings *settings)
{
  FwStore *self = g_object_new (FW_TYPE_STORE, NULL);
  g_autoptr (GFile) folder = fw_data_folder_get_file (NULL);
  g_autofree char *uri = fw_player_db_get_uri ();

  self->saver = fw_saver_new (fw_upgrade_read_settings (settings));
  self->is_ready = load (self, uri) || !g_file_query_exists (folder, NULL);
  if (!self->is_ready)
    start (self);

  return self;
}

gboolean
fw_store_is_ready (FwStore *self)
{
  return self->is_ready;
}

FwDatabase *
fw_store_get_database (FwStore *self)
{
  return self->database;
}

const char *
fw_store_get_uri (FwStore *self)
{
  return self->uri;
}

void
fw_store_catch_up (FwStore *self)
{
  g_autoptr (GError) error = NULL;

  if (!fw_database_check (self->database, &error) && error->domain == FW_ERROR)
    fw_store_check (self);

  if (self->running == NULL && self->uri != NULL &&
      self->version != fw_database_get_number (self->database, "PRAGMA stored.data_version", NULL))
    load (self, NULL);
}

void
fw_store_write (FwStore *self,
                FwWrite *write,
                guint    delay_ms)
{
  fw_batch_add_write (self->next, write);
  schedule_change (self, delay_ms);
}

GPtrArray *
fw_store_list_writes (FwStore *self)
{
  GPtrArray *writes = g_ptr_array_new ();

  for (guint i = 0; self->running != NULL && i < self->running->writes->len; i++)
    {
      FwWrite *write = self->running->writes->pdata[i];

      if (fw_store_find_write (self, &write->summary.id) == write)
        g_ptr_array_add (writes, write);
    }

  g_ptr_array_extend (writes, self->next->writes, NULL, NULL);

  return writes;
}

const FwWrite *
fw_store_find_write (FwStore    *self,
                     const FwId *id)
{
  const FwWrite *write = fw_batch_find_write (self->next, id);

  return write == NULL && self->running != NULL ? fw_batch_find_write (self->running, id) : write;
}

FwHeldGames *
fw_store_get_held (FwStore *self)
{
  return self->held;
}

static gboolean
has_folder (FwStore *self)
{
  g_autoptr (GFile) folder = fw_data_folder_get_file (NULL);

  return self->uri != NULL || g_file_query_exists (folder, NULL);
}

void
fw_store_scan (FwStore *self)
{
  if (!has_folder (self))
    return;

  self->is_scanning = self->next->begins_scan = TRUE;
  schedule (self, 0);
}

gboolean
fw_store_is_scanning (FwStore *self)
{
  return self->is_scanning;
}

guint
fw_store_get_n_unreadable (FwStore *self)
{
  return self->n_unreadable;
}

void
fw_store_check (FwStore *self)
{
  self->next->is_suspect = TRUE;
  schedule_change (self, 0);
}

const GError *
fw_store_get_error (FwStore *self)
{
  return self->error;
}

gboolean
fw_store_has_unsaved_progress (FwStore *self)
{
  fw_store_catch_up (self);

  return fw_schema_differs (self->database, FW_TABLES_PROGRESS);
}

void
fw_store_save_async (FwStore            *self,
                     GCancellable       *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer            user_data)
{
  g_return_if_fail (FW_IS_STORE (self));

  g_ptr_array_add (self->tasks, g_task_new (NULL, cancellable, callback, user_data));
  if (self->running == NULL)
    start (self);
  else
    schedule (self, 0);
}

gboolean
fw_store_save_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

static gboolean
has_work (FwStore *self)
{
  return !fw_batch_is_empty (self->next) || self->next->is_suspect || self->tasks->len > 0;
}

void
fw_store_flush (FwStore *self)
{
  g_return_if_fail (FW_IS_STORE (self));

  finish (self);
  while (has_work (self))
    {
      if (self->running == NULL)
        start (self);
      finish (self);
      if (self->error != NULL && self->running == NULL)
        break;
    }
}

void
fw_store_flush_and_scan (FwStore *self)
{
  fw_store_flush (self);
  fw_store_scan (self);

  while (self->is_scanning)
    {
      if (self->running == NULL)
        start (self);
      finish (self);
    }
}
