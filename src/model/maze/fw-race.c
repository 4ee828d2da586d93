/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record holds the time of the whole game and not of each move. So a ghost keeps an even pace: it
 * takes the rival's way, wrong turns and all, and arrives at the rival's time. */

#include "model/maze/fw-race.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"

gboolean
fw_race_check_rival (FwGame  *rival,
                     GError **error)
{
  g_return_val_if_fail (FW_IS_GAME (rival), FALSE);

  if (fw_game_get_setup (rival)->rules.kind != FW_KIND_MAZE)
    return fw_fail (error, _ ("only a maze can be raced"));
  if (!(fw_game_get_status (rival) & FW_STATUS_OVER))
    return fw_fail (error, _ ("this maze was not solved, so it has no time to beat"));

  return TRUE;
}

void
fw_race_begin (FwSession  *session,
               FwMazeGame *rival)
{
  g_autoptr (FwGame) ghost = NULL;

  g_return_if_fail (FW_IS_SESSION (session));
  g_return_if_fail (FW_IS_MAZE_GAME (rival));

  ghost = fw_game_copy (FW_GAME (rival));
  fw_session_begin_race (session, fw_game_get_setup (ghost));
  if (!fw_session_get_loading (session))
    fw_maze_game_set_rival (FW_MAZE_GAME (fw_session_get_game (session)), FW_MAZE_GAME (ghost));
}

double
fw_race_get_progress (FwMazeGame *game)
{
  FwGame *rival = FW_GAME (fw_maze_game_get_rival (game));
  double  share;

  g_return_val_if_fail (rival != NULL, 0);

  share = (double) fw_game_get_elapsed (FW_GAME (game)) / MAX (fw_game_get_elapsed (rival), 1);

  return MIN (share, 1) * fw_game_get_move_count (rival);
}

gint64
fw_race_get_lead (FwMazeGame *game)
{
  FwGame *rival = FW_GAME (fw_maze_game_get_rival (game));

  g_return_val_if_fail (rival != NULL, 0);

  return (gint64) fw_game_get_elapsed (rival) - (gint64) fw_game_get_elapsed (FW_GAME (game));
}

gboolean
fw_race_is_on (FwMazeGame *game)
{
  return fw_maze_game_get_rival (game) != NULL && fw_race_get_lead (game) > 0 &&
         !fw_game_get_paused (FW_GAME (game)) &&
         !(fw_game_get_status (FW_GAME (game)) & FW_STATUS_OVER);
}
