/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-position.h"
#include "cli/fw-print.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

static guint64
get_cell (FwGame *game,
          guint   cell)
{
  if (FW_IS_TILES_GAME (game))
    return fw_rank_to_value (fw_tiles_game_get_board (FW_TILES_GAME (game))->ranks[cell]);

  return fw_maze_get_openings (fw_maze_game_get_maze (FW_MAZE_GAME (game)), cell);
}

static JsonArray *
list_rows (FwGame *game)
{
  FwSize     size = fw_game_get_setup (game)->rules.size;
  JsonArray *rows = json_array_new ();

  for (guint row = 0; row < size.rows; row++)
    {
      JsonArray *cells = json_array_new ();

      for (guint col = 0; col < size.cols; col++)
        json_array_add_int_element (cells, get_cell (game, row * size.cols + col));
      json_array_add_array_element (rows, cells);
    }

  return rows;
}

/* As [row, col]. */
static JsonArray *
locate_cell (const FwMaze *maze,
             guint         cell)
{
  JsonArray *place = json_array_new ();

  json_array_add_int_element (place, cell / fw_maze_get_size (maze).cols);
  json_array_add_int_element (place, cell % fw_maze_get_size (maze).cols);

  return place;
}

static void
describe_maze (JsonObject *object,
               FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  FwPlace       place = fw_maze_game_get_place (game);
  JsonArray    *gems = json_array_new ();

  for (guint gem = 0; gem < fw_maze_get_n_gems (maze); gem++)
    {
      if (place.gems & 1 << gem)
        json_array_add_array_element (gems, locate_cell (maze, fw_maze_get_gem (maze, gem)));
    }

  json_object_set_array_member (object, "cells", list_rows (FW_GAME (game)));
  json_object_set_array_member (object, "player", locate_cell (maze, place.cell));
  json_object_set_int_member (object, "shortest", fw_maze_get_shortest (maze));
  json_object_set_string_member (object, "style", fw_style_to_string (fw_maze_get_style (maze)));
  json_object_set_array_member (object, "goal", locate_cell (maze, fw_maze_get_goal (maze)));
  json_object_set_array_member (object, "gems", gems);
}

static void
print_position (FwGame *game)
{
  const FwRecord *record = fw_game_get_record (game);
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *size = fw_size_to_string (record->setup.rules.size);
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, record->setup.seed);
  FwStatus         status = fw_game_get_status (game);

  json_object_set_string_member (object, "game", fw_kind_to_string (record->setup.rules.kind));
  json_object_set_string_member (object, "size", size);
  json_object_set_string_member (object, "seed", seed);
  json_object_set_int_member (object, "moves", record->cursor);
  json_object_set_boolean_member (object, "won", (status & FW_STATUS_WON) != 0);
  json_object_set_boolean_member (object, "over", (status & FW_STATUS_OVER) != 0);

  if (FW_IS_TILES_GAME (game))
    {
      json_object_set_array_member (object, "board", list_rows (game));
      json_object_set_int_member (object, "score", fw_tiles_game_get_score (FW_TILES_GAME (game)));
    }
  else
    {
      describe_maze (object, FW_MAZE_GAME (game));
    }

  fw_print_json (object);
}

static int
report_position (FwGame  *game,
                 gboolean json)
{
  if (json)
    print_position (game);
  else
    fw_print_game (game);

  return EXIT_SUCCESS;
}

int
fw_play_command (char **arguments)
{
  return fw_position_command (arguments, _ ("Press keys in a game and print the position"),
                              report_position);
}
