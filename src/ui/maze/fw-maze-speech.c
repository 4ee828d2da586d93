/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A screen reader is told what a sighted player sees at a glance: where they are, the open ways and
 * which were walked, how far each slide would go, and where the gems and the goal lie. */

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

/* How far @to lies from @from, such as "Down 3, Right 5". */
static char *
name_offset (const FwMaze *maze,
             guint         from,
             guint         to)
{
  guint    cols = fw_maze_get_size (maze).cols;
  int      down = (int) (to / cols) - (int) (from / cols);
  int      right = (int) (to % cols) - (int) (from % cols);
  GString *legs = g_string_new (NULL);

  if (down != 0)
    fw_speech_add_item (legs, name_leg (down > 0 ? FW_DIRECTION_DOWN : FW_DIRECTION_UP, ABS (down)));
  if (right != 0)
    fw_speech_add_item (legs,
                        name_leg (right > 0 ? FW_DIRECTION_RIGHT : FW_DIRECTION_LEFT, ABS (right)));

  return g_string_free (legs, FALSE);
}

static void
add_ways (GString    *text,
          FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  FwPlace       player = fw_maze_game_get_place (game);
  guint         walked = fw_walk_get_walked_sides (fw_maze_game_get_walk (game), player.cell,
                                                   fw_game_get_move_count (FW_GAME (game)));
  g_autoptr (GString) ways = g_string_new (NULL);

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      g_autofree char *way = NULL;
      FwPlace          end = player;

      if (!fw_maze_move (maze, &end, side))
        continue;

      way = fw_maze_get_style (maze) == FW_STYLE_ICE ? name_offset (maze, player.cell, end.cell)
                                                     : g_strdup (fw_direction_get_label (side));
      /* Translators: %s is a direction in which the player has been. */
      fw_speech_add_item (ways, walked & 1 << side ? g_strdup_printf (_ ("%s (walked)"), way)
                                                   : g_strdup (way));
    }

  /* Translators: %s lists the directions without a wall. */
  fw_speech_add_sentence (text, _ ("Open: %s."), ways->str);
}

static void
add_gem (GString    *text,
         FwMazeGame *game,
         guint       gem)
{
  const FwMaze    *maze = fw_maze_game_get_maze (game);
  g_autofree char *offset =
      name_offset (maze, fw_maze_game_get_player (game), fw_maze_get_gem (maze, gem));

  /* Translators: %s is how far away a gem lies, such as "Down 3, Right 5". */
  fw_speech_add_sentence (text, _ ("Gem: %s."), offset);
}

/* After a move, only the gems in sight are told: all eight would take too long. */
static void
add_gems (GString    *text,
          FwMazeGame *game,
          gboolean    is_brief)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  FwPlace       player = fw_maze_game_get_place (game);
  FwDirection   direction;

  for (guint gem = 0; gem < fw_maze_get_n_gems (maze); gem++)
    {
      if ((player.gems & 1 << gem) &&
          (!is_brief ||
           fw_maze_is_in_sight (maze, player.cell, fw_maze_get_gem (maze, gem), &direction)))
        add_gem (text, game, gem);
    }
}

static void
add_surroundings (GString    *text,
                  FwMazeGame *game,
                  gboolean    is_brief)
{
  const FwMaze    *maze = fw_maze_game_get_maze (game);
  guint            cols = fw_maze_get_size (maze).cols;
  FwPlace          player = fw_maze_game_get_place (game);
  g_autofree char *goal = name_offset (maze, player.cell, fw_maze_get_goal (maze));

  fw_speech_add_sentence (text, _ ("Row %u, column %u."), player.cell / cols + 1,
                          player.cell % cols + 1);
  if (fw_maze_is_solved (maze, player))
    return;

  if (fw_maze_game_has_flag (game, player.cell))
    /* Translators: spoken in a cell that the player has marked. */
    fw_speech_add_sentence (text, "%s", _ ("Flag."));

  add_ways (text, game);
  add_gems (text, game, is_brief);

  if (player.cell == fw_maze_get_goal (maze))
    fw_speech_add_sentence (text, "%s", _ ("The goal is here, but it needs every gem."));
  else if (player.gems == 0 || !is_brief)
    /* Translators: %s is how far away the goal lies, such as "Down 3, Right 5". */
    fw_speech_add_sentence (text, _ ("Goal: %s."), goal);
}

char *
fw_maze_speech_position (FwGame *game)
{
  GString *text = g_string_new (NULL);

  add_surroundings (text, FW_MAZE_GAME (game), FALSE);

  return g_string_free (text, FALSE);
}

char *
fw_maze_speech_move (FwGame       *game,
                     const FwMove *move)
{
  FwMazeGame *maze_game = FW_MAZE_GAME (game);
  GString    *text = g_string_new (NULL);
  guint       gems = fw_maze_game_get_place (maze_game).gems;
  FwPlace     before = fw_walk_get_place (fw_maze_game_get_walk (maze_game),
                                          fw_game_get_move_count (game) - move->n_steps);

  if (gems != before.gems)
    fw_speech_add_sentence (text, _ ("Gem collected. Gems left: %u."), __builtin_popcount (gems));
  add_surroundings (text, maze_game, gems == before.gems);

  return g_string_free (text, FALSE);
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
  FwPlace     place = fw_maze_game_get_place (game);
  FwDirection heading, next;
  guint       end;

  fw_maze_game_get_guide (game, &end);

  for (guint leg = 0; leg < MAX_SPOKEN_LEGS && fw_maze_get_distance (maze, place) > end; leg++)
    {
      guint from = place.cell;

      fw_maze_advance (maze, &place, &heading);
      while (fw_maze_get_distance (maze, place) > end &&
             fw_maze_find_best_move (maze, place, &next) && next == heading)
        fw_maze_move (maze, &place, heading);

      fw_speech_add_item (list, name_offset (maze, from, place.cell));
    }

  return g_strdup_printf (_ ("Hint: %s."), list->str);
}
