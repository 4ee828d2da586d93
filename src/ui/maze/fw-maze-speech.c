/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze/fw-maze-speech.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-labels.h"

#define MAX_SPOKEN_LEGS 8

static char *
name_leg (FwDirection direction,
          guint       length)
{
  /* Translators: a direction and a number of cells, such as "Down 3". */
  return g_strdup_printf (C_ ("direction and cells", "%s %u"), fw_direction_get_label (direction),
                          length);
}

static void
add_surroundings (GString    *text,
                  FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  FwSize        size = fw_maze_get_size (maze);
  guint         player = fw_maze_game_get_player (game);
  guint         row = player / size.cols + 1;
  guint         col = player % size.cols + 1;
  g_autoptr (GString) ways = g_string_new (NULL);
  g_autoptr (GString) goal = g_string_new (NULL);

  fw_speech_add_sentence (text, _ ("Row %u, column %u."), row, col);
  if (player == fw_maze_get_goal (maze))
    return;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      const char *label = fw_direction_get_label (side);

      if (!fw_maze_is_open (maze, player, side))
        continue;

      /* The trail tells a sighted player as much. */
      if (fw_maze_game_was_visited (game, fw_maze_get_neighbor (maze, player, side),
                                    fw_game_get_move_count (FW_GAME (game))))
        /* Translators: %s is a direction in which the player has been. */
        fw_speech_add_item (ways, g_strdup_printf (_ ("%s (walked)"), label));
      else
        fw_speech_add_item (ways, g_strdup (label));
    }

  if (row < size.rows)
    fw_speech_add_item (goal, name_leg (FW_DIRECTION_DOWN, size.rows - row));
  if (col < size.cols)
    fw_speech_add_item (goal, name_leg (FW_DIRECTION_RIGHT, size.cols - col));

  /* Translators: %s lists the directions without a wall. */
  fw_speech_add_sentence (text, _ ("Open: %s."), ways->str);
  /* Translators: %s is how far away the goal lies, such as "Down 3, Right 5". */
  fw_speech_add_sentence (text, _ ("Goal: %s."), goal->str);
}

char *
fw_maze_speech_position (FwGame *game)
{
  GString *text = g_string_new (NULL);

  add_surroundings (text, FW_MAZE_GAME (game));

  return g_string_free (text, FALSE);
}

char *
fw_maze_speech_move (FwGame       *game,
                     const FwMove *move)
{
  return fw_maze_speech_position (game);
}

char *
fw_maze_speech_ending (FwGame *game)
{
  g_autofree char *time = fw_labels_time (fw_game_get_elapsed (game));

  /* Translators: the time taken, the moves made, and the fewest moves possible. */
  return g_strdup_printf (_ ("Maze solved! Time %s. Moves %u. Shortest %u."), time,
                          fw_game_get_move_count (game),
                          fw_maze_get_shortest (fw_maze_game_get_maze (FW_MAZE_GAME (game))));
}

char *
fw_maze_speech_guide (FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  g_autoptr (GString) list = g_string_new (NULL);
  guint       cell = fw_maze_game_get_player (game);
  FwDirection heading, next;
  guint       end;

  fw_maze_game_get_guide (game, &end);

  for (guint leg = 0;
       leg < MAX_SPOKEN_LEGS && cell != end && fw_maze_point_to_goal (maze, cell, &heading); leg++)
    {
      guint length = 0;

      for (; cell != end && fw_maze_point_to_goal (maze, cell, &next) && next == heading; length++)
        cell = fw_maze_get_neighbor (maze, cell, heading);

      fw_speech_add_item (list, name_leg (heading, length));
    }

  return g_strdup_printf (_ ("Hint: %s."), list->str);
}
