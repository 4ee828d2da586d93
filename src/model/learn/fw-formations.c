/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The endgames that are set: those of the road, and those that the player has had. A board here is
 * only what is solved. Each attempt begins a few moves on from it. */

#include "model/learn/fw-formations.h"

#include <glib/gi18n.h>

#include "coach/endgames/fw-endgame-finder.h"
#include "model/game/fw-tiles-game.h"

#define WEEK 7

/* Day 0 was a Thursday. */
#define DAYS_FROM_MONDAY 3

/* A formation that stands for fewer moves was only passed through. */
#define LEAST_MOVES 5

/* clang-format off */
const FwFormation fw_formations[FW_N_FORMATIONS] = {
  { "snake-9-16",   "0,0,0,0/2,0,0,0/2,16,32,64/1024,512,256,128",             2048,  4 },
  { "snake-10-32",  "0,0,0,0/2,0,0,0/2,4,32,64/1024,512,256,128",              2048,  5 },
  { "snake-9-32",   "0,0,0,0/2,0,0,0/2,32,64,128/2048,1024,512,256",           4096,  5 },
  { "snake-10-64",  "0,0,0,0/2,0,0,0/2,4,64,128/2048,1024,512,256",            4096,  6 },
  { "snake-8-32",   "0,0,0,0/2,0,0,2/32,64,128,256/4096,2048,1024,512",        8192,  5 },
  { "snake-9-64",   "0,0,0,0/2,0,0,0/2,64,128,256/4096,2048,1024,512",         8192,  6 },
  { "snake-10-128", "0,0,0,0/2,0,0,0/2,4,128,256/4096,2048,1024,512",          8192,  7 },
  { "snake-8-64",   "0,0,0,0/2,0,0,2/64,128,256,512/8192,4096,2048,1024",      16384, 6 },
  { "block-8-64",   "2,2,2,2/128,64,4,2/4096,1024,256,0/8192,2048,512,0",      16384, 6 },
  { "snake-9-128",  "0,0,0,0/2,0,0,0/2,128,256,512/8192,4096,2048,1024",       16384, 7 },
  { "snake-10-256", "0,0,0,0/2,0,0,0/2,4,256,512/8192,4096,2048,1024",         16384, 8 },
  { "snake-8-128",  "0,0,0,0/2,0,0,2/128,256,512,1024/16384,8192,4096,2048",   32768, 7 },
  { "block-8-128",  "2,2,2,2/256,128,4,2/8192,2048,512,0/16384,4096,1024,0",   32768, 7 },
  { "snake-9-256",  "0,0,0,0/2,0,0,0/2,256,512,1024/16384,8192,4096,2048",     32768, 8 },
};
/* clang-format on */

const FwFormation *
fw_formation_get_daily (guint day)
{
  static const char *const week[WEEK] = {
    "snake-9-64",
    "snake-8-64",
    "block-8-64",
    "snake-10-128",
    "snake-9-128",
    "snake-8-128",
    "block-8-128",
  };
  const FwFormation *formation = fw_formations;

  while (!g_str_equal (formation->id, week[(day + DAYS_FROM_MONDAY) % WEEK]))
    formation++;

  return formation;
}

FwEndgame
fw_formation_get_endgame (const FwFormation *self,
                          FwCorner           corner)
{
  FwEndgame endgame = { 0 };
  FwBoard   board;

  fw_board_parse (self->board, &board, NULL);
  board = fw_corner_turn_board (FW_CORNER_DEFAULT, corner, &board);
  fw_endgame_init (&endgame, &board, self->rank, NULL);

  return endgame;
}

char *
fw_formation_get_title (const FwFormation *self)
{
  FwEndgame endgame = fw_formation_get_endgame (self, FW_CORNER_DEFAULT);
  guint     n_free = fw_endgame_count_free (&endgame);

  /* Translators: the name of an endgame: the shape of its big tiles, and the cells that they leave. */
  return g_strdup_printf (g_str_has_prefix (self->id, "block")
                              ? ngettext ("Block, %u Free Cell", "Block, %u Free Cells", n_free)
                              : ngettext ("Snake, %u Free Cell", "Snake, %u Free Cells", n_free),
                          n_free);
}

gboolean
fw_formation_find_in_game (FwGame    *game,
                           FwEndgame *endgame,
                           guint     *move_count)
{
  const FwRules *rules = &fw_game_get_setup (game)->rules;
  g_autoptr (FwGame) replay = NULL;
  FwEndgame standing = { 0 };
  guint     since = 0;
  gboolean  is_found = FALSE;

  if (!FW_IS_TILES_GAME (game) || rules->fours != fw_rules_default (FW_KIND_TILES).fours ||
      fw_size_get_cells (rules->size) != FW_ENDGAME_CELLS)
    return FALSE;

  replay = fw_game_copy (game);
  fw_game_seek (replay, 0);

  for (guint turn = 0; turn <= fw_game_get_move_count (game); turn++)
    {
      const FwBoard *board = fw_tiles_game_get_board (FW_TILES_GAME (replay));

      if (standing.held == 0 || !fw_endgame_fits (&standing, board))
        {
          since = turn;
          if (!fw_endgame_find (board, &standing))
            standing.held = 0;
        }
      else if (turn - since == LEAST_MOVES)
        {
          *endgame = standing;
          *move_count = since;
          is_found = TRUE;
        }

      fw_game_redo (replay);
    }

  return is_found;
}
