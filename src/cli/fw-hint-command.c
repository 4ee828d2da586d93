/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-print.h"
#include "model/fw-maze-game.h"

static int
report_hint (FwGame  *game,
             gboolean json)
{
  FwMazeGame *maze_game = FW_MAZE_GAME (game);
  g_autoptr (JsonObject) object = json_object_new ();
  FwDirection best;
  gboolean    found = fw_maze_point_to_goal (fw_maze_game_get_maze (maze_game),
                                             fw_maze_game_get_player (maze_game), &best);

  if (json)
    {
      json_object_set_string_member (object, "best",
                                     found ? (char[]){ fw_direction_to_key (best), '\0' } : NULL);
      fw_print_json (object);
      return EXIT_SUCCESS;
    }

  fw_print_game (game);
  if (found)
    {
      g_print (_ ("Best move: %s"), fw_direction_get_label (best));
      g_print ("\n");
    }

  return EXIT_SUCCESS;
}

int
fw_hint_command (char **arguments)
{
  return fw_command_play_keys (arguments, _ ("Print the best move in a position"), report_hint);
}
