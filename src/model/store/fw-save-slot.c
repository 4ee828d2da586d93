/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-save-slot.h"

#include <glib/gi18n.h>

#include "core/format/fw-format.h"
#include "model/fw-object.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-save-job.h"

/* Gathers fast moves into one write, and leaves most of the promised half second to the disk. */
#define SAVE_DELAY_MS 150
#define RETRY_DELAY_MS 2000

/* A few keys may follow a mistaken New Game before the player notices. Past this many the new game
 * was meant, and holding Undo must stop at its beginning. */
#define FRESH_MOVES 20

typedef enum
{
  UNSAVED_NOTHING,
  UNSAVED_CLOCK,
  UNSAVED_MOVES,
} Unsaved;

typedef struct
{
  FwSaveSlot *slot;
  FwGame     *game;
  Unsaved     unsaved;
  Unsaved     in_job;       /* what the running job is saving */
  FwSave      save;         /* the job's alone while it runs */
  guint       first_length; /* the moves that it came with */
} Entry;

struct _FwSaveSlot
{
  GObject parent_instance;

  FwKind     kind;
  FwSize     size;
  GFile     *file;
  Entry     *current;
  Entry     *previous;
  GPtrArray *entries; /* owns those two, and replaced games until they are written */

  guint      timer_id;
  FwSaveJob *job;
  GArray    *writes; /* of the job */
  GError    *error;
};

G_DEFINE_FINAL_TYPE (FwSaveSlot, fw_save_slot, G_TYPE_OBJECT)

static guint error_changed_signal;

static void schedule_save (FwSaveSlot *self,
                           guint       delay);

static gboolean
is_retired (FwSaveSlot *self,
            Entry      *entry)
{
  return entry != self->current && entry != self->previous;
}

/* Waits for the job, if there is one, and takes in its result. */
static void
finish_job (FwSaveSlot *self)
{
  gboolean was_failing = self->error != NULL;
  gboolean saved;

  if (self->job == NULL)
    return;

  g_clear_error (&self->error);
  saved = fw_save_job_finish (g_steal_pointer (&self->job), &self->error);
  g_array_set_size (self->writes, 0);

  for (guint i = self->entries->len; i-- > 0;)
    {
      Entry *entry = g_ptr_array_index (self->entries, i);

      if (!saved)
        entry->unsaved = MAX (entry->unsaved, entry->in_job);
      else if (is_retired (self, entry) && entry->unsaved == UNSAVED_NOTHING)
        g_ptr_array_remove_index (self->entries, i);
    }

  if (!saved)
    schedule_save (self, RETRY_DELAY_MS);
  if (was_failing == saved)
    g_signal_emit (self, error_changed_signal, 0);
}

static gboolean job_done_cb (gpointer data);

static void
start_job (FwSaveSlot *self)
{
  gboolean has_moves = FALSE;

  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry          *entry = g_ptr_array_index (self->entries, i);
      const FwRecord *record = fw_game_get_record (entry->game);
      FwWrite         write = { &entry->save, NULL, entry->unsaved == UNSAVED_CLOCK };

      entry->in_job = entry->unsaved;
      entry->unsaved = UNSAVED_NOTHING;
      if (entry->in_job == UNSAVED_NOTHING)
        continue;

      if (!is_retired (self, entry) || fw_record_is_worth_keeping (record))
        write.record = fw_record_copy (record);

      g_array_append_val (self->writes, write);
      has_moves |= entry->in_job == UNSAVED_MOVES;
    }

  if (self->writes->len > 0)
    self->job = fw_save_job_start (
        self->writes, self->file, has_moves ? &self->current->save : NULL,
        self->previous != NULL ? &self->previous->save : NULL, job_done_cb, self);
}

static gboolean
job_done_cb (gpointer data)
{
  FwSaveSlot *self = data;

  finish_job (self);
  if (self->timer_id == 0)
    start_job (self);

  return G_SOURCE_REMOVE;
}

static void
timer_cb (gpointer data)
{
  FwSaveSlot *self = data;

  self->timer_id = 0;
  if (self->job == NULL)
    start_job (self);
}

static void
schedule_save (FwSaveSlot *self,
               guint       delay)
{
  if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (delay, timer_cb, self);
}

static void
mark_unsaved (Entry  *entry,
              Unsaved what)
{
  entry->unsaved = MAX (entry->unsaved, what);
  schedule_save (entry->slot, SAVE_DELAY_MS);
}

/* A retired entry is freed by the job that writes it. */
static void
retire (Entry *entry)
{
  if (entry != NULL)
    mark_unsaved (entry, UNSAVED_CLOCK);
}

static gboolean
is_fresh (Entry *entry)
{
  const FwRecord *record = fw_game_get_record (entry->game);

  return fw_record_get_length (record) <= entry->first_length + FRESH_MOVES ||
         record->origin == FW_ORIGIN_AUTOPLAY;
}

static void
game_changed_cb (Entry *entry)
{
  FwSaveSlot *self = entry->slot;

  mark_unsaved (entry, UNSAVED_MOVES);
  if (entry == self->current && !is_fresh (entry))
    retire (g_steal_pointer (&self->previous));
}

static void
mark_clock (Entry *entry)
{
  if (!(fw_game_get_status (entry->game) & FW_STATUS_OVER))
    mark_unsaved (entry, UNSAVED_CLOCK);
}

static void
game_paused_cb (Entry *entry)
{
  if (fw_game_get_paused (entry->game))
    mark_clock (entry);
}

/* Takes @game and the bytes in @save. */
static Entry *
add_entry (FwSaveSlot *self,
           FwGame     *game,
           FwSave      save)
{
  Entry *entry = g_new (Entry, 1);

  *entry = (Entry){ self,
                    game,
                    UNSAVED_NOTHING,
                    UNSAVED_NOTHING,
                    save,
                    fw_record_get_length (fw_game_get_record (game)) };
  g_signal_connect_swapped (game, "changed", G_CALLBACK (game_changed_cb), entry);
  g_signal_connect_swapped (game, "notify::paused", G_CALLBACK (game_paused_cb), entry);
  g_ptr_array_add (self->entries, entry);

  return entry;
}

static void
entry_free (gpointer data)
{
  Entry *entry = data;

  g_signal_handlers_disconnect_by_data (entry->game, entry);
  g_object_unref (entry->game);
  g_clear_pointer (&entry->save.known, g_bytes_unref);
  g_free (entry);
}

static void
clear_write (gpointer write)
{
  g_clear_pointer (&((FwWrite *) write)->record, fw_record_free);
}

static void
report_unreadable (GFile        *file,
                   const GError *error,
                   char        **problem)
{
  g_autoptr (GFile) aside = NULL;
  g_autofree char *place = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return;

  /* A file that cannot be moved is safe where it is: the next game gets another name. */
  aside = fw_store_set_aside (file, NULL);
  place = g_file_get_parse_name (aside != NULL ? aside : file);

  g_free (*problem);
  /* Translators: the first %s is a file's path, the second an error message. */
  *problem =
      g_strdup_printf (_ ("A saved game could not be opened. It is kept, untouched, in %s (%s)."),
                       place, fw_file_get_cause (file, error));
}

static Entry *
load_entry (FwSaveSlot *self,
            const FwId *id,
            char      **problem)
{
  g_autoptr (GFile) file = fw_store_get_game_file (id);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (FwGame) game = fw_game_file_load (file, &contents, &error);

  if (game == NULL)
    {
      report_unreadable (file, error, problem);
      return NULL;
    }

  /* A slot file that was copied under another name. Its game is safe in the history. */
  if (fw_game_get_setup (game)->rules.kind != self->kind ||
      !fw_size_equal (fw_game_get_setup (game)->rules.size, self->size))
    return NULL;

  return add_entry (self, g_steal_pointer (&game), (FwSave){ *id, g_steal_pointer (&contents) });
}

static void
fw_save_slot_finalize (GObject *object)
{
  FwSaveSlot *self = FW_SAVE_SLOT (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_ptr_array_unref (self->entries);
  g_array_unref (self->writes);
  g_clear_object (&self->file);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (fw_save_slot_parent_class)->finalize (object);
}

static void
fw_save_slot_dispose (GObject *object)
{
  /* First, to disconnect the handlers: the owner is half gone when this last save fails. */
  G_OBJECT_CLASS (fw_save_slot_parent_class)->dispose (object);

  fw_save_slot_flush (FW_SAVE_SLOT (object));
}

static void
fw_save_slot_class_init (FwSaveSlotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = fw_save_slot_dispose;
  object_class->finalize = fw_save_slot_finalize;

  error_changed_signal = fw_signal_new ("error-changed", klass, G_TYPE_NONE);
}

static void
fw_save_slot_init (FwSaveSlot *self)
{
  self->entries = g_ptr_array_new_with_free_func (entry_free);
  self->writes = g_array_new (FALSE, FALSE, sizeof (FwWrite));
  g_array_set_clear_func (self->writes, clear_write);
}

FwSaveSlot *
fw_save_slot_new (FwKind kind,
                  FwSize size,
                  char **problem)
{
  FwSaveSlot *self = g_object_new (FW_TYPE_SAVE_SLOT, NULL);
  g_autoptr (GError) error = NULL;
  FwId current, previous;

  *problem = NULL;
  self->kind = kind;
  self->size = size;
  self->file = fw_store_get_slot_file (kind, size);

  if (!fw_store_read_slot (self->file, &current, &previous, &error))
    {
      report_unreadable (self->file, error, problem);
      return self;
    }

  self->current = load_entry (self, &current, problem);
  if (self->current != NULL && previous.text[0] != '\0' &&
      !g_str_equal (previous.text, current.text))
    self->previous = load_entry (self, &previous, problem);

  return self;
}

FwGame *
fw_save_slot_get_game (FwSaveSlot *self)
{
  return self->current != NULL ? self->current->game : NULL;
}

static gboolean
is_worth_keeping (Entry *entry)
{
  return entry != NULL && fw_record_is_worth_keeping (fw_game_get_record (entry->game));
}

void
fw_save_slot_replace (FwSaveSlot *self,
                      FwGame     *game)
{
  const FwRecord *record = fw_game_get_record (game);
  FwSave          save = { fw_id_new_random () };

  g_return_if_fail (FW_IS_SAVE_SLOT (self));

  /* New Game pressed twice must not push a played game out of reach. The coach's copy, though,
   * always leads back to the board that it was made from. */
  if (is_worth_keeping (self->current) || !is_worth_keeping (self->previous) ||
      record->origin == FW_ORIGIN_AUTOPLAY)
    {
      retire (self->previous);
      self->previous = self->current;
    }
  else
    {
      retire (self->current);
    }

  if (fw_record_is_worth_keeping (record))
    {
      save.known = fw_format_write (record);
      save.id = fw_id_new_for_contents (save.known);
    }

  self->current = add_entry (self, g_object_ref (game), save);
  mark_unsaved (self->current, UNSAVED_MOVES);
}

gboolean
fw_save_slot_can_restore (FwSaveSlot *self)
{
  return self->previous != NULL;
}

void
fw_save_slot_restore (FwSaveSlot *self)
{
  g_return_if_fail (fw_save_slot_can_restore (self));

  retire (self->current);
  self->current = g_steal_pointer (&self->previous);
  mark_unsaved (self->current, UNSAVED_MOVES);
}

const GError *
fw_save_slot_get_error (FwSaveSlot *self)
{
  return self->error;
}

void
fw_save_slot_flush (FwSaveSlot *self)
{
  g_return_if_fail (FW_IS_SAVE_SLOT (self));

  if (self->current != NULL && !fw_game_get_paused (self->current->game))
    mark_clock (self->current);

  finish_job (self);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  start_job (self);
  finish_job (self);
}
