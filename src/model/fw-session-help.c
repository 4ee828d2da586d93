/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Help is help, by whatever way it comes. Advice on the game on show counts at once. Whatever the player
 * learns of another unfinished game, from advice or from a second game with the same start, is noted with
 * that start, and counts when the game next comes into sight: it cannot be moved in before then. */

#include "model/fw-session-private.h"

#include "model/game/fw-tiles-game.h"
#include "model/store/fw-game-notes.h"
#include "model/store/fw-starts.h"
#include "model/store/fw-stored-games.h"

/* Another window that shows the same game may have had advice on it. */
static gboolean
has_stored_hint (FwSession *self)
{
  FwSummary stored;

  return fw_stored_games_describe (self->store, &self->id, &stored) && stored.hints > 0;
}

void
fw_session_charge_sights (FwSession *self)
{
  const FwRecord *record;
  FwId            family;
  FwStart         start;

  if (self->game == NULL)
    return;

  record = fw_game_get_record (self->game);
  family = fw_game_notes_get_family (self->database, &self->id);
  start = fw_starts_look_up (self->database, &record->setup, &family);

  if (fw_record_is_ranked (record) && !fw_game_is_over (self->game))
    {
      /* A game without a move cannot have made its own start known. */
      gboolean was_elsewhere = start.was_elsewhere || fw_record_get_length (record) == 0;

      if (record->hints == 0 && start.is_known && (was_elsewhere || has_stored_hint (self)))
        {
          fw_game_count_hint (self->game);
        }
      else if (!start.is_known && start.elapsed > record->elapsed)
        {
          fw_game_add_time (self->game, start.elapsed - record->elapsed);
          fw_session_save_clock (self);
        }
    }

  fw_starts_note_sight (self->database, fw_game_get_record (self->game), &family);
}

gboolean
fw_session_help_counts (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), FALSE);

  return self->game != NULL && !fw_game_is_over (self->game);
}

void
fw_session_count_help (FwSession *self)
{
  if (fw_session_help_counts (self) && !self->has_helped)
    fw_game_count_hint (self->game);

  self->has_helped = TRUE;
}

void
fw_session_note_review (FwSession *self,
                        FwGame    *game)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (game == self->game)
    fw_session_count_help (self);
  else if (!fw_game_is_over (game))
    fw_starts_note_advice (self->database, fw_game_get_setup (game));

  fw_session_charge_sights (self);
}

void
fw_session_note_analysis (FwSession     *self,
                          const FwBoard *board)
{
  g_autoptr (GArray) games = NULL;

  g_return_if_fail (FW_IS_SESSION (self));

  if (FW_IS_TILES_GAME (self->game) &&
      fw_board_equal (board, fw_tiles_game_get_board (FW_TILES_GAME (self->game))))
    fw_session_count_help (self);

  games = fw_stored_games_find_board (self->store, board);
  for (guint i = 0; i < games->len; i++)
    {
      const FwSummary *game = &g_array_index (games, FwSummary, i);

      if (game->is_ranked && !fw_summary_is_over (game) && !fw_id_equal (&game->id, &self->id))
        fw_starts_note_advice (self->database, &(FwSetup){ game->rules, game->seed });
    }

  fw_session_charge_sights (self);
}
