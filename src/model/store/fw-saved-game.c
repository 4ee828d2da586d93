/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A game has one file until it is finished. That file then holds its *ending*, and is left as it is.
 * If the player undoes out of the ending, the *line* that goes on has the partner file. A line that
 * ends with a higher score becomes the ending; any other stays beside it. A line that only repeats
 * the ending needs no file. */

#include "model/store/fw-saved-game.h"

#include "core/format/fw-format.h"
#include "model/game/fw-tiles-game.h"
#include "model/store/fw-game-file.h"

typedef struct
{
  FwSave      save;
  FwWriteKind lack;       /* what it lacks, beyond what a running job is writing */
  gboolean    is_writing; /* a running job has moves for it */
  gboolean    is_deleted;
} File;

struct _FwSavedGame
{
  FwGame *game;
  guint   first_length;

  File      files[FW_SAVED_GAME_N_FILES];
  File     *line_file;
  File     *ending_file;
  FwRecord *ending; /* NULL until the game is finished */
  guint64   ending_score;
};

static gboolean
is_over (FwGame *game)
{
  return (fw_game_get_status (game) & FW_STATUS_OVER) != 0;
}

/* No way through a maze is better than the first, which took less time and fewer steps. */
static guint64
get_score (FwGame *game)
{
  return FW_IS_TILES_GAME (game) ? fw_tiles_game_get_score (FW_TILES_GAME (game)) : 0;
}

/* The first result of a Daily Game stands. */
static gboolean
beats (FwGame *game,
       guint64 score)
{
  return is_over (game) && get_score (game) > score &&
         fw_game_get_record (game)->origin != FW_ORIGIN_DAILY;
}

static void
set_ending (FwSavedGame *self,
            FwGame      *finished)
{
  g_clear_pointer (&self->ending, fw_record_free);
  self->ending = fw_record_copy (fw_game_get_record (finished));
  self->ending_score = get_score (finished);
}

/* The line's file keeps what it has, as the ending, and the line takes the other. */
static void
swap_files (FwSavedGame *self)
{
  File *line_file = self->ending_file;

  self->ending_file = self->line_file;
  self->line_file = line_file;
}

static FwSavedGame *
create (FwGame *game,
        FwSave  save)
{
  FwSavedGame *self = g_new0 (FwSavedGame, 1);

  self->game = g_object_ref (game);
  self->first_length = fw_record_get_length (fw_game_get_record (game));
  self->line_file = &self->files[0];
  self->line_file->save = save;
  self->ending_file = &self->files[1];
  self->ending_file->save.id = fw_id_get_partner (&save.id);

  return self;
}

FwSavedGame *
fw_saved_game_new (FwGame *game)
{
  const FwRecord *record = fw_game_get_record (game);
  FwSave          save = { fw_id_new_random () };
  FwSavedGame    *self;

  /* So that opening a file twice stores it once. */
  if (record->origin == FW_ORIGIN_SHARED)
    {
      save.known = fw_format_write (record);
      save.id = fw_id_new_for_contents (save.known);
    }

  self = create (game, save);
  fw_saved_game_note_change (self);

  return self;
}

static FwGame *
load_file (FwSave  *save,
           gint64   forgotten,
           GError **error)
{
  g_autoptr (GFile) file = fw_store_get_game_file (&save->id);
  g_autoptr (GBytes) contents = NULL;
  g_autoptr (FwRecord) record = fw_game_file_read (file, &contents, error);
  FwGame *game;

  if (record == NULL)
    return NULL;

  /* The first release counted only presses of Undo, each of which took back a step or more. */
  record->forgotten = forgotten >= 0 ? (guint64) forgotten : record->undos;

  game = fw_game_new_for_record (record, error);
  if (game != NULL)
    save->known = g_steal_pointer (&contents);
  else
    fw_file_blame (file, error);

  return game;
}

static void
find_ending (FwSavedGame *self,
             gboolean     is_of_first_release)
{
  g_autoptr (FwGame) partner = load_file (&self->ending_file->save, 0, NULL);
  g_autoptr (FwGame) whole = fw_game_copy (self->game);

  fw_game_seek (whole, self->first_length);

  if (partner != NULL && is_over (partner) && !beats (self->game, get_score (partner)))
    {
      set_ending (self, partner);
    }
  else if (is_over (is_of_first_release ? whole : self->game))
    {
      /* The first release moved the cursor back in the finished game's own file. */
      set_ending (self, whole);
      swap_files (self);
      if (!is_over (self->game))
        self->ending_file->lack = self->line_file->lack = FW_WRITE_MOVES;
    }
}

FwSavedGame *
fw_saved_game_load (const FwSlotEntry *entry,
                    GError           **error)
{
  FwSave save = { entry->id };
  g_autoptr (FwGame) game = load_file (&save, entry->forgotten, error);
  FwSavedGame *self;

  if (game == NULL)
    return NULL;

  self = create (game, save);
  find_ending (self, entry->forgotten < 0);

  return self;
}

void
fw_saved_game_free (FwSavedGame *self)
{
  for (guint i = 0; i < FW_SAVED_GAME_N_FILES; i++)
    g_clear_pointer (&self->files[i].save.known, g_bytes_unref);

  g_clear_pointer (&self->ending, fw_record_free);
  g_object_unref (self->game);
  g_free (self);
}

FwGame *
fw_saved_game_get_game (FwSavedGame *self)
{
  return self->game;
}

guint
fw_saved_game_get_growth (FwSavedGame *self)
{
  guint length = fw_record_get_length (fw_game_get_record (self->game));

  return length - MIN (length, self->first_length);
}

void
fw_saved_game_note_change (FwSavedGame *self)
{
  self->line_file->is_deleted = FALSE;
  self->line_file->lack = FW_WRITE_MOVES;

  /* A retry may begin at the end of a game. That finish is not the player's, and yields to any. */
  if (self->ending != NULL && fw_record_is_worth_keeping (self->ending)
          ? !beats (self->game, self->ending_score)
          : !is_over (self->game))
    return;

  if (self->ending == NULL)
    swap_files (self);

  set_ending (self, self->game);
  self->ending_file->lack = FW_WRITE_MOVES;
}

void
fw_saved_game_note_clock (FwSavedGame *self)
{
  if (!is_over (self->game))
    self->line_file->lack = MAX (self->line_file->lack, FW_WRITE_CLOCK);
}

/* A game that leaves its slot has no use for a cursor of its own. */
static gboolean
line_repeats_ending (FwSavedGame *self,
                     gboolean     is_leaving)
{
  return self->ending != NULL && (is_leaving || is_over (self->game)) &&
         fw_record_has_same_moves (fw_game_get_record (self->game), self->ending);
}

static void
forget_file (File *file)
{
  g_clear_pointer (&file->save.known, g_bytes_unref);
  file->lack = FW_WRITE_IF_GONE;
  file->is_deleted = TRUE;
}

gboolean
fw_saved_game_note_deletion (FwSavedGame *self,
                             const FwId  *id)
{
  gboolean is_line = fw_id_equal (id, &self->line_file->save.id);

  if (self->ending != NULL && fw_id_equal (id, &self->ending_file->save.id))
    {
      is_line = line_repeats_ending (self, FALSE);
      forget_file (self->ending_file);
      g_clear_pointer (&self->ending, fw_record_free);
    }

  if (is_line)
    {
      forget_file (self->line_file);
    }
  else if (self->ending == NULL && is_over (self->game) && !self->line_file->is_deleted)
    {
      /* The lower finish is now the only one, and must last as any other does. */
      swap_files (self);
      set_ending (self, self->game);
    }

  return is_line;
}

gboolean
fw_saved_game_has_unsaved_moves (FwSavedGame *self)
{
  for (guint i = 0; i < FW_SAVED_GAME_N_FILES; i++)
    {
      if (self->files[i].lack == FW_WRITE_MOVES || self->files[i].is_writing)
        return TRUE;
    }

  return FALSE;
}

void
fw_saved_game_plan (FwSavedGame *self,
                    guint        roles,
                    GArray      *writes)
{
  const FwRecord *line = fw_game_get_record (self->game);
  gboolean        repeats = line_repeats_ending (self, roles == 0);
  gboolean        is_dropped = roles == 0 && !fw_record_is_worth_keeping (line) &&
                        (self->ending == NULL || !fw_record_is_worth_keeping (self->ending));

  for (guint i = 0; i < FW_SAVED_GAME_N_FILES; i++)
    {
      File           *file = &self->files[i];
      gboolean        is_line = file == self->line_file;
      const FwRecord *record = is_line ? line : self->ending;
      FwWrite         write = { file->lack, file->save, NULL, is_line != repeats ? roles : 0 };

      if (file->is_deleted || record == NULL)
        write = (FwWrite){ FW_WRITE_IF_GONE, { file->save.id }, NULL, write.roles };
      else if (is_dropped || (is_line && repeats))
        write.kind = FW_WRITE_DELETE;

      if (write.kind != FW_WRITE_IF_GONE && file->lack != FW_WRITE_IF_GONE)
        write.record = fw_record_copy (record);
      if (write.save.known != NULL)
        g_bytes_ref (write.save.known);

      g_array_append_val (writes, write);
      file->is_writing = file->lack == FW_WRITE_MOVES;
      file->lack = FW_WRITE_IF_GONE;
    }
}

gboolean
fw_saved_game_review (FwSavedGame   *self,
                      const FwWrite *writes,
                      gboolean       succeeded)
{
  gboolean is_current = TRUE;

  for (guint i = 0; i < FW_SAVED_GAME_N_FILES; i++)
    {
      File    *file = &self->files[i];
      GBytes  *known = writes[i].save.known;
      gboolean had_moves = file->is_writing || writes[i].kind == FW_WRITE_MOVES;

      file->is_writing = FALSE;
      if (file->is_deleted)
        continue;

      g_clear_pointer (&file->save.known, g_bytes_unref);
      file->save = (FwSave){ writes[i].save.id, known != NULL ? g_bytes_ref (known) : NULL };

      if (!succeeded && had_moves)
        file->lack = FW_WRITE_MOVES;
      else if (!succeeded && writes[i].record != NULL)
        file->lack = MAX (file->lack, FW_WRITE_CLOCK);

      is_current &= file->lack == FW_WRITE_IF_GONE;
    }

  return is_current;
}
