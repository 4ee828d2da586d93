/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-cli puzzles: lists the puzzles that come with the program. */

#include "config.h"

#include <glib/gi18n.h>

#include "cli/fw-command.h"
#include "cli/fw-print.h"
#include "model/learn/fw-puzzle-set.h"
#include "program/fw-report.h"

static JsonArray *
describe_board (const FwBoard *board)
{
  JsonArray *rows = json_array_new ();

  for (guint row = 0; row < board->size.rows; row++)
    {
      JsonArray *values = json_array_new ();

      for (guint col = 0; col < board->size.cols; col++)
        json_array_add_int_element (values,
                                    fw_rank_to_value (board->ranks[row * board->size.cols + col]));

      json_array_add_array_element (rows, values);
    }

  return rows;
}

static JsonArray *
describe_cell (guint cell)
{
  JsonArray *place = json_array_new ();

  json_array_add_int_element (place, cell / FW_GOAL_SIDE);
  json_array_add_int_element (place, cell % FW_GOAL_SIDE);

  return place;
}

static JsonObject *
describe_puzzle (const FwPuzzle *puzzle)
{
  JsonObject *object = json_object_new ();
  JsonObject *chances = json_object_new ();

  json_object_set_string_member (object, "id", puzzle->id);
  json_object_set_string_member (object, "theme", fw_puzzle_theme_to_string (puzzle->theme));
  json_object_set_int_member (object, "rating", puzzle->rating);
  json_object_set_array_member (object, "board", describe_board (&puzzle->board));
  json_object_set_string_member (object, "goal", fw_goal_kind_to_string (puzzle->goal.kind));
  json_object_set_int_member (object, "moves", puzzle->goal.n_moves);
  if (!fw_puzzle_has_choice (puzzle))
    json_object_set_boolean_member (object, "retired", TRUE);

  if (puzzle->goal.kind == FW_GOAL_MAKE || puzzle->goal.kind == FW_GOAL_GROW)
    json_object_set_int_member (object, "tile", fw_rank_to_value (puzzle->goal.rank));
  if (fw_goal_has_corner (&puzzle->goal))
    json_object_set_array_member (object, "corner", describe_cell (puzzle->goal.corner));
  if (fw_goal_has_cell (&puzzle->goal))
    json_object_set_array_member (object, "cell", describe_cell (puzzle->goal.cell));

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (puzzle->chances.of[direction] != FW_NO_MOVE)
      json_object_set_double_member (chances, (char[]){ fw_direction_to_key (direction), '\0' },
                                     puzzle->chances.of[direction]);

  json_object_set_object_member (object, "chances", chances);

  return object;
}

static void
print_json (const FwPuzzle *puzzles,
            guint           n_puzzles)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < n_puzzles; i++)
    json_array_add_object_element (list, describe_puzzle (&puzzles[i]));

  json_object_set_array_member (object, "puzzles", list);
  fw_print_json (object);
}

/* The answers are left out, so that the list spoils nothing. */
static void
print_text (const FwPuzzle *puzzles,
            guint           n_puzzles)
{
  for (const FwPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++)
    {
      g_autofree char *board = fw_board_to_string (&puzzle->board);
      g_autofree char *goal = fw_goal_to_text (&puzzle->goal, &puzzle->board);

      g_print ("%s  %4u  %-8s  %-52s  %s\n", puzzle->id, puzzle->rating,
               fw_puzzle_theme_to_string (puzzle->theme), board, goal);
    }
}

int
fw_puzzles_command (char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  gboolean json = FALSE;
  gboolean all = FALSE;
  g_autoptr (GArray) listed = g_array_new (FALSE, FALSE, sizeof (FwPuzzle));
  const FwPuzzle    *puzzles;
  guint              n_puzzles;
  const GOptionEntry entries[] = {
    { "all", 0, 0, G_OPTION_ARG_NONE, &all, N_ ("Also list the puzzles with the goals “lock” and “grow”"), NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, _ ("List the puzzles"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!fw_command_parse_options (context, arguments, &error))
    return fw_report (error, FW_EXIT_USAGE);

  puzzles = fw_puzzle_set_get (&n_puzzles);

  /* A script that knows only the first three goals must not meet another unasked. */
  for (guint i = 0; i < n_puzzles; i++)
    if (all || puzzles[i].goal.kind <= FW_GOAL_CORNER)
      g_array_append_val (listed, puzzles[i]);

  (json ? print_json : print_text) (&g_array_index (listed, FwPuzzle, 0), listed->len);

  return EXIT_SUCCESS;
}
