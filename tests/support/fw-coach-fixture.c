/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-coach-fixture.h"

#include "core/fw-random.h"
#include "core/fw-setup.h"

GBytes *
fw_fixture_read_weights (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GMappedFile) file = g_mapped_file_new (WEIGHTS_PATH, FALSE, &error);

  g_assert_no_error (error);

  return g_mapped_file_get_bytes (file);
}

FwEngineData *
fw_fixture_get_engine_data (void)
{
  static FwEngineData *engine_data;

  if (engine_data == NULL)
    engine_data = fw_engine_data_open (NETWORKS_PATH, NULL);

  return engine_data;
}

const char *
fw_fixture_get_networks_folder (void)
{
  return NETWORKS_PATH;
}

FwBoard
fw_fixture_parse_board (const char *text)
{
  g_autoptr (GError) error = NULL;
  FwBoard board;

  fw_board_parse (text, &board, &error);
  g_assert_no_error (error);

  return board;
}

FwBoard
fw_fixture_random_board (FwSize  size,
                         guint   max_rank,
                         guint   empty_percent,
                         guint64 seed)
{
  FwBoard board = { size };

  for (guint64 cell = 0; cell < fw_size_get_cells (size); cell++)
    if (fw_random_below (seed, 2 * cell, 100) >= empty_percent)
      board.ranks[cell] = 1 + fw_random_below (seed, 2 * cell + 1, max_rank);

  if (fw_board_get_highest_rank (&board) == 0)
    board.ranks[0] = 1;

  return board;
}

GArray *
fw_fixture_play (FwEngine *engine,
                 FwSize    size,
                 guint     careless_percent,
                 guint     max_moves,
                 guint64   seed)
{
  GArray  *turns = g_array_new (FALSE, FALSE, sizeof (FwTurn));
  FwBoard  board = { size };
  guint64  n_whims = 0;
  FwAdvice advice;

  fw_board_spawn (&board, seed, 0, fw_fixture_get_rules (10));
  fw_board_spawn (&board, seed, 1, fw_fixture_get_rules (10));

  while (turns->len < max_moves &&
         fw_engine_advise (engine, &board, fw_fixture_get_rules (10), FW_EFFORT_QUICK, &advice))
    {
      FwTurn turn = { board, advice.best };

      if (fw_random_below (~seed, n_whims++, 100) < careless_percent)
        do
          turn.played = fw_random_below (~seed, n_whims++, FW_N_DIRECTIONS);
        while (!advice.options[turn.played].legal);

      g_array_append_val (turns, turn);
      fw_board_slide (&board, turn.played, NULL);
      fw_board_spawn (&board, seed, turns->len + 1, fw_fixture_get_rules (10));
    }

  return turns;
}

/* Whether the player can last for @n_moves, beginning with @direction: with the best luck if
 * @lucky, else with the worst. */
static gboolean
can_last (FwBoard     board,
          FwDirection direction,
          guint       n_moves,
          gboolean    lucky)
{
  if (!fw_board_slide (&board, direction, NULL))
    return FALSE;

  if (fw_board_count_empty (&board) > n_moves)
    return TRUE;

  for (guint spawn = 0; spawn < 2 * fw_size_get_cells (board.size); spawn++)
    if (board.ranks[spawn / 2] == 0)
      {
        FwBoard  next = board;
        gboolean lasts = FALSE;

        next.ranks[spawn / 2] = 1 + spawn % 2;
        for (FwDirection reply = 0; reply < FW_N_DIRECTIONS && !lasts; reply++)
          lasts = can_last (next, reply, n_moves - 1, lucky);

        if (lasts == lucky)
          return lucky;
      }

  return !lucky;
}

gboolean
fw_fixture_is_fatal (const FwTurn *turn,
                     guint         n_moves)
{
  if (can_last (turn->board, turn->played, n_moves, TRUE))
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (can_last (turn->board, direction, n_moves, FALSE))
      return TRUE;

  return FALSE;
}

const FwRules *
fw_fixture_get_rules (guint fours)
{
  static const FwRules rules[] = {
    { FW_KIND_TILES, { 4, 4 }, 0 },
    { FW_KIND_TILES, { 4, 4 }, 10 },
    { FW_KIND_TILES, { 4, 4 }, 20 },
  };

  return &rules[fours / 10];
}

gboolean
fw_fixture_doubles (FwEngine      *engine,
                    const FwBoard *start,
                    FwEffort       effort,
                    guint64        seed,
                    guint         *n_moves)
{
  const FwRules *rules = fw_fixture_get_rules (10);
  FwBoard        board = *start;
  FwAdvice       advice;

  for (guint move = 0; fw_engine_advise (engine, &board, rules, effort, &advice); move++)
    {
      fw_board_slide (&board, advice.best, NULL);
      ++*n_moves;
      if (fw_board_get_highest_rank (&board) > fw_board_get_highest_rank (start))
        return TRUE;

      fw_board_spawn (&board, seed, move, rules);
    }

  return FALSE;
}
