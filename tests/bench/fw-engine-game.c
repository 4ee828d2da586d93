/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays one game for bench-losses, and writes and reads the line that stands for it. */

#include "fw-engine-game.h"

#include <time.h>

#include "core/fw-error.h"

#define N_NUMBERS 4

static FwEngineGame *
new_game (void)
{
  FwEngineGame *self = g_new0 (FwEngineGame, 1);

  self->boards = g_array_new (FALSE, FALSE, sizeof (FwBoard));

  return self;
}

void
fw_engine_game_free (FwEngineGame *self)
{
  g_array_unref (self->boards);
  g_free (self);
}

guint64
fw_engine_game_sum_tiles (const FwBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    sum += fw_rank_to_value (board->ranks[cell]);

  return sum;
}

FwEngineGame *
fw_engine_game_play (FwEngine *engine,
                     FwEffort  effort,
                     guint64   seed)
{
  FwEngineGame *self = new_game ();
  FwRules       rules = fw_rules_default (FW_KIND_TILES);
  FwBoard       board = { rules.size };
  clock_t       start = clock ();
  guint64       next_sum = FW_ENGINE_GAME_STEP / 2;
  guint64       n_spawns = 0;
  FwAdvice      advice;

  fw_board_spawn (&board, seed, n_spawns++, &rules);
  fw_board_spawn (&board, seed, n_spawns++, &rules);

  while (fw_engine_advise (engine, &board, &rules, effort, &advice))
    {
      FwTrace trace;

      if (fw_engine_game_sum_tiles (&board) >= next_sum)
        {
          g_array_append_val (self->boards, board);
          next_sum += FW_ENGINE_GAME_STEP;
        }

      fw_board_slide (&board, advice.best, &trace);
      fw_board_spawn (&board, seed, n_spawns++, &rules);
      self->score += trace.points;
      self->n_moves++;
    }

  self->seed = seed;
  self->cpu_ms = (clock () - start) * 1e3 / CLOCKS_PER_SEC;
  self->last = board;

  return self;
}

static void
append_board (GString       *line,
              const FwBoard *board)
{
  g_autofree char *text = fw_board_to_string (board);

  g_string_append_printf (line, "\t%s", text);
}

char *
fw_engine_game_to_line (const FwEngineGame *self)
{
  const guint64 numbers[N_NUMBERS] = { self->seed, self->score, self->n_moves, self->cpu_ms };
  GString      *line = g_string_new (NULL);

  for (guint i = 0; i < N_NUMBERS; i++)
    g_string_append_printf (line, "%s%" G_GUINT64_FORMAT, i > 0 ? "\t" : "", numbers[i]);

  append_board (line, &self->last);
  for (guint i = 0; i < self->boards->len; i++)
    append_board (line, &g_array_index (self->boards, FwBoard, i));

  return g_string_free (g_string_append_c (line, '\n'), FALSE);
}

static gboolean
parse_board (const char *text,
             FwBoard    *board,
             GError    **error)
{
  if (!fw_board_parse (text, board, error))
    return FALSE;

  return fw_size_equal (board->size, (FwSize){ 4, 4 }) || fw_fail (error, "a board is not 4x4");
}

FwEngineGame *
fw_engine_game_parse (const char *line,
                      GError    **error)
{
  g_autoptr (FwEngineGame) self = new_game ();
  g_auto (GStrv) fields = g_strsplit (line, "\t", -1);
  guint64 *numbers[N_NUMBERS] = { &self->seed, &self->score, &self->n_moves, &self->cpu_ms };

  if (g_strv_length (fields) <= N_NUMBERS)
    {
      fw_fail (error, "it has too few fields");
      return NULL;
    }

  for (guint i = 0; i < N_NUMBERS; i++)
    if (!g_ascii_string_to_unsigned (fields[i], 10, 0, G_MAXUINT64, numbers[i], error))
      return NULL;

  if (!parse_board (fields[N_NUMBERS], &self->last, error))
    return NULL;

  for (guint i = N_NUMBERS + 1; fields[i] != NULL; i++)
    {
      FwBoard board;

      if (!parse_board (fields[i], &board, error))
        return NULL;

      g_array_append_val (self->boards, board);
    }

  return g_steal_pointer (&self);
}
