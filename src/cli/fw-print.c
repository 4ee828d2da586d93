/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-print.h"

#include <glib/gi18n.h>

#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

void
fw_print_json (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, FALSE);

  g_print ("%s\n", text);
}

static void
draw_tiles (GString     *out,
            FwTilesGame *game)
{
  const FwBoard   *board = fw_tiles_game_get_board (game);
  g_autofree char *highest =
      g_strdup_printf ("%" G_GUINT64_FORMAT, fw_tiles_game_get_highest_tile (game));
  g_autofree char *score = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_tiles_game_get_score (game));
  int              width = MAX (strlen (highest), 4) + 1;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    {
      if (board->ranks[cell] == 0)
        g_string_append_printf (out, "%*s", width, ".");
      else
        g_string_append_printf (out, "%*" G_GUINT64_FORMAT, width,
                                fw_rank_to_value (board->ranks[cell]));

      if ((cell + 1) % board->size.cols == 0)
        g_string_append_c (out, '\n');
    }

  g_string_append_printf (out, _ ("Score: %s, moves: %u"), score,
                          fw_game_get_move_count (FW_GAME (game)));
}

static const char *
draw_cell (const FwMaze *maze,
           FwPlace       player,
           guint         cell)
{
  if (cell == player.cell)
    return " @ ";
  if (cell == fw_maze_get_goal (maze))
    return " * ";
  if (fw_maze_has_gem (maze, cell, player.gems))
    return " $ ";

  return fw_maze_get_openings (maze, cell) == 0 ? "###" : "   ";
}

static void
draw_maze (GString    *out,
           FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  FwSize        size = fw_maze_get_size (maze);
  FwPlace       place = fw_maze_game_get_place (game);

  for (guint col = 0; col < size.cols; col++)
    g_string_append (out, "+---");
  g_string_append (out, "+\n");

  for (guint first = 0; first < fw_size_get_cells (size); first += size.cols)
    {
      g_string_append_c (out, '|');
      for (guint cell = first; cell < first + size.cols; cell++)
        {
          g_string_append (out, draw_cell (maze, place, cell));
          g_string_append_c (out, fw_maze_is_open (maze, cell, FW_DIRECTION_RIGHT) ? ' ' : '|');
        }

      g_string_append (out, "\n+");
      for (guint cell = first; cell < first + size.cols; cell++)
        g_string_append (out, fw_maze_is_open (maze, cell, FW_DIRECTION_DOWN) ? "   +" : "---+");
      g_string_append_c (out, '\n');
    }

  g_string_append_printf (out, _ ("Moves: %u, shortest way: %u"),
                          fw_game_get_move_count (FW_GAME (game)), fw_maze_get_shortest (maze));
  if (place.gems != 0)
    {
      g_string_append_c (out, '\n');
      g_string_append_printf (out, _ ("Gems left: %u"), __builtin_popcount (place.gems));
    }
}

void
fw_print_game (FwGame *game)
{
  g_autoptr (GString) out = g_string_new (NULL);
  FwStatus status = fw_game_get_status (game);

  if (FW_IS_TILES_GAME (game))
    draw_tiles (out, FW_TILES_GAME (game));
  else
    draw_maze (out, FW_MAZE_GAME (game));

  g_print ("%s\n", out->str);
  if (status & FW_STATUS_WON)
    g_print ("%s\n", _ ("You win!"));
  if ((status & FW_STATUS_OVER) && FW_IS_TILES_GAME (game))
    g_print ("%s\n", _ ("Game Over"));
}
