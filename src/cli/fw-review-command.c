/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-cli review: grades the moves of a saved game, explains the worst, and tells how it
 * ended. */

#include "config.h"

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-coach.h"
#include "cli/fw-coach-option.h"
#include "cli/fw-print.h"
#include "cli/fw-meter.h"
#include "core/fw-error.h"
#include "model/coaching/fw-turns.h"
#include "model/store/fw-game-file.h"

static const char *const reason_names[] = {
  [FW_REASON_CERTAIN_LOSS] = "certain-loss",
  [FW_REASON_RISK] = "risk",
  [FW_REASON_NEXT_TILE] = "next-tile",
  [FW_REASON_POSITION] = "position",
  [FW_REASON_SURVIVAL] = "survival",
};

static gboolean
show_progress (double   fraction,
               gpointer user_data)
{
  if (fw_meter_is_due (user_data))
    fw_meter_draw (user_data, _ ("Reviewing: %.0f%%"), 100 * fraction);

  return TRUE;
}

static FwReview *
review_game (FwGame     *game,
             FwCoachKind kind)
{
  const FwSetup *setup = fw_game_get_setup (game);
  g_autoptr (GArray) turns = fw_turns_list (FW_TILES_GAME (game));
  FwCoach coach = fw_coach_option_get_game_coach (kind, setup->rules.size);
  g_auto (FwMeter) progress = { 0 };

  return fw_coach_review (&coach,
                          (const FwTurn *) (gpointer) turns->data, turns->len,
                          fw_tiles_game_get_board (FW_TILES_GAME (game)), &setup->rules,
                          show_progress, &progress);
}

static JsonObject *
describe_verdict (const FwVerdict *verdict)
{
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "played",
                                 (char[]){ fw_direction_to_key (verdict->played), '\0' });
  json_object_set_string_member (object, "best",
                                 (char[]){ fw_direction_to_key (verdict->best), '\0' });
  json_object_set_double_member (object, "loss", verdict->loss);
  json_object_set_string_member (object, "grade", fw_grade_to_string (verdict->grade));
  json_object_set_double_member (object, "health", verdict->health);

  return object;
}

static JsonObject *
describe_reason (const FwReason      *reason,
                 const FwExplanation *explanation)
{
  g_autofree char *sentence = fw_explanation_to_text (explanation);
  JsonObject      *object = json_object_new ();

  json_object_set_int_member (object, "move", reason->turn + 1);
  json_object_set_string_member (object, "reason", reason_names[reason->kind]);
  json_object_set_string_member (object, "theme", fw_move_theme_to_string (explanation->theme));
  json_object_set_string_member (object, "explanation", sentence);
  if (reason->n_moves > 0)
    json_object_set_int_member (object, "within", reason->n_moves);
  if (reason->tile > 0)
    json_object_set_int_member (object, "tile", reason->tile);
  json_object_set_double_member (object, "played_chance", reason->played_chance);
  json_object_set_double_member (object, "best_chance", reason->best_chance);

  return object;
}

static JsonObject *
describe_ending (const FwReview *review)
{
  g_autofree char *story = fw_review_tell_ending (review);
  JsonObject      *object = json_object_new ();

  json_object_set_int_member (object, "move", review->ending.turn + 1);
  json_object_set_string_member (object, "cause", fw_cause_to_string (review->ending.cause));
  json_object_set_string_member (object, "explanation", story);
  if (review->ending.cause == FW_CAUSE_LUCK)
    json_object_set_double_member (object, "odds", review->ending.odds);

  return object;
}

static void
print_json (const FwReview *review)
{
  g_autoptr (JsonObject) object = json_object_new ();
  JsonArray *moves = json_array_sized_new (review->n_verdicts);
  JsonArray *worst = json_array_new ();

  for (guint i = 0; i < review->n_verdicts; i++)
    json_array_add_object_element (moves, describe_verdict (&review->verdicts[i]));

  for (guint i = 0; i < review->n_worst; i++)
    json_array_add_object_element (
        worst,
        describe_reason (&review->worst[i], fw_review_get_explanation (review, &review->worst[i])));

  json_object_set_double_member (object, "accuracy", review->accuracy);
  json_object_set_array_member (object, "moves", moves);
  json_object_set_array_member (object, "worst", worst);
  if (review->is_lost)
    json_object_set_object_member (object, "ending", describe_ending (review));
  fw_print_json (object);
}

/* Moves the cursor of @game, to draw the board before each of the worst moves. */
static void
print_text (const FwReview *review,
            FwGame         *game)
{
  g_autofree char *story = review->is_lost ? fw_review_tell_ending (review) : NULL;
  g_autofree char *luck = fw_luck_to_text (&review->luck);

  g_print (_ ("Accuracy: %.0f%%"), review->accuracy);
  g_print ("\n");

  if (review->luck.n_tiles > 0)
    g_print ("%s\n", luck);
  if (story != NULL)
    g_print ("%s\n", story);
  if (review->focus != FW_MOVE_THEME_OTHER)
    g_print ("%s\n", fw_move_theme_get_advice (review->focus, review->strength));

  for (guint i = 0; i < review->n_worst; i++)
    {
      const FwReason  *reason = &review->worst[i];
      const FwVerdict *verdict = &review->verdicts[reason->turn];
      g_autofree char *sentence =
          fw_explanation_to_text (fw_review_get_explanation (review, &review->worst[i]));
      g_autofree char *figures = fw_reason_to_text (reason);

      g_print ("\n");
      fw_game_seek (game, reason->turn);
      fw_print_game (game);
      /* Translators: each %s is a direction. */
      g_print (_ ("Move %u: %s was played, but %s was better"), reason->turn + 1,
               fw_direction_get_label (verdict->played), fw_direction_get_label (verdict->best));
      g_print ("\n%s\n%s\n", sentence, figures);
    }
}

static FwGame *
load_tiles_game (const char *argument,
                 GError    **error)
{
  g_autoptr (GFile) file = fw_file_new_for_argument (argument, NULL);
  g_autoptr (FwGame) game = fw_game_file_load (file, NULL, error);

  if (game == NULL)
    return NULL;

  if (!FW_IS_TILES_GAME (game))
    fw_fail (error, _ ("only a game of 2048 can be reviewed"));
  else if (fw_review_check_length (fw_game_get_move_count (game), error))
    return g_steal_pointer (&game);

  fw_file_blame (file, error);

  return NULL;
}

int
fw_review_command (char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) copy = g_strdupv (arguments);
  g_auto (GStrv) files = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (FwGame) game = NULL;
  g_autoptr (FwReview) review = NULL;
  g_autofree char   *coach_name = NULL;
  FwCoachKind        coach;
  gboolean           json = FALSE;
  const GOptionEntry entries[] = {
    FW_COACH_OPTION_ENTRY (&coach_name),
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print one JSON object"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, N_ ("FILE") },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, _ ("Find the worst moves of a saved game"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &copy, &error) ||
      !fw_coach_option_parse (coach_name, &coach, &error))
    return fw_report (error, FW_EXIT_USAGE);

  if (files == NULL || files[1] != NULL)
    {
      fw_fail (&error, _ ("give one file to review"));
      return fw_report (error, FW_EXIT_USAGE);
    }

  game = load_tiles_game (files[0], &error);
  if (game == NULL)
    return fw_report (error, FW_EXIT_FAILED);

  review = review_game (game, coach);
  if (json)
    print_json (review);
  else
    print_text (review, game);

  return EXIT_SUCCESS;
}
