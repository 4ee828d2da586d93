/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-print.h"
#include "model/fw-today.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-mistakes.h"
#include "model/learn/fw-puzzle-progress.h"
#include "model/maze/fw-journey.h"

static void
print_progress (FwDatabase *database,
                gboolean    json)
{
  g_autoptr (JsonObject) object = json_object_new ();
  FwJourney       journey = fw_journey_load (database);
  FwMistakeCounts mistakes = fw_mistakes_count (database, fw_today_get_number ());
  guint           n_puzzles;
  const struct
  {
    const char *key;
    const char *line;
    guint       value;
  } figures[] = {
    { "streak", _ ("Days in a row"), fw_streak_count (database, fw_today_get_number ()) },
    { "stars", _ ("Stars"), fw_journey_count_stars (&journey) },
    { "lessons", _ ("Lessons finished"), fw_lesson_progress_count_finished (database) },
    { "puzzle_rating", _ ("Puzzle rating"), fw_puzzle_progress_get_rating (database) },
    { "puzzles_solved", _ ("Puzzles solved without a miss"),
      fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_ANY, &n_puzzles) },
    { "mistakes", _ ("Mistakes still to learn"), mistakes.n_due + mistakes.n_waiting },
  };

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      if (json)
        json_object_set_int_member (object, figures[i].key, figures[i].value);
      else
        /* Translators: the name of a figure, and the figure. */
        g_print (_ ("%s: %u\n"), figures[i].line, figures[i].value);
    }

  if (json)
    fw_print_json (object);
}

int
fw_progress_command (char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (FwStore) store = NULL;
  g_autoptr (GError) error = NULL;
  gboolean           json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, _ ("Print the streak, the stars and what has been learned"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!fw_command_parse_options (context, arguments, &error))
    return fw_report (error, FW_EXIT_USAGE);

  store = fw_command_open_store (TRUE, &error);
  if (store == NULL)
    return fw_report (error, FW_EXIT_FAILED);

  print_progress (fw_store_get_database (store), json);

  return EXIT_SUCCESS;
}
