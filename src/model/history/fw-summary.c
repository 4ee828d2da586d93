/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-summary.h"

#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

gboolean
fw_summary_init (FwSummary      *summary,
                 const FwId     *id,
                 const FwRecord *record,
                 GError        **error)
{
  g_autoptr (FwGame) game = NULL;

  *summary = (FwSummary){
    .id = *id,
    .rules = record->setup.rules,
    .seed = record->setup.seed,
    .origin = record->origin,
    .is_listed = fw_record_is_worth_keeping (record),
    .is_ranked = fw_record_is_ranked (record),
    .result = record->setup.rules.kind == FW_KIND_MAZE ? record->elapsed : record->setup.score,
    .undos = record->undos,
    .hints = record->hints,
    .date = record->date,
  };

  for (guint i = 0; i < fw_record_get_length (record); i++)
    summary->line = summary->line * 31 + fw_record_get_move (record, i) + 1;

  if (record->player != NULL)
    {
      const char *end;

      g_strlcpy (summary->player, record->player, sizeof summary->player);
      g_utf8_validate (summary->player, -1, &end);
      summary->player[end - summary->player] = '\0';
    }

  if (record->origin == FW_ORIGIN_SCORE)
    return TRUE;

  game = fw_game_new_for_record (record, error);
  if (game == NULL)
    return FALSE;

  /* A game that was undone to its beginning is known by how far it had come. */
  if (record->cursor == 0)
    fw_game_seek (game, fw_record_get_length (record));

  summary->status = fw_game_get_status (game);
  summary->moves = fw_game_get_move_count (game);

  if (fw_rules_go_by_par (&summary->rules))
    summary->result = fw_maze_game_get_pace (FW_MAZE_GAME (game));

  if (FW_IS_TILES_GAME (game))
    {
      summary->result = fw_tiles_game_get_score (FW_TILES_GAME (game));
      summary->board = *fw_tiles_game_get_board (FW_TILES_GAME (game));
    }

  return TRUE;
}

gboolean
fw_summary_equal (const FwSummary *a,
                  const FwSummary *b)
{
  return g_str_equal (a->id.text, b->id.text) && a->date == b->date && a->result == b->result &&
         a->moves == b->moves && a->status == b->status && a->undos == b->undos &&
         a->hints == b->hints && fw_board_equal (&a->board, &b->board);
}

int
fw_summary_compare_results (const FwSummary *a,
                            const FwSummary *b)
{
  int ascending = (a->result > b->result) - (a->result < b->result);

  if (a->rules.kind != b->rules.kind)
    return (int) a->rules.kind - (int) b->rules.kind;
  if (a->rules.kind == FW_KIND_TILES)
    return -ascending;
  if (a->status != b->status)
    return (a->status & FW_STATUS_WON) ? -1 : 1;
  if (fw_rules_go_by_par (&a->rules) != fw_rules_go_by_par (&b->rules))
    return fw_rules_go_by_par (&a->rules) ? -1 : 1;

  return ascending;
}

int
fw_summary_compare_dates (gconstpointer one,
                          gconstpointer other)
{
  const FwSummary *a = one;
  const FwSummary *b = other;

  return a->date != b->date ? (a->date > b->date ? 1 : -1) : strcmp (a->id.text, b->id.text);
}
