/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/a11y/fw-speech.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"

#define MAX_SPOKEN_LEGS 8

static void
add_item (GString *list,
          char    *item)
{
  /* Translators: joins the items of a spoken list. */
  fw_labels_append (list, C_ ("list", ", "), item);
}

static void G_GNUC_PRINTF (2, 3) add_sentence (GString *text, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  fw_labels_append (text, " ", g_strdup_vprintf (format, args));
  va_end (args);
}

static char *
name_tile (guint rank)
{
  /* Translators: a cell with no tile. */
  return rank == 0 ? g_strdup (_ ("empty")) : fw_labels_tile (rank);
}

char *
fw_speech_cell (const FwBoard *board,
                guint          cell)
{
  g_autofree char *tile = name_tile (board->ranks[cell]);

  /* Translators: %s is a tile's number, or "empty". */
  return g_strdup_printf (_ ("%s, row %u, column %u"), tile, cell / board->size.cols + 1,
                          cell % board->size.cols + 1);
}

static void
add_score (GString     *text,
           FwTilesGame *game)
{
  g_autofree char *score = fw_labels_number (fw_tiles_game_get_score (game));

  add_sentence (text, _ ("Score %s."), score);
}

static void
add_board (GString     *text,
           FwTilesGame *game)
{
  const FwBoard *board = fw_tiles_game_get_board (game);

  for (guint row = 0; row < board->size.rows; row++)
    {
      g_autoptr (GString) tiles = g_string_new (NULL);

      for (guint col = 0; col < board->size.cols; col++)
        add_item (tiles, name_tile (board->ranks[row * board->size.cols + col]));

      /* Translators: %s lists the row's tiles. */
      add_sentence (text, _ ("Row %u: %s."), row + 1, tiles->str);
    }

  add_score (text, game);
}

static void
add_trace (GString       *text,
           FwTilesGame   *game,
           const FwTrace *trace)
{
  const FwBoard *board = fw_tiles_game_get_board (game);
  g_autoptr (GString) merged = g_string_new (NULL);
  g_autofree char *spawned = fw_speech_cell (board, trace->spawned);

  for (guint i = 0; i < trace->n_merges; i++)
    add_item (merged, name_tile (board->ranks[trace->merges[i]]));

  /* Translators: %s lists the tiles that merges made. */
  if (trace->n_merges > 0)
    add_sentence (text, _ ("Merged into %s."), merged->str);

  /* Translators: %s is a tile and its place, such as "2, row 1, column 3". */
  add_sentence (text, _ ("New %s."), spawned);
  if (trace->n_merges > 0)
    add_score (text, game);
}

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

  add_sentence (text, _ ("Row %u, column %u."), row, col);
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
        add_item (ways, g_strdup_printf (_ ("%s (walked)"), label));
      else
        add_item (ways, g_strdup (label));
    }

  if (row < size.rows)
    add_item (goal, name_leg (FW_DIRECTION_DOWN, size.rows - row));
  if (col < size.cols)
    add_item (goal, name_leg (FW_DIRECTION_RIGHT, size.cols - col));

  /* Translators: %s lists the directions without a wall. */
  add_sentence (text, _ ("Open: %s."), ways->str);
  /* Translators: %s is how far away the goal lies, such as "Down 3, Right 5". */
  add_sentence (text, _ ("Goal: %s."), goal->str);
}

char *
fw_speech_position (FwGame *game)
{
  GString *text = g_string_new (NULL);

  if (FW_IS_TILES_GAME (game))
    add_board (text, FW_TILES_GAME (game));
  else
    add_surroundings (text, FW_MAZE_GAME (game));

  return g_string_free (text, FALSE);
}

char *
fw_speech_move (FwGame       *game,
                const FwMove *move)
{
  GString *text;

  if (!FW_IS_TILES_GAME (game))
    return fw_speech_position (game);

  text = g_string_new (NULL);
  add_trace (text, FW_TILES_GAME (game), move->trace);

  return g_string_free (text, FALSE);
}

char *
fw_speech_ending (FwGame *game)
{
  g_autofree char *time = NULL;
  g_autofree char *score = NULL;

  if (!(fw_game_get_status (game) & FW_STATUS_OVER))
    return NULL;

  if (FW_IS_TILES_GAME (game))
    {
      score = fw_labels_number (fw_tiles_game_get_score (FW_TILES_GAME (game)));
      return g_strdup_printf (_ ("Game over. Final score %s."), score);
    }

  time = fw_labels_time (fw_game_get_elapsed (game));

  /* Translators: the time taken, the moves made, and the fewest moves possible. */
  return g_strdup_printf (_ ("Maze solved! Time %s. Moves %u. Shortest %u."), time,
                          fw_game_get_move_count (game),
                          fw_maze_get_shortest (fw_maze_game_get_maze (FW_MAZE_GAME (game))));
}

char *
fw_speech_blocked (FwDirection direction)
{
  /* Translators: %s is the direction in which nothing could move. */
  return g_strdup_printf (_ ("Blocked: %s."), fw_direction_get_label (direction));
}

char *
fw_speech_advice (const FwAdvice *advice)
{
  g_autoptr (GString) list = g_string_new (fw_direction_get_label (advice->best));

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      g_autofree char *share = fw_labels_percent (advice->options[direction].share);

      if (direction != advice->best && advice->options[direction].legal)
        add_item (list, g_strconcat (fw_direction_get_label (direction), " ", share, NULL));
    }

  /* Translators: %s lists directions, the one to take first. */
  return g_strdup_printf (_ ("Hint: %s."), list->str);
}

char *
fw_speech_guide (FwMazeGame *game)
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

      add_item (list, name_leg (heading, length));
    }

  return g_strdup_printf (_ ("Hint: %s."), list->str);
}
