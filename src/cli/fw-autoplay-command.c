/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-cli autoplay: reads the options, has fw-series.c play the games, and prints their
 * figures. */

#include "config.h"

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-coach-option.h"
#include "cli/fw-print.h"
#include "cli/fw-series.h"
#include "core/fw-error.h"
#include "core/fw-text.h"

#define MAX_GAMES 1000000
#define MAX_THREADS 256

/* As typed; NULL where not given. */
typedef struct
{
  char    *coach;
  char    *games;
  char    *level;
  char    *threads;
  char    *until;
  char    *save;
  gboolean json;
} Arguments;

static const char *const level_names[] = {
  [FW_EFFORT_QUICK] = "quick",
  [FW_EFFORT_NORMAL] = "normal",
  [FW_EFFORT_DEEP] = "deep",
};

static void
clear_arguments (Arguments *given)
{
  g_free (given->coach);
  g_free (given->games);
  g_free (given->level);
  g_free (given->threads);
  g_free (given->until);
  g_free (given->save);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arguments, clear_arguments)

static gboolean
read_count (const char *option,
            const char *text,
            guint       max,
            guint      *count,
            GError    **error)
{
  guint64 number;

  if (text == NULL)
    return TRUE;

  if (!fw_text_parse_number (text, max, &number, NULL) || number == 0)
    return fw_fail (error, _ ("%s: give a whole number from 1 to %u"), option, max);

  *count = number;

  return TRUE;
}

static gboolean
read_level (const char *text,
            FwEffort   *level,
            GError    **error)
{
  if (text == NULL)
    return TRUE;

  for (*level = 0; *level < G_N_ELEMENTS (level_names); (*level)++)
    if (g_str_equal (text, level_names[*level]))
      return TRUE;

  return fw_fail (error, _ ("--level: use quick, normal or deep"));
}

static gboolean
read_series (const FwOptions *options,
             const Arguments *given,
             FwSeries        *series,
             GError         **error)
{
  guint8 until = 0;

  if (options->file != NULL || options->setup.rules.kind != FW_KIND_TILES)
    return fw_fail (error, _ ("autoplay plays new games of 2048: it takes no file and no maze"));

  if (given->until != NULL && !fw_rank_parse (given->until, &until, error))
    {
      g_prefix_error (error, "--until: ");
      return FALSE;
    }

  *series = (FwSeries){ options->setup, 1, g_get_num_processors (), FW_EFFORT_NORMAL,
                        fw_rank_to_value (until) };

  return read_count ("--games", given->games, MAX_GAMES, &series->n_games, error) &&
         read_count ("--threads", given->threads, MAX_THREADS, &series->n_threads, error) &&
         read_level (given->level, &series->level, error);
}

static double
get_cpu_ms_per_move (const FwResults *results)
{
  return results->n_moves > 0 ? results->cpu_ms / results->n_moves : 0;
}

static void
print_json (const FwSeries  *series,
            const FwResults *results)
{
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, series->setup.seed);
  JsonObject      *reached = json_object_new ();

  for (guint rank = 1; rank < FW_N_RANKS && results->reached[rank] > 0; rank++)
    {
      g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (rank));

      json_object_set_double_member (reached, tile,
                                     (double) results->reached[rank] / results->n_games);
    }

  json_object_set_int_member (object, "games", results->n_games);
  json_object_set_string_member (object, "seed", seed);
  json_object_set_int_member (object, "moves", results->n_moves);
  json_object_set_double_member (object, "mean_score", results->mean_score);
  json_object_set_double_member (object, "standard_error", results->standard_error);
  json_object_set_object_member (object, "reached", reached);
  json_object_set_double_member (object, "cpu_ms_per_move", get_cpu_ms_per_move (results));
  fw_print_json (object);
}

static void
print_text (const FwResults *results)
{
  fw_print_game (results->best_game);

  if (results->n_games > 1)
    {
      g_print (ngettext ("Mean score of %u game: %.0f ± %.0f",
                         "Mean score of %u games: %.0f ± %.0f", results->n_games),
               results->n_games, results->mean_score, results->standard_error);
      g_print ("\n");

      /* From the largest tile that every game reached. */
      for (guint rank = 1; rank < FW_N_RANKS && results->reached[rank] > 0; rank++)
        if (rank + 1 == FW_N_RANKS || results->reached[rank + 1] < results->n_games)
          g_print ("%8" G_GUINT64_FORMAT " %6.1f%%\n", fw_rank_to_value (rank),
                   100.0 * results->reached[rank] / results->n_games);
    }

  g_print (_ ("Processor time for a move: %.3f ms"), get_cpu_ms_per_move (results));
  g_print ("\n");
}

static gboolean
save_game (FwGame     *game,
           const char *argument,
           GError    **error)
{
  g_autoptr (FwGame) marked = fw_game_copy_as (game, FW_ORIGIN_AUTOPLAY);

  return fw_command_save (marked, argument, error);
}

int
fw_autoplay_command (char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (FwOptions) options = { 0 };
  g_auto (Arguments) given = { 0 };
  g_auto (FwResults) results = { 0 };
  g_autoptr (GError) error = NULL;
  FwSeries           series = { 0 };
  FwCoachKind        kind;
  FwCoach            coach;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &given.games,
      N_ ("Play this many games, each with the next seed"), "N" },
    FW_COACH_OPTION_ENTRY (&given.coach),
    { "level", 0, 0, G_OPTION_ARG_STRING, &given.level, N_ ("How hard the coach thinks"),
      "quick|normal|deep" },
    { "until", 0, 0, G_OPTION_ARG_STRING, &given.until, N_ ("Stop each game at this tile"), "N" },
    { "threads", 0, 0, G_OPTION_ARG_STRING, &given.threads, N_ ("Play this many games at once"),
      "N" },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &given.save, N_ ("Write the best game to a file"),
      N_ ("FILE") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &given.json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, _ ("Let the coach play"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!fw_options_parse (&options, context, arguments, &error) ||
      !read_series (&options, &given, &series, &error) ||
      !fw_coach_option_parse (given.coach, &kind, &error))
    return fw_report (error, FW_EXIT_USAGE);

  coach = fw_coach_option_get_game_coach (kind, series.setup.rules.size);
  fw_series_play (&series, &coach, &results);

  /* The figures may have taken hours, so they are printed even if this fails. */
  if (given.save != NULL)
    save_game (results.best_game, given.save, &error);

  if (given.json)
    print_json (&series, &results);
  else
    print_text (&results);

  return error != NULL ? fw_report (error, FW_EXIT_FAILED) : EXIT_SUCCESS;
}
