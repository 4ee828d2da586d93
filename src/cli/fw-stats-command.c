/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "cli/fw-print.h"
#include "core/fw-error.h"
#include "model/history/fw-daily.h"
#include "model/history/fw-scores.h"
#include "model/history/fw-statistics.h"
#include "model/store/fw-index.h"
#include "program/fw-paths.h"

/* The statistics of one kind and size, under every rule that the options leave open. */
typedef struct
{
  FwStatistics sum;
  gboolean     has_best;
  guint64      best;
  guint        daily_streak;
} Figures;

static gboolean
is_asked_for (const FwOptions *options,
              const FwRules   *rules)
{
  const FwRules *wanted = &options->setup.rules;

  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    {
      if (options->rules[rule] != NULL &&
          !g_str_equal (fw_rules_get_value (rules, rule), fw_rules_get_value (wanted, rule)))
        return FALSE;
    }

  return rules->kind == wanted->kind && fw_size_equal (rules->size, wanted->size);
}

static void
add_statistics (Figures            *figures,
                const FwStatistics *part,
                FwScores           *scores)
{
  FwStatistics *sum = &figures->sum;
  FwBest        which = part->rules.kind == FW_KIND_MAZE ? FW_BEST_TIME : FW_BEST_SCORE;
  guint64       best;

  sum->n_played += part->n_played;
  sum->n_known += part->n_known;
  sum->n_won += part->n_won;
  sum->n_unfinished += part->n_unfinished;
  sum->highest_rank = MAX (sum->highest_rank, part->highest_rank);
  for (guint rank = 0; rank < FW_N_RANKS; rank++)
    sum->n_reached[rank] += part->n_reached[rank];

  /* The times and paces of different styles do not compare. */
  if (part->rules.style == sum->rules.style && fw_scores_look_up_best (scores, &part->rules, &best) &&
      (!figures->has_best || fw_best_is_better (which, best, figures->best)))
    {
      figures->has_best = TRUE;
      figures->best = best;
    }
}

static Figures
collect (const FwOptions *options,
         FwStore         *store,
         GSettings       *settings,
         GArray          *summaries)
{
  g_autoptr (FwScores) scores = fw_scores_new (store, settings);
  g_autoptr (GDateTime) today = g_date_time_new_now_local ();
  g_autoptr (GArray) all = fw_statistics_collect (summaries);
  g_autoptr (GArray) days = fw_daily_list (fw_store_get_database (store), options->setup.rules.kind);
  Figures figures = { { options->setup.rules }, .daily_streak = fw_daily_count_streak (days, today) };
  guint   n_unreadable = fw_store_get_n_unreadable (store);

  /* A record outlasts its game. */
  add_statistics (&figures, &(FwStatistics){ options->setup.rules }, scores);

  for (guint i = 0; i < all->len; i++)
    {
      const FwStatistics *part = &g_array_index (all, FwStatistics, i);

      if (is_asked_for (options, &part->rules))
        add_statistics (&figures, part, scores);
    }

  if (n_unreadable > 0)
    g_printerr (ngettext ("%s: %u game could not be read\n", "%s: %u games could not be read\n",
                          n_unreadable),
                g_get_prgname (), n_unreadable);

  return figures;
}

static void
print_json (const Figures *figures)
{
  const FwStatistics *sum = &figures->sum;
  g_autoptr (JsonObject) object = json_object_new ();
  g_autofree char *size = fw_size_to_string (sum->rules.size);
  JsonObject      *reached = json_object_new ();

  for (guint rank = 1; rank < FW_N_RANKS && sum->n_reached[rank] > 0; rank++)
    {
      g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (rank));

      json_object_set_double_member (reached, tile, (double) sum->n_reached[rank] / sum->n_known);
    }

  json_object_set_string_member (object, "game", fw_kind_to_string (sum->rules.kind));
  json_object_set_string_member (object, "size", size);
  json_object_set_int_member (object, "played", sum->n_played);
  json_object_set_int_member (object, "won", sum->n_won);
  json_object_set_int_member (object, "unfinished", sum->n_unfinished);
  json_object_set_int_member (object, "best", figures->best);
  json_object_set_int_member (object, "highest_tile", fw_rank_to_value (sum->highest_rank));
  json_object_set_object_member (object, "reached", reached);
  json_object_set_int_member (object, "daily_streak", figures->daily_streak);
  fw_print_json (object);
}

static void
print_text (const Figures *figures)
{
  const FwStatistics *sum = &figures->sum;

  g_print (_ ("Played: %u\nWon: %u\n"), sum->n_played, sum->n_won);
  if (sum->n_unfinished > 0)
    g_print (_ ("%s: %u\n"), _ ("Unfinished"), sum->n_unfinished);

  if (figures->has_best && fw_rules_go_by_par (&sum->rules))
    g_print (_ ("Best: %.2f s for each move of the shortest way\n"), figures->best / 1000.0);
  else if (figures->has_best && sum->rules.kind == FW_KIND_MAZE)
    g_print (_ ("Best time: %.1f s\n"), figures->best / 1000.0);
  else if (figures->has_best)
    g_print (_ ("Best score: %.0f\n"), (double) figures->best);

  for (guint rank = MIN (FW_FIRST_MILESTONE_RANK, sum->highest_rank);
       rank > 0 && rank <= sum->highest_rank && sum->n_known > 0; rank++)
    /* Translators: a tile, and the number of games that had it out of all. */
    g_print (_ ("Reached %.0f: %u of %u\n"), (double) fw_rank_to_value (rank), sum->n_reached[rank],
             sum->n_known);

  g_print (_ ("Daily Games in a row: %u\n"), figures->daily_streak);
}

int
fw_stats_command (char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (FwOptions) options = { 0 };
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (FwStore) store = NULL;
  g_autoptr (GArray) summaries = NULL;
  g_autoptr (GError) error = NULL;
  gboolean           json = FALSE;
  const GOptionEntry entries[] = {
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    G_OPTION_ENTRY_NULL
  };
  Figures figures;

  g_option_context_set_summary (context, _ ("Print the statistics of your past games"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!fw_options_parse (&options, context, arguments, &error))
    return fw_report (error, FW_EXIT_USAGE);

  if (options.file != NULL || fw_options_begin_game (&options))
    {
      fw_fail (&error,
               _ ("statistics are of a game, a size and rules, and take no file or new game"));
      return fw_report (error, FW_EXIT_USAGE);
    }

  settings = fw_paths_open_settings (&error);
  store = settings != NULL ? fw_command_open_store (TRUE, &error) : NULL;
  summaries = store != NULL ? fw_index_list (fw_store_get_uri (store), 0, NULL, &error) : NULL;
  if (summaries == NULL)
    return fw_report (error, FW_EXIT_FAILED);

  figures = collect (&options, store, settings, summaries);
  if (json)
    print_json (&figures);
  else
    print_text (&figures);

  return EXIT_SUCCESS;
}
