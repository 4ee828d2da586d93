/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The session's games and their files: reading one, and saving the one on show with all that it earns.
 * Only the game on show ever changes. */

#include "model/fw-session-private.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/fw-error.h"
#include "model/fw-problems.h"
#include "model/history/fw-daily.h"
#include "model/maze/fw-flags.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-game-notes.h"
#include "model/store/fw-starts.h"
#include "model/store/fw-stored-games.h"

/* A byte a move, and so about three hundredths of a second. */
#define LONG_FILE 64000

/* While the coach plays, its copy is saved seldom, and the more seldom the longer it is. */
#define COACH_DELAY_MS 2000
#define COACH_MOVES_A_MS 20

typedef struct
{
  FwId    id;
  FwGame *game;
  GBytes *contents;
  GError *error;
} Load;

static void
load_free (Load *load)
{
  g_clear_object (&load->game);
  g_clear_pointer (&load->contents, g_bytes_unref);
  g_clear_error (&load->error);
  g_free (load);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Load, load_free)

static void
read_game (Load *load)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (&load->id);

  load->game = fw_game_file_load (file, &load->contents, &load->error);
}

/* A file that is not moved is safe where it is, since the next game gets another name. */
static void
report (FwSession  *self,
        const Load *load)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (&load->id);
  g_autoptr (GFile) aside = NULL;
  g_autofree char *place = NULL;
  g_autofree char *text = NULL;

  if (!g_file_query_exists (file, NULL) || !fw_places_have (self->database, &load->id))
    return;

  if (g_error_matches (load->error, FW_ERROR, FW_ERROR_INVALID))
    aside = fw_data_folder_set_aside (file, NULL);
  if (aside != NULL)
    fw_places_pass_on (self->database, &load->id, &(FwId){ 0 });

  place = g_file_get_parse_name (aside != NULL ? aside : file);
  /* Translators: the first %s is a file's path, the second an error message. */
  text = g_strdup_printf (_ ("A saved game could not be opened. It is kept, untouched, in %s (%s)."), place,
                          fw_file_get_cause (file, load->error));
  fw_problems_tell (text);
}

static void
take_in (FwSession  *self,
         const Load *load)
{
  if (load->game == NULL)
    {
      g_hash_table_add (self->unreadable, g_strdup (load->id.text));
      report (self, load);
    }
  else if (fw_stored_games_get_open (self->store, &load->id) == NULL)
    {
      fw_game_notes_restore_forgotten (self->database, &load->id, load->game);
      fw_held_games_set (self->held, &load->id, load->game);
      fw_held_games_set_known (self->held, &load->id, load->contents);
    }
}

static void
read_in_thread (GTask        *task,
                gpointer      source,
                gpointer      load,
                GCancellable *cancellable)
{
  read_game (load);
  g_task_return_boolean (task, TRUE);
}

static void
read_cb (GObject      *source,
         GAsyncResult *result,
         gpointer      data)
{
  g_autoptr (FwSession) self = data;

  take_in (self, g_task_get_task_data (G_TASK (result)));
  if (fw_session_get_loading (self))
    fw_session_request (self, &self->waiting);
}

static gboolean
is_long (const FwId *id)
{
  g_autofree char *path = fw_data_folder_get_game_path (id);
  GStatBuf         info;

  return g_stat (path, &info) == 0 && info.st_size > LONG_FILE;
}

FwGame *
fw_session_load (FwSession       *self,
                 const FwRequest *request,
                 const FwId      *id,
                 gboolean        *is_loading)
{
  const FwWrite *write = fw_store_find_write (self->store, id);
  g_autoptr (Load) load = NULL;
  g_autoptr (GTask) task = NULL;
  FwRequest waiting = *request;
  FwSummary summary;
  FwGame   *game;

  *is_loading = FALSE;
  if (!fw_id_is_set (id) || g_hash_table_contains (self->unreadable, id->text) ||
      (write != NULL && write->record == NULL))
    return NULL;

  game = fw_stored_games_get_open (self->store, id);
  if (game != NULL)
    return game;

  load = g_memdup2 (&(Load){ *id }, sizeof (Load));
  if (!is_long (id))
    {
      read_game (load);
      take_in (self, load);
      return load->game;
    }

  task = g_task_new (NULL, NULL, read_cb, g_object_ref (self));
  g_task_set_task_data (task, g_steal_pointer (&load), (GDestroyNotify) load_free);
  g_task_run_in_thread (task, read_in_thread);

  /* So that the window can tell what it is waiting for. */
  if (!waiting.has_size && fw_stored_games_describe (self->store, id, &summary))
    waiting.setup.rules = summary.rules;

  *is_loading = TRUE;
  fw_session_wait (self, &waiting);
  return NULL;
}

void
fw_session_put (FwSession     *self,
                FwRole         role,
                const FwRules *rules,
                const FwId    *id)
{
  FwId      old = fw_places_get (self->database, role, rules);
  FwSummary summary;

  fw_places_put (self->database, role, rules, id);
  if (!fw_id_is_set (&old) || fw_places_have (self->database, &old))
    return;

  fw_held_games_set (self->held, &old, NULL);
  if (fw_stored_games_describe (self->store, &old, &summary) && !summary.is_listed)
    fw_store_write (self->store, fw_write_new (FW_WRITE_DISCARD, &old, NULL, NULL), FW_STORE_DELAY_MS);
}

void
fw_session_take_places (FwSession *self)
{
  const FwRules *rules = &fw_game_get_setup (self->game)->rules;

  fw_session_put (self, FW_ROLE_SHOWN, rules, &self->id);
  if (self->standing != FW_STANDING_COPY)
    fw_session_put (self, FW_ROLE_LAST, rules, &self->id);
  if (self->standing == FW_STANDING_OWN)
    fw_session_put (self, FW_ROLE_OWN, rules, &self->id);
}

static void
save (FwSession  *self,
      FwWriteKind kind)
{
  const FwRecord *record = fw_game_get_record (self->game);
  FwWrite        *write = fw_write_new (kind, &self->id, record, self->game);
  FwId            family = fw_game_notes_get_family (self->database, &self->id);

  fw_starts_note_sight (self->database, record, &family);
  if (kind == FW_WRITE_MOVES)
    {
      fw_daily_note (self->database, &write->summary, TRUE);
      fw_journey_note (self->database, self->game);
    }

  fw_store_write (self->store, write,
                  self->is_coach_playing
                      ? MAX (COACH_DELAY_MS, fw_record_get_length (record) / COACH_MOVES_A_MS)
                      : FW_STORE_DELAY_MS);
}

void
fw_session_save_game (FwSession *self)
{
  FwId id = fw_places_get (self->database, FW_ROLE_SHOWN, &fw_game_get_setup (self->game)->rules);

  /* Another window may have taken them, or the database may have been rebuilt. */
  if (!fw_id_equal (&id, &self->id))
    fw_session_take_places (self);

  save (self, FW_WRITE_MOVES);
}

void
fw_session_save_clock (FwSession *self)
{
  if (!fw_game_is_over (self->game))
    save (self, FW_WRITE_CLOCK);
}

/* Whether the file of the game on show is gone, and not by the player's doing in any window. */
static gboolean
has_lost_file (FwSession *self)
{
  g_autoptr (GFile) file = fw_data_folder_get_game (&self->id);
  const FwRecord *record = fw_game_get_record (self->game);
  FwId            shown;

  /* A finished game may have been deleted, and an unplayed one is no loss. */
  if (self->is_finished || !fw_record_is_worth_keeping (record) ||
      fw_held_games_get (self->held, &self->id) == NULL ||
      fw_held_games_get_known (self->held, &self->id) == NULL || g_file_query_exists (file, NULL))
    return FALSE;

  /* Another window may have finished it, and gone on. */
  fw_store_catch_up (self->store);
  shown = fw_places_get (self->database, FW_ROLE_SHOWN, &record->setup.rules);

  return !fw_id_is_set (&shown) || fw_id_equal (&shown, &self->id);
}

void
fw_session_keep_game (FwSession *self)
{
  if (has_lost_file (self))
    {
      fw_session_take_places (self);
      save (self, FW_WRITE_MOVES);
    }
  else if (!fw_game_get_paused (self->game))
    {
      fw_session_save_clock (self);
    }
}

/* A retry may begin at the end of a game. That finish is not the player's. */
static gboolean
is_finished (FwGame *game)
{
  return fw_game_is_over (game) && fw_record_is_worth_keeping (fw_game_get_record (game));
}

static void
begin_line (FwSession *self)
{
  FwId finished = self->id;

  self->id = fw_id_new_random ();
  fw_game_notes_add_line (self->database, &self->id, &finished);
  fw_places_pass_on (self->database, &finished, &self->id);
  fw_held_games_set (self->held, &self->id, self->game);
  fw_held_games_set (self->held, &finished, NULL);
}

static void
changed_cb (FwSession *self)
{
  const FwRecord *record = fw_game_get_record (self->game);

  if (self->is_finished)
    begin_line (self);

  self->is_finished = is_finished (self->game);
  fw_session_save_game (self);

  if (self->standing == FW_STANDING_OWN && fw_record_get_length (record) > FW_FRESH_MOVES)
    {
      FwId previous = fw_places_get (self->database, FW_ROLE_PREVIOUS, &record->setup.rules);

      if (fw_id_is_set (&previous))
        fw_session_put (self, FW_ROLE_PREVIOUS, &record->setup.rules, &(FwId){ 0 });
    }
}

static void
paused_cb (FwSession *self)
{
  if (fw_game_get_paused (self->game))
    fw_session_save_clock (self);
}

static void
flags_changed_cb (FwSession *self)
{
  g_autofree char *code = fw_setup_to_code (fw_game_get_setup (self->game));
  guint            n_cells;
  const guint     *cells = fw_maze_game_get_flags (FW_MAZE_GAME (self->game), &n_cells);

  fw_flags_keep (self->database, code, cells, n_cells);
}

void
fw_session_follow_game (FwSession *self)
{
  self->is_finished = is_finished (self->game);
  fw_session_take_places (self);
  g_signal_connect_swapped (self->game, "changed", G_CALLBACK (changed_cb), self);
  g_signal_connect_swapped (self->game, "notify::paused", G_CALLBACK (paused_cb), self);

  if (FW_IS_MAZE_GAME (self->game))
    {
      fw_flags_restore (self->database, FW_MAZE_GAME (self->game));
      g_signal_connect_swapped (self->game, "flags-changed", G_CALLBACK (flags_changed_cb), self);
    }
}

void
fw_session_set_coach_playing (FwSession *self,
                              gboolean   playing)
{
  gboolean stops;

  g_return_if_fail (FW_IS_SESSION (self));

  stops = self->is_coach_playing && !playing;
  self->is_coach_playing = playing;
  if (stops)
    fw_session_save_game (self);
}
