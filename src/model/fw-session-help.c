/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Help is help, by whatever way it comes. Advice on the game on show counts at once. Whatever the player
 * learns of another unfinished game, from advice or from a second game with the same start, is noted with
 * that start, and counts when the game next comes into sight: it cannot be moved in before then. */

#include "model/fw-session-private.h"

#include "model/game/fw-tiles-game.h"
#include "model/store/fw-game-notes.h"
#include "model/store/fw-starts.h"
#include "model/store/fw-stored-games.h"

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
      if (start.is_known && start.was_elsewhere && record->hints == 0)
        fw_game_count_hint (self->game);
      else if (!start.is_known && start.elapsed > record->elapsed)
        fw_game_add_time (self->game, start.elapsed - record->elapsed);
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
  static const FwRole roles[] = { FW_ROLE_OWN, FW_ROLE_LAST };
  FwRules             rules = { FW_KIND_TILES, board->size };

  g_return_if_fail (FW_IS_SESSION (self));

  if (FW_IS_TILES_GAME (self->game) && fw_board_equal (board, fw_tiles_game_get_board (FW_TILES_GAME (self->game))))
    fw_session_count_help (self);

  for (guint i = 0; i < G_N_ELEMENTS (roles); i++)
    {
      FwId      id = fw_places_get (self->database, roles[i], &rules);
      FwSummary waiting;

      if (!fw_id_equal (&id, &self->id) && fw_stored_games_describe (self->store, &id, &waiting) &&
          waiting.is_ranked && fw_board_equal (board, &waiting.board))
        fw_starts_note_advice (self->database, &(FwSetup){ waiting.rules, waiting.seed });
    }

  fw_session_charge_sights (self);
}
