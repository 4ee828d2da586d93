/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-position.h"
#include "cli/fw-print.h"
#include "coach/engine/fw-coach.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

static gboolean
advise (FwGame   *game,
        FwAdvice *advice)
{
  g_autoptr (FwCoach) coach = NULL;

  if (FW_IS_MAZE_GAME (game))
    return fw_maze_point_to_goal (fw_maze_game_get_maze (FW_MAZE_GAME (game)),
                                  fw_maze_game_get_player (FW_MAZE_GAME (game)), &advice->best);

  coach = fw_coach_new (fw_command_get_network (fw_game_get_setup (game)->rules.size));

  return fw_coach_advise (coach, fw_tiles_game_get_board (FW_TILES_GAME (game)),
                          &fw_game_get_setup (game)->rules, FW_LEVEL_DEEP, advice);
}

static void
describe_options (JsonObject     *object,
                  const FwAdvice *advice)
{
  JsonObject *values = json_object_new ();
  JsonObject *shares = json_object_new ();
  JsonObject *risks = json_object_new ();

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (advice->options[direction].legal)
      {
        const char key[] = { fw_direction_to_key (direction), '\0' };

        json_object_set_double_member (values, key, advice->options[direction].value);
        json_object_set_double_member (shares, key, advice->options[direction].share);
        json_object_set_double_member (risks, key, advice->options[direction].risk);
      }

  json_object_set_object_member (object, "values", values);
  json_object_set_object_member (object, "shares", shares);
  json_object_set_object_member (object, "risks", risks);
  json_object_set_int_member (object, "horizon", advice->horizon);
}

static void
print_options (const FwAdvice *advice)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwOption *option = &advice->options[direction];

      if (!option->legal)
        continue;

      g_print ("%5.0f%%  %s", 100 * option->share, fw_direction_get_label (direction));
      if (option->risk >= 0.005)
        {
          g_print ("  ");
          g_print (ngettext ("(risk of losing within %u move: %.0f%%)",
                             "(risk of losing within %u moves: %.0f%%)", advice->horizon),
                   advice->horizon, 100 * option->risk);
        }
      g_print ("\n");
    }
}

static int
report_hint (FwGame  *game,
             gboolean json)
{
  g_autoptr (JsonObject) object = json_object_new ();
  FwAdvice advice = { 0 };
  gboolean found = advise (game, &advice);

  if (json)
    {
      json_object_set_string_member (
          object, "best", found ? (char[]){ fw_direction_to_key (advice.best), '\0' } : NULL);
      if (FW_IS_TILES_GAME (game))
        describe_options (object, &advice);
      fw_print_json (object);
      return EXIT_SUCCESS;
    }

  fw_print_game (game);
  if (found)
    {
      g_print (_ ("Best move: %s"), fw_direction_get_label (advice.best));
      g_print ("\n");
      print_options (&advice);
    }

  return EXIT_SUCCESS;
}

int
fw_hint_command (char **arguments)
{
  return fw_position_command (arguments, _ ("Print the best move in a position"), report_hint);
}
