/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-summary.h"

#include "core/maze/fw-levels.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

static void
set_player (FwSummary  *summary,
            const char *player)
{
  const char *end;

  g_strlcpy (summary->player, player, sizeof summary->player);
  g_utf8_validate (summary->player, -1, &end);
  summary->player[end - summary->player] = '\0';
}

void
fw_summary_init (FwSummary      *summary,
                 const FwId     *id,
                 const FwRecord *record,
                 FwGame         *game)
{
  g_autoptr (FwGame) redone = NULL;

  *summary = (FwSummary){
    .id = *id,
    .rules = record->setup.rules,
    .seed = record->setup.seed,
    .origin = record->origin,
    .is_listed = fw_record_is_worth_keeping (record),
    .is_ranked = fw_record_is_ranked (record),
    .is_copy = fw_record_is_copy (record),
    .result = record->setup.rules.kind == FW_KIND_MAZE ? record->elapsed : record->setup.score,
    .undos = record->undos,
    .hints = record->hints,
    .date = record->date,
    .digest = fw_record_get_digest (record),
  };

  if (record->player != NULL)
    set_player (summary, record->player);
  if (game == NULL)
    return;

  /* A game that was undone to its beginning is known by how far it had come. */
  if (record->cursor == 0 && fw_game_get_can_redo (game))
    {
      redone = fw_game_copy (game);
      game = redone;
      fw_game_seek (game, fw_record_get_length (record));
    }

  summary->status = fw_game_get_status (game);
  summary->moves = fw_game_get_move_count (game);

  if (fw_rules_go_by_par (&summary->rules))
    summary->result = fw_maze_game_get_pace (FW_MAZE_GAME (game));

  if (FW_IS_TILES_GAME (game))
    {
      summary->result = fw_tiles_game_get_score (FW_TILES_GAME (game));
      summary->board = *fw_tiles_game_get_board (FW_TILES_GAME (game));
    }
}

void
fw_summary_write (const FwSummary *summary,
                  FwDatabase      *database,
                  const char      *sql,
                  guint64          extra)
{
  const FwRules *rules = &summary->rules;

  fw_database_run (database, sql, "(tsuuuubutuubbbutttt@ayst)", summary->date, summary->id.text,
                   rules->kind, rules->size.cols, rules->size.rows, rules->fours, rules->fog,
                   rules->style, summary->seed, summary->origin, summary->status, summary->is_listed,
                   summary->is_ranked, summary->is_copy, summary->moves, summary->result, summary->undos,
                   summary->hints, summary->digest, fw_database_pack_board (&summary->board),
                   summary->player, extra);
}

void
fw_summary_read (FwSummary *summary,
                 FwRows    *rows)
{
  *summary = (FwSummary){ .date = fw_rows_take_number (rows, FW_MAX_DATE) };
  summary->id = fw_rows_take_id (rows);
  summary->rules.kind = fw_rows_take_number (rows, FW_N_KINDS - 1);
  summary->rules.size = fw_rows_take_size (rows, summary->rules.kind);
  summary->rules.fours = fw_rows_take_number (rows, 100);
  summary->rules.fog = fw_rows_take_number (rows, TRUE);
  summary->rules.style = fw_rows_take_number (rows, FW_N_STYLES - 1);
  summary->seed = fw_rows_take_number (rows, G_MAXUINT64);
  summary->origin = fw_rows_take_number (rows, FW_N_ORIGINS - 1);
  summary->status = fw_rows_take_number (rows, FW_STATUS_WON | FW_STATUS_OVER);
  summary->is_listed = fw_rows_take_number (rows, TRUE);
  summary->is_ranked = fw_rows_take_number (rows, TRUE);
  summary->is_copy = fw_rows_take_number (rows, TRUE);
  summary->moves = fw_rows_take_number (rows, FW_MAX_MOVES);
  summary->result = fw_rows_take_number (rows, 2 * FW_MAX_GIVEN_SCORE);
  summary->undos = fw_rows_take_number (rows, FW_MAX_COUNT);
  summary->hints = fw_rows_take_number (rows, FW_MAX_COUNT);
  summary->digest = fw_rows_take_number (rows, G_MAXUINT64);
  summary->board = fw_rows_take_board (rows);
  set_player (summary, fw_rows_take_text (rows));

  if (summary->rules.style != FW_STYLE_CLASSIC && !fw_rules_check (&summary->rules, NULL))
    summary->rules.style = FW_STYLE_CLASSIC;
}

gboolean
fw_summary_is_level (const FwSummary *summary)
{
  guint level;

  return summary->rules.kind == FW_KIND_MAZE && summary->origin != FW_ORIGIN_SHARED &&
         fw_level_find (&(FwSetup){ summary->rules, summary->seed }, &level);
}

gboolean
fw_summary_equal (const FwSummary *a,
                  const FwSummary *b)
{
  return g_str_equal (a->id.text, b->id.text) && a->date == b->date && a->result == b->result &&
         a->moves == b->moves && a->status == b->status && a->undos == b->undos &&
         a->hints == b->hints && a->is_waiting == b->is_waiting &&
         fw_board_equal (&a->board, &b->board);
}

guint64
fw_summary_get_standing (const FwSummary *summary)
{
  const guint64 most = G_MAXUINT64 >> 3;
  guint64       result = MIN (summary->result, most);
  guint64       group;

  if (summary->rules.kind == FW_KIND_TILES)
    return most - result;

  /* The top three bits: 0 is for 2048, 1 and 2 for solved mazes, 3 and 4 for the others. */
  group = (summary->status & FW_STATUS_WON ? 1 : 3) + !fw_rules_go_by_par (&summary->rules);
  return group * (most + 1) + result;
}

int
fw_summary_compare_results (const FwSummary *a,
                            const FwSummary *b)
{
  guint64 one = fw_summary_get_standing (a);
  guint64 other = fw_summary_get_standing (b);

  return (one > other) - (one < other);
}

int
fw_summary_compare_dates (gconstpointer one,
                          gconstpointer other)
{
  const FwSummary *a = one;
  const FwSummary *b = other;

  return a->date != b->date ? (a->date > b->date ? 1 : -1) : strcmp (a->id.text, b->id.text);
}
