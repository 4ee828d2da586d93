/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-save-slots.h"

#include "model/fw-object.h"
#include "model/store/fw-attempts.h"

struct _FwSaveSlots
{
  GObject parent_instance;

  GHashTable *by_key;  /* the slots; NULL for one that is loading */
  GPtrArray  *ready;   /* owns those that are loaded */
  GPtrArray  *waiting; /* the GTasks of fw_save_slots_save_async() */
  GThread    *catching_up;
  gboolean    was_failing;
};

G_DEFINE_FINAL_TYPE (FwSaveSlots, fw_save_slots, G_TYPE_OBJECT)

enum
{
  LOADED,
  DELETED,
  PROBLEM,
  ERROR_CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

typedef struct
{
  gpointer    key;
  FwSaveSlot *slot;
  char       *problem;
} Load;

static gpointer
get_key (const FwRules *rules)
{
  return GUINT_TO_POINTER (
      rules != NULL ? rules->kind << 16 | rules->size.cols << 8 | rules->size.rows : 0);
}

static void
saved_cb (FwSaveSlots *self)
{
  g_autoptr (GPtrArray) done = NULL;

  if (self->was_failing != (fw_save_slots_get_error (self) != NULL))
    {
      self->was_failing = !self->was_failing;
      g_signal_emit (self, signals[ERROR_CHANGED], 0);
    }

  for (guint i = 0; i < self->ready->len; i++)
    {
      if (fw_save_slot_is_hurrying (self->ready->pdata[i]))
        return;
    }

  done = self->waiting;
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < done->len; i++)
    g_task_return_boolean (done->pdata[i], TRUE);
}

/* Takes all that @load holds. */
static void
add_slot (FwSaveSlots *self,
          Load        *load)
{
  g_autofree char *problem = g_steal_pointer (&load->problem);

  g_hash_table_insert (self->by_key, load->key, load->slot);
  g_signal_connect_object (load->slot, "saved", G_CALLBACK (saved_cb), self, G_CONNECT_SWAPPED);
  g_ptr_array_add (self->ready, g_steal_pointer (&load->slot));

  if (problem != NULL)
    g_signal_emit (self, signals[PROBLEM], 0, problem);
}

static void
load_free (gpointer data)
{
  Load *load = data;

  g_clear_object (&load->slot);
  g_free (load->problem);
  g_free (load);
}

static void
load_in_thread (GTask        *task,
                gpointer      source,
                gpointer      data,
                GCancellable *cancellable)
{
  Load *load = data;

  load->problem = fw_save_slot_load (load->slot);
  g_task_return_boolean (task, TRUE);
}

static void
loaded_cb (GObject      *source,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (FwSaveSlots) self = data;
  Load *load = g_task_get_task_data (G_TASK (result));

  /* The side game may have been left meanwhile. */
  if (g_hash_table_lookup (self->by_key, load->key) == NULL)
    add_slot (self, load);

  g_signal_emit (self, signals[LOADED], 0);
}

static void
fw_save_slots_finalize (GObject *object)
{
  FwSaveSlots *self = FW_SAVE_SLOTS (object);

  g_clear_pointer (&self->catching_up, g_thread_join);
  g_hash_table_unref (self->by_key);
  g_ptr_array_unref (self->ready);
  g_ptr_array_unref (self->waiting);

  G_OBJECT_CLASS (fw_save_slots_parent_class)->finalize (object);
}

static void
fw_save_slots_class_init (FwSaveSlotsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_save_slots_finalize;

  signals[LOADED] = fw_signal_new ("loaded", klass, G_TYPE_NONE);
  signals[DELETED] = fw_signal_new ("deleted", klass, G_TYPE_NONE);
  signals[PROBLEM] = fw_signal_new ("problem", klass, G_TYPE_STRING);
  signals[ERROR_CHANGED] = fw_signal_new ("error-changed", klass, G_TYPE_NONE);
}

static void
fw_save_slots_init (FwSaveSlots *self)
{
  self->by_key = g_hash_table_new (NULL, NULL);
  self->ready = g_ptr_array_new_with_free_func (g_object_unref);
  self->waiting = g_ptr_array_new_with_free_func (g_object_unref);
  self->catching_up = fw_attempts_catch_up ();
}

FwSaveSlots *
fw_save_slots_new (void)
{
  return g_object_new (FW_TYPE_SAVE_SLOTS, NULL);
}

FwSaveSlot *
fw_save_slots_open (FwSaveSlots   *self,
                    const FwRules *rules)
{
  Load load = { get_key (rules) };

  g_return_val_if_fail (FW_IS_SAVE_SLOTS (self), NULL);

  if (g_hash_table_contains (self->by_key, load.key))
    return g_hash_table_lookup (self->by_key, load.key);

  load.slot = fw_save_slot_new (rules);
  if (fw_save_slot_is_large (load.slot))
    {
      g_autoptr (GTask) task = g_task_new (NULL, NULL, loaded_cb, g_object_ref (self));

      g_hash_table_insert (self->by_key, load.key, NULL);
      g_task_set_task_data (task, g_memdup2 (&load, sizeof load), load_free);
      g_task_run_in_thread (task, load_in_thread);
      return NULL;
    }

  load.problem = fw_save_slot_load (load.slot);
  add_slot (self, &load);

  return g_hash_table_lookup (self->by_key, load.key);
}

FwSaveSlot *
fw_save_slots_clear_side (FwSaveSlots *self)
{
  FwSaveSlot *slot = g_hash_table_lookup (self->by_key, get_key (NULL));
  g_autoptr (GFile) file = NULL;

  if (slot != NULL && fw_save_slot_get_game (slot, FW_ROLE_CURRENT) != NULL)
    fw_save_slot_restore (slot);
  if (slot != NULL)
    return slot;

  /* One from an earlier run needs no loading: it is in the history once no slot names it. */
  slot = fw_save_slot_new (NULL);
  add_slot (self, &(Load){ get_key (NULL), slot });
  file = fw_slot_file_new (NULL);
  if (g_file_query_exists (file, NULL))
    fw_save_slot_restore (slot);

  return slot;
}

GPtrArray *
fw_save_slots_list_games (FwSaveSlots *self,
                          gboolean     only_unsaved)
{
  GPtrArray *games = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < self->ready->len; i++)
    fw_save_slot_list_games (self->ready->pdata[i], only_unsaved, games);

  return games;
}

gboolean
fw_save_slots_have_attempt (FwSaveSlots   *self,
                            const FwSetup *setup)
{
  g_autoptr (GPtrArray) games = fw_save_slots_list_games (self, FALSE);

  if (setup->rules.kind != FW_KIND_MAZE)
    return FALSE;

  for (guint i = 0; i < games->len; i++)
    {
      const FwRecord *record = fw_game_get_record (games->pdata[i]);

      if (fw_attempts_are_of_one_maze (setup, &record->setup) && fw_record_is_attempt (record))
        return TRUE;
    }

  g_clear_pointer (&self->catching_up, g_thread_join);

  return fw_attempts_have (setup);
}

void
fw_save_slots_note_deletion (FwSaveSlots *self,
                             const FwId  *id)
{
  for (guint i = 0; i < self->ready->len; i++)
    fw_save_slot_note_deletion (self->ready->pdata[i], id);

  g_signal_emit (self, signals[DELETED], 0);
}

void
fw_save_slots_set_sparing (FwSaveSlots *self,
                           FwSaveSlot  *slot)
{
  for (guint i = 0; i < self->ready->len; i++)
    fw_save_slot_set_sparing (self->ready->pdata[i], self->ready->pdata[i] == slot);
}

const char *
fw_save_slots_get_error (FwSaveSlots *self)
{
  for (guint i = 0; i < self->ready->len; i++)
    {
      const GError *error = fw_save_slot_get_error (self->ready->pdata[i]);

      if (error != NULL)
        return error->message;
    }

  return NULL;
}

void
fw_save_slots_save_async (FwSaveSlots        *self,
                          GCancellable       *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer            user_data)
{
  g_return_if_fail (FW_IS_SAVE_SLOTS (self));

  for (guint i = 0; i < self->ready->len; i++)
    fw_save_slot_hurry (self->ready->pdata[i]);

  g_ptr_array_add (self->waiting, g_task_new (NULL, cancellable, callback, user_data));
  saved_cb (self);
}

gboolean
fw_save_slots_save_finish (GAsyncResult *result)
{
  return g_task_propagate_boolean (G_TASK (result), NULL);
}

void
fw_save_slots_flush (FwSaveSlots *self)
{
  g_return_if_fail (FW_IS_SAVE_SLOTS (self));

  for (guint i = 0; i < self->ready->len; i++)
    fw_save_slot_flush (self->ready->pdata[i]);
}
