/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ledger's games, and what moves, time and help do to the one on show. Each window has a game
 * of the ledger's own, in which the ledger repeats what the player does. */

#include "fw-ledger.h"

/* After this many moves a New Game was meant, and Undo no longer leads to the game before. */
#define FRESH_MOVES 20

static void
line_free (gpointer data)
{
  FwLedgerLine *line = data;

  g_object_unref (line->game);
  g_ptr_array_unref (line->versions);
  g_free (line);
}

FwLedger *
fw_ledger_new (void)
{
  FwLedger *self = g_new0 (FwLedger, 1);

  self->window = &self->windows[0];
  self->other = &self->windows[1];
  self->lines = g_ptr_array_new_with_free_func (line_free);
  self->starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

void
fw_ledger_free (FwLedger *self)
{
  g_clear_object (&self->window->game);
  g_clear_object (&self->other->game);
  g_ptr_array_unref (self->lines);
  g_hash_table_unref (self->starts);
  g_free (self);
}

FwLedgerLine *
fw_ledger_find (FwLedger   *self,
                const FwId *id)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *line = self->lines->pdata[i];

      if (fw_id_equal (&line->id, id) && !line->is_deleted)
        return line;
    }

  return NULL;
}

FwLedgerStart *
fw_ledger_get_start (FwLedger      *self,
                     const FwSetup *setup)
{
  g_autofree char *code = fw_setup_to_code (setup);

  if (code == NULL)
    return NULL;

  if (!g_hash_table_contains (self->starts, code))
    g_hash_table_insert (self->starts, g_strdup (code), g_new0 (FwLedgerStart, 1));

  return g_hash_table_lookup (self->starts, code);
}

gboolean
fw_ledger_is_played (FwGame *game)
{
  const FwRecord *record = fw_game_get_record (game);

  return fw_record_get_length (record) > record->inherited || record->origin == FW_ORIGIN_SHARED;
}

FwGame *
fw_ledger_get_as_listed (FwGame *game)
{
  FwGame *redone;

  if (fw_game_get_can_undo (game) || !fw_game_get_can_redo (game))
    return g_object_ref (game);

  redone = fw_game_copy (game);
  fw_game_seek (redone, fw_record_get_length (fw_game_get_record (game)));

  return redone;
}

gboolean
fw_ledger_has_ended (FwGame *game)
{
  g_autoptr (FwGame) listed = fw_ledger_get_as_listed (game);

  return fw_game_is_over (listed);
}

gboolean
fw_ledger_is_same_game (FwGame *one,
                        FwGame *other)
{
  const FwRecord *a = fw_game_get_record (one);
  const FwRecord *b = fw_game_get_record (other);

  return fw_rules_equal (&a->setup.rules, &b->setup.rules) && a->setup.seed == b->setup.seed &&
         fw_record_get_digest (a) == fw_record_get_digest (b) && a->origin == b->origin &&
         a->cursor == b->cursor && a->undos == b->undos && a->hints == b->hints;
}

FwLedgerLine *
fw_ledger_keep (FwLedger *self)
{
  FwLedgerWindow *window = self->window;
  FwLedgerLine   *line = fw_ledger_find (self, &window->id);

  if (line == NULL)
    {
      line = g_new (FwLedgerLine, 1);
      *line = (FwLedgerLine){ .id = window->id, .family = window->family };
      line->versions = g_ptr_array_new_with_free_func (g_object_unref);
      g_ptr_array_add (self->lines, line);
    }

  g_clear_object (&line->game);
  line->game = fw_game_copy (window->game);

  return line;
}

/* Every game of @setup has been seen, from within @family or with NULL from outside all of them. */
static void
mark_seen (FwLedger      *self,
           const FwSetup *setup,
           const FwId    *family)
{
  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *line = self->lines->pdata[i];

      if (fw_setup_has_same_code (fw_game_get_setup (line->game), setup))
        line->was_seen_elsewhere = family == NULL || !fw_id_equal (&line->family, family);
    }
}

/* A maze gives itself away at a glance, and 2048 by its moves. */
static void
note_sight (FwLedger *self)
{
  const FwRecord *record = fw_game_get_record (self->window->game);
  FwLedgerStart  *start = fw_ledger_get_start (self, &record->setup);
  gboolean        has_moves = fw_record_get_length (record) > 0;

  if (start == NULL)
    return;

  start->is_unsaved = TRUE;
  start->is_known |= has_moves || record->hints > 0;
  if (has_moves || FW_IS_MAZE_GAME (self->window->game))
    {
      start->longest_look = MAX (start->longest_look, record->elapsed);
      mark_seen (self, &record->setup, &self->window->family);
    }
}

/* Takes the session's new id for the window's game, and leaves the old file as it is. */
static void
begin_line (FwLedger *self)
{
  FwLedgerWindow *window = self->window;
  const FwId     *id = fw_session_get_id (window->session);

  g_assert_cmpstr (id->text, !=, window->id.text);
  g_assert_null (fw_ledger_find (self, id));
  fw_ledger_pass_places (self, &window->id, id);
  window->id = *id;
}

/* A window learns that the other has played on in its game only when it saves. */
static void
save_window_that_is_behind (FwLedger *self)
{
  fw_test_limit_files (0);
  fw_store_flush (fw_session_get_store (self->window->session));
}

static void
note_change (FwLedger *self,
             gboolean  was_finished)
{
  FwLedgerWindow *window = self->window;
  const FwRecord *record = fw_game_get_record (window->game);
  gboolean        must_part = window->is_behind && !was_finished;

  if (was_finished)
    begin_line (self);
  if (!fw_id_equal (&self->places.shown, &window->id))
    fw_ledger_take_places (self);

  /* Both windows keep their game, unless they have come to the same point. */
  if (must_part)
    {
      FwLedgerLine *theirs = fw_ledger_find (self, &window->id);

      save_window_that_is_behind (self);
      if (theirs != NULL && (!fw_ledger_is_same_game (theirs->game, window->game) ||
                             !fw_id_equal (fw_session_get_id (window->session), &window->id)))
        {
          begin_line (self);
          window->family = window->id;
        }
    }

  window->is_behind = FALSE;
  if (fw_id_equal (&self->other->id, &window->id))
    self->other->is_behind = !fw_ledger_is_same_game (self->other->game, window->game);

  fw_ledger_keep (self);
  note_sight (self);
  fw_ledger_progress_add_results (&self->progress, window->game);

  if (window->standing == FW_LEDGER_OWN && fw_record_get_length (record) > FRESH_MOVES)
    self->places.replaced[fw_ledger_find_size (&record->setup.rules)].id = (FwId){ 0 };
  if (must_part)
    fw_ledger_end_save (self);
}

/* After a kill nobody knows how much of the price is still owed, only that none is paid back. */
static void
take_price_from_session (FwLedger *self)
{
  FwGame         *game = self->window->game;
  const FwRecord *record = fw_game_get_record (game);
  const FwRecord *found = fw_game_get_record (fw_session_get_game (self->window->session));

  fw_game_set_forgotten (game, found->forgotten);
  if (found->elapsed > record->elapsed)
    fw_ledger_wait (self, found->elapsed - record->elapsed);
  if (found->hints > 0 && record->hints == 0)
    fw_ledger_hint (self);
}

void
fw_ledger_see (FwLedger *self)
{
  FwGame         *game = self->window->game;
  const FwRecord *record = fw_game_get_record (game);
  FwLedgerLine   *line = fw_ledger_find (self, &self->window->id);
  FwLedgerStart  *start = fw_ledger_get_start (self, &record->setup);
  gboolean        has_moves = fw_record_get_length (record) > 0;

  /* The ledger keeps nothing of a line that the other window has finished and beaten. */
  if (start != NULL && (start->is_doubtful || (line == NULL && has_moves)))
    {
      take_price_from_session (self);
    }
  else if (start != NULL && fw_ledger_can_set_records (game) && !fw_game_is_over (game))
    {
      if (!start->is_known && start->longest_look > record->elapsed)
        fw_ledger_wait (self, start->longest_look - record->elapsed);
      if (start->is_known && record->hints == 0 &&
          (!has_moves || line->was_seen_elsewhere || fw_game_get_record (line->game)->hints > 0))
        fw_ledger_hint (self);
    }

  note_sight (self);
}

void
fw_ledger_wait (FwLedger *self,
                guint     milliseconds)
{
  if (fw_game_is_over (self->window->game))
    return;

  fw_game_add_time (self->window->game, milliseconds);
  note_sight (self);

  /* Time alone is no reason to keep two games. */
  if (self->window->is_behind && fw_ledger_find (self, &self->window->id) != NULL)
    {
      save_window_that_is_behind (self);
      fw_ledger_end_save (self);
    }
  else
    {
      self->window->is_behind = FALSE;
      fw_ledger_keep (self);
    }
}

gboolean
fw_ledger_move (FwLedger   *self,
                FwDirection direction)
{
  if (!fw_game_move (self->window->game, direction, FW_PRESS_STEP))
    return FALSE;

  self->window->had_advice = FALSE;
  fw_ledger_progress_add_records (&self->progress, self->window->game);
  note_change (self, FALSE);

  return TRUE;
}

gboolean
fw_ledger_undo (FwLedger *self)
{
  FwGame  *game = self->window->game;
  gboolean was_finished = fw_game_is_over (game) && fw_ledger_is_played (game);

  if (!fw_game_undo (game))
    return FALSE;

  self->window->had_advice = FALSE;
  note_change (self, was_finished);

  return TRUE;
}

gboolean
fw_ledger_redo (FwLedger *self)
{
  if (!fw_game_redo (self->window->game))
    return FALSE;

  self->window->had_advice = FALSE;
  note_change (self, FALSE);

  return TRUE;
}

void
fw_ledger_hint (FwLedger *self)
{
  fw_game_count_hint (self->window->game);
  note_change (self, FALSE);
}

void
fw_ledger_advise (FwLedger *self)
{
  if (!self->window->had_advice && !fw_game_is_over (self->window->game))
    fw_ledger_hint (self);

  self->window->had_advice = TRUE;
}

static void
advise_elsewhere (FwLedger *self,
                  FwGame   *game)
{
  FwLedgerStart *start = fw_ledger_get_start (self, fw_game_get_setup (game));

  if (start == NULL || fw_game_is_over (game))
    return;

  start->is_known = start->is_unsaved = TRUE;
  mark_seen (self, fw_game_get_setup (game), NULL);
}

void
fw_ledger_review (FwLedger *self,
                  FwGame   *past_game)
{
  advise_elsewhere (self, past_game);
  fw_ledger_see (self);
}

static gboolean
has_board (FwGame        *game,
           const FwBoard *board)
{
  return FW_IS_TILES_GAME (game) &&
         fw_board_equal (fw_tiles_game_get_board (FW_TILES_GAME (game)), board);
}

void
fw_ledger_analyse (FwLedger      *self,
                   const FwBoard *board)
{
  if (has_board (self->window->game, board))
    fw_ledger_advise (self);

  for (guint i = 0; i < self->lines->len; i++)
    {
      FwLedgerLine *line = self->lines->pdata[i];
      g_autoptr (FwGame) game = fw_ledger_get_as_listed (line->game);

      if (line->is_deleted || fw_id_equal (&line->id, &self->window->id) ||
          !has_board (game, board) || !fw_ledger_can_set_records (game))
        continue;

      /* An unplayed game without a place is gone, unless a kill has left it behind. */
      if (fw_ledger_is_played (game) || fw_ledger_has_place (self, &line->id))
        advise_elsewhere (self, game);
      else
        fw_ledger_get_start (self, fw_game_get_setup (game))->is_doubtful = TRUE;
    }

  fw_ledger_see (self);
}

void
fw_ledger_check_shown (FwLedger *self)
{
  FwLedgerWindow *window = self->window;
  const FwRecord *expected = fw_game_get_record (window->game);
  const FwRecord *found = fw_game_get_record (fw_session_get_game (window->session));

  g_assert_cmpstr (fw_session_get_id (window->session)->text, ==, window->id.text);
  g_assert_cmpint (fw_session_shows_side_game (window->session), ==,
                   window->standing != FW_LEDGER_OWN);
  g_assert_cmpuint (found->origin, ==, expected->origin);
  g_assert_cmpuint (found->hints, ==, expected->hints);
  g_assert_cmpuint (found->elapsed, ==, expected->elapsed);
  g_assert_true (fw_ledger_is_same_game (fw_session_get_game (window->session), window->game));

  if (FW_IS_MAZE_GAME (window->game) && expected->origin != FW_ORIGIN_SHARED)
    g_assert_cmpuint (found->forgotten, ==, expected->forgotten);
}
