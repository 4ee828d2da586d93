/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A slot holds up to one game in each FwRole, and besides those the games that have lost their role
 * and are not written yet. No game is dropped before a job has written it.
 *
 * Saving has three states: at rest; waiting for a timer, which gathers changes or follows a failure;
 * and running one job. A change during a job begins the wait for the next. */

#include "model/store/fw-save-slot.h"

#include "model/fw-object.h"
#include "model/store/fw-slot-loader.h"

/* Gathers fast moves into one write, and leaves most of the promised half second to the disk. */
#define SAVE_DELAY_MS 150
#define RETRY_DELAY_MS 2000

/* A move is a byte, so a sparing slot writes at most 1.2 MB a minute. */
#define SPARING_DELAY_MS 2000
#define SPARING_MOVES_A_MS 20

/* A few keys may follow a mistaken New Game before the player notices. Past this many the new game
 * was meant, and Undo stops at its beginning. */
#define FRESH_MOVES 20

struct _FwSaveSlot
{
  GObject parent_instance;

  FwRules     *rules; /* NULL for the side game */
  GFile       *file;
  GPtrArray   *games; /* owns every FwSavedGame */
  FwSavedGame *roles[FW_N_ROLES];
  gboolean     has_changed; /* in a way that its own file must follow */

  /* While a game could not be read, no new one takes its place on the disk until it is played. */
  gboolean is_provisional;
  FwId     unread;

  gboolean   is_sparing;
  gboolean   is_hurried; /* the next job is to begin at once */
  guint      timer_id;
  FwSaveJob *job;
  GArray    *writes;  /* of the job, for the first games in their order */
  GArray    *planned; /* the roles that each of those had for it */
  gboolean   job_is_hurried;
  GError    *error;
};

G_DEFINE_FINAL_TYPE (FwSaveSlot, fw_save_slot, G_TYPE_OBJECT)

static guint saved_signal;

static void start_job (FwSaveSlot *self);

static const FwRecord *
get_record (FwSavedGame *saved)
{
  return fw_game_get_record (fw_saved_game_get_game (saved));
}

static guint
get_roles (FwSaveSlot  *self,
           FwSavedGame *saved)
{
  guint roles = 0;

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    roles |= (self->roles[role] == saved) << role;

  return roles;
}

static FwSavedGame *
find_saved (FwSaveSlot *self,
            FwGame     *game)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      if (fw_saved_game_get_game (self->games->pdata[i]) == game)
        return self->games->pdata[i];
    }

  return NULL;
}

static void
timer_cb (gpointer data)
{
  FwSaveSlot *self = data;

  self->timer_id = 0;
  self->is_hurried |= self->job != NULL;
  start_job (self);
}

static void
schedule_save (FwSaveSlot *self)
{
  FwSavedGame *current = self->roles[FW_ROLE_CURRENT];
  guint        delay = self->error != NULL ? RETRY_DELAY_MS : SAVE_DELAY_MS;

  if (self->is_sparing && current != NULL)
    delay = MAX (SPARING_DELAY_MS, fw_record_get_length (get_record (current)) / SPARING_MOVES_A_MS);

  if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (delay, timer_cb, self);
}

/* Waits for the job, if there is one, and takes in its result. */
static void
finish_job (FwSaveSlot *self)
{
  gboolean succeeded;

  if (self->job == NULL)
    return;

  g_clear_error (&self->error);
  succeeded = fw_save_job_finish (g_steal_pointer (&self->job), &self->error);

  for (gsize i = self->planned->len; i-- > 0;)
    {
      FwSavedGame *saved = self->games->pdata[i];
      FwWrite     *writes = &g_array_index (self->writes, FwWrite, i * FW_SAVED_GAME_N_FILES);

      if (fw_saved_game_review (saved, writes, succeeded) && succeeded &&
          g_array_index (self->planned, guint, i) == 0 && get_roles (self, saved) == 0)
        {
          g_signal_handlers_disconnect_by_data (fw_saved_game_get_game (saved), self);
          g_ptr_array_remove_index (self->games, i);
        }
    }

  g_array_set_size (self->writes, 0);
  g_array_set_size (self->planned, 0);

  if (!succeeded)
    {
      g_debug ("Saving failed: %s", self->error->message);
      self->has_changed = TRUE;
      schedule_save (self);
    }
}

static gboolean
job_done_cb (gpointer data)
{
  FwSaveSlot *self = data;

  finish_job (self);
  if (self->is_hurried)
    start_job (self);

  g_signal_emit (self, saved_signal, 0);

  return G_SOURCE_REMOVE;
}

static void
start_job (FwSaveSlot *self)
{
  FwSlotEntry entries[FW_N_ROLES] = { [FW_ROLE_PREVIOUS] = { self->unread, -1 } };

  if (self->job != NULL)
    return;

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->job_is_hurried = self->is_hurried;
  self->is_hurried = FALSE;
  if (self->is_provisional)
    return;

  for (guint i = 0; i < self->games->len; i++)
    {
      guint roles = get_roles (self, self->games->pdata[i]);

      self->has_changed |= fw_saved_game_has_unsaved_moves (self->games->pdata[i]);
      fw_saved_game_plan (self->games->pdata[i], roles, self->writes);
      g_array_append_val (self->planned, roles);
    }

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    {
      if (self->roles[role] != NULL)
        entries[role].forgotten = (gint64) get_record (self->roles[role])->forgotten;
    }

  self->job =
      fw_save_job_start (self->writes, self->file, entries, self->has_changed, job_done_cb, self);
  self->has_changed = FALSE;
}

/* An unfinished Daily Game waits for its player, however many games come after it. */
static void
retire (FwSaveSlot *self,
        FwRole      role)
{
  FwSavedGame *saved = g_steal_pointer (&self->roles[role]);
  FwSavedGame *daily = self->roles[FW_ROLE_DAILY];

  if (saved == NULL)
    return;

  if (role != FW_ROLE_DAILY && get_record (saved)->origin == FW_ORIGIN_DAILY &&
      !(fw_game_get_status (fw_saved_game_get_game (saved)) & FW_STATUS_OVER) &&
      (daily == NULL || get_record (saved)->setup.seed > get_record (daily)->setup.seed))
    self->roles[FW_ROLE_DAILY] = saved;

  self->has_changed = TRUE;
  schedule_save (self);
}

/* The first release kept the coach's copy here, with the player's game behind it. */
static gboolean
is_coachs (FwSavedGame *saved)
{
  return saved != NULL && get_record (saved)->origin == FW_ORIGIN_AUTOPLAY;
}

static void
game_changed_cb (FwSaveSlot *self,
                 FwGame     *game)
{
  FwSavedGame *saved = find_saved (self, game);

  self->is_provisional = FALSE;
  fw_saved_game_note_change (saved);
  schedule_save (self);

  if (saved == self->roles[FW_ROLE_CURRENT] && !is_coachs (saved) &&
      fw_saved_game_get_growth (saved) > FRESH_MOVES)
    retire (self, FW_ROLE_PREVIOUS);
}

static void
game_paused_cb (FwSaveSlot *self,
                GParamSpec *pspec,
                FwGame     *game)
{
  if (!fw_game_get_paused (game))
    return;

  fw_saved_game_note_clock (find_saved (self, game));
  schedule_save (self);
}

static FwSavedGame *
add_saved (FwSaveSlot  *self,
           FwSavedGame *saved)
{
  FwGame *game = fw_saved_game_get_game (saved);

  g_signal_connect_object (game, "changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "notify::paused", G_CALLBACK (game_paused_cb), self,
                           G_CONNECT_SWAPPED);
  g_ptr_array_add (self->games, saved);

  return saved;
}

static void
fw_save_slot_finalize (GObject *object)
{
  FwSaveSlot *self = FW_SAVE_SLOT (object);

  finish_job (self);
  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_ptr_array_unref (self->games);
  g_array_unref (self->writes);
  g_array_unref (self->planned);
  g_object_unref (self->file);
  g_clear_error (&self->error);
  g_free (self->rules);

  G_OBJECT_CLASS (fw_save_slot_parent_class)->finalize (object);
}

static void
fw_save_slot_class_init (FwSaveSlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_save_slot_finalize;

  saved_signal = fw_signal_new ("saved", klass, G_TYPE_NONE);
}

static void
fw_save_slot_init (FwSaveSlot *self)
{
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) fw_saved_game_free);
  self->writes = fw_writes_new ();
  self->planned = g_array_new (FALSE, FALSE, sizeof (guint));
}

FwSaveSlot *
fw_save_slot_new (const FwRules *rules)
{
  FwSaveSlot *self = g_object_new (FW_TYPE_SAVE_SLOT, NULL);

  self->rules = g_memdup2 (rules, sizeof (FwRules));
  self->file = fw_slot_file_new (rules);

  return self;
}

gboolean
fw_save_slot_is_large (FwSaveSlot *self)
{
  return fw_slot_loader_finds_much (self->file);
}

char *
fw_save_slot_load (FwSaveSlot *self)
{
  FwSlotContents contents = fw_slot_loader_load (self->file, self->rules);

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    {
      if (contents.games[role] != NULL)
        self->roles[role] = add_saved (self, contents.games[role]);
    }

  self->is_provisional = contents.is_incomplete && self->roles[FW_ROLE_CURRENT] == NULL;
  self->unread = contents.unread;

  return contents.problem;
}

FwGame *
fw_save_slot_get_game (FwSaveSlot *self,
                       FwRole      role)
{
  g_return_val_if_fail (FW_IS_SAVE_SLOT (self), NULL);

  return self->roles[role] != NULL ? fw_saved_game_get_game (self->roles[role]) : NULL;
}

static gboolean
is_played (FwSavedGame *saved)
{
  return saved != NULL && fw_record_is_worth_keeping (get_record (saved));
}

void
fw_save_slot_replace (FwSaveSlot *self,
                      FwGame     *game)
{
  FwSavedGame *saved, *old, *previous;

  g_return_if_fail (FW_IS_SAVE_SLOT (self));
  g_return_if_fail (game != fw_save_slot_get_game (self, FW_ROLE_CURRENT));

  saved = find_saved (self, game);
  if (saved == NULL)
    saved = add_saved (self, fw_saved_game_new (game));

  for (FwRole role = 0; role < FW_N_ROLES; role++)
    self->roles[role] = self->roles[role] != saved ? self->roles[role] : NULL;

  /* New Game pressed twice must not push a played game out of reach. */
  old = self->roles[FW_ROLE_CURRENT];
  previous = self->roles[FW_ROLE_PREVIOUS];
  if (self->rules == NULL || old == NULL || (previous != NULL && is_coachs (old)) ||
      (!is_played (old) && is_played (previous)))
    {
      retire (self, FW_ROLE_CURRENT);
    }
  else
    {
      retire (self, FW_ROLE_PREVIOUS);
      self->roles[FW_ROLE_PREVIOUS] = old;
    }

  self->roles[FW_ROLE_CURRENT] = saved;
  self->is_provisional &= !is_played (saved);
  self->has_changed = TRUE;
  schedule_save (self);
}

void
fw_save_slot_restore (FwSaveSlot *self)
{
  g_return_if_fail (FW_IS_SAVE_SLOT (self));

  retire (self, FW_ROLE_CURRENT);
  self->roles[FW_ROLE_CURRENT] = g_steal_pointer (&self->roles[FW_ROLE_PREVIOUS]);
  self->has_changed = TRUE;
  schedule_save (self);
}

void
fw_save_slot_list_games (FwSaveSlot *self,
                         gboolean    only_unsaved,
                         GPtrArray  *games)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      FwSavedGame *saved = self->games->pdata[i];

      if (!only_unsaved || (is_played (saved) && fw_saved_game_has_unsaved_moves (saved)))
        g_ptr_array_add (games, g_object_ref (fw_saved_game_get_game (saved)));
    }
}

void
fw_save_slot_note_deletion (FwSaveSlot *self,
                            const FwId *id)
{
  for (guint i = 0; i < self->games->len; i++)
    {
      FwSavedGame *saved = self->games->pdata[i];

      if (!fw_saved_game_note_deletion (saved, id))
        continue;

      /* The game on show stays on show. */
      if (saved == self->roles[FW_ROLE_PREVIOUS])
        retire (self, FW_ROLE_PREVIOUS);
      if (saved == self->roles[FW_ROLE_DAILY])
        retire (self, FW_ROLE_DAILY);
    }
}

void
fw_save_slot_set_sparing (FwSaveSlot *self,
                          gboolean    sparing)
{
  gboolean was_sparing = self->is_sparing;

  self->is_sparing = sparing;
  if (was_sparing && !sparing && self->timer_id != 0)
    {
      g_clear_handle_id (&self->timer_id, g_source_remove);
      schedule_save (self);
    }
}

const GError *
fw_save_slot_get_error (FwSaveSlot *self)
{
  return self->error;
}

void
fw_save_slot_hurry (FwSaveSlot *self)
{
  FwSavedGame *current = self->roles[FW_ROLE_CURRENT];

  if (current != NULL && !fw_game_get_paused (fw_saved_game_get_game (current)))
    fw_saved_game_note_clock (current);

  self->is_hurried = TRUE;
  start_job (self);
}

gboolean
fw_save_slot_is_hurrying (FwSaveSlot *self)
{
  return self->job != NULL && (self->is_hurried || self->job_is_hurried);
}

void
fw_save_slot_flush (FwSaveSlot *self)
{
  g_return_if_fail (FW_IS_SAVE_SLOT (self));

  finish_job (self);
  fw_save_slot_hurry (self);
  finish_job (self);
  g_signal_emit (self, saved_signal, 0);
}
