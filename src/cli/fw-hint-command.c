/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-cli hint: prints the best move in a position, and for 2048 the figures and the reason. */

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-coach.h"
#include "cli/fw-coach-option.h"
#include "cli/fw-position.h"
#include "cli/fw-print.h"
#include "coach/engine/fw-engine.h"
#include "coach/exact/fw-risk.h"
#include "model/coaching/fw-coaching.h"
#include "model/coaching/fw-weights.h"
#include "model/game/fw-maze-game.h"

/* The moves that the risks in the corner coach's hint cover, as in the engine's. */
#define RISK_HORIZON 5

/* The corner coach's opinion in the shape of the engine's advice: a move's value is its chance. */
static FwAdvice
restate (const FwOpinion *opinion,
         const FwBoard   *board,
         const FwRules   *rules)
{
  FwAdvice advice = { .best = opinion->best, .horizon = RISK_HORIZON };

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (opinion->moves[direction].legal)
      advice.options[direction] = (FwMoveValue){
        .legal = TRUE,
        .value = opinion->moves[direction].chance,
        .share = 1 - opinion->moves[direction].loss,
        .risk = fw_risk_of_move (board, direction, rules, RISK_HORIZON),
      };

  return advice;
}

static gboolean
advise (FwTilesGame *game,
        FwCoachKind  kind,
        FwOpinion   *opinion,
        FwAdvice    *advice)
{
  const FwBoard *board = fw_tiles_game_get_board (game);
  const FwRules *rules = &fw_game_get_setup (FW_GAME (game))->rules;
  g_autoptr (GError) error = NULL;
  FwCoach  coach = fw_coaching_get_coach ((FwCoaching){ kind }, board, &error);
  FwCorner corner = fw_coaching_find_corner (game);
  g_autoptr (FwEngine) engine = NULL;
  gboolean found;

  fw_weights_tell (error);
  if (fw_coach_get_kind (&coach) == FW_COACH_CORNER)
    {
      found = fw_coach_judge (&coach, board, rules, &corner, opinion);
      *advice = restate (opinion, board, rules);
      return found;
    }

  engine = fw_engine_new (coach.engine_data);
  found = fw_engine_advise (engine, board, rules, FW_EFFORT_DEEP, advice);
  if (found)
    fw_opinion_from_advice (opinion, advice, board, rules, corner);

  return found;
}

static void
describe_options (JsonObject     *object,
                  const FwAdvice *advice)
{
  JsonObject *values = json_object_new ();
  JsonObject *shares = json_object_new ();
  JsonObject *risks = json_object_new ();

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (advice->options[direction].legal)
      {
        const char key[] = { fw_direction_to_key (direction), '\0' };

        json_object_set_double_member (values, key, advice->options[direction].value);
        json_object_set_double_member (shares, key, advice->options[direction].share);
        json_object_set_double_member (risks, key, advice->options[direction].risk);
      }

  json_object_set_object_member (object, "values", values);
  json_object_set_object_member (object, "shares", shares);
  json_object_set_object_member (object, "risks", risks);
  json_object_set_int_member (object, "horizon", advice->horizon);
}

static void
print_options (const FwOpinion *opinion,
               const FwAdvice  *advice)
{
  if (opinion->coach == FW_COACH_CORNER)
    g_print ("%s\n", fw_opinion_get_legend (opinion));

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwMoveValue *option = &advice->options[direction];

      if (!option->legal)
        continue;

      g_print ("%5.0f%%  %s", 100 * opinion->moves[direction].chance,
               fw_direction_get_label (direction));
      if (option->risk >= 0.005)
        {
          g_print ("  ");
          g_print (ngettext ("(risk of losing within %u move: %.0f%%)",
                             "(risk of losing within %u moves: %.0f%%)", advice->horizon),
                   advice->horizon, 100 * option->risk);
        }
      g_print ("\n");
    }
}

static void
describe_opinion (JsonObject      *object,
                  const FwOpinion *opinion)
{
  const FwExplanation *explanation = &opinion->moves[opinion->best].explanation;
  g_autofree char     *sentence = fw_explanation_to_text (explanation);

  json_object_set_string_member (object, "theme", fw_move_theme_to_string (explanation->theme));
  json_object_set_string_member (object, "explanation", sentence);
}

static void
print_opinion (const FwOpinion *opinion,
               const FwAdvice  *advice)
{
  g_autofree char *sentence = fw_explanation_to_text (&opinion->moves[opinion->best].explanation);

  print_options (opinion, advice);
  g_print ("%s\n", sentence);
}

static int
report_hint (FwGame     *game,
             FwCoachKind coach,
             gboolean    json)
{
  g_autoptr (JsonObject) object = json_object_new ();
  gboolean  is_tiles = FW_IS_TILES_GAME (game);
  FwOpinion opinion = { 0 };
  FwAdvice  advice = { 0 };
  gboolean  found = is_tiles ? advise (FW_TILES_GAME (game), coach, &opinion, &advice)
                             : fw_maze_game_find_best_move (FW_MAZE_GAME (game), &advice.best);

  if (json)
    {
      json_object_set_string_member (
          object, "best", found ? (char[]){ fw_direction_to_key (advice.best), '\0' } : NULL);
      if (is_tiles)
        describe_options (object, &advice);
      if (is_tiles && found)
        describe_opinion (object, &opinion);
      fw_print_json (object);
      return EXIT_SUCCESS;
    }

  fw_print_game (game);
  if (found)
    {
      g_print (_ ("Best move: %s"), fw_direction_get_label (advice.best));
      g_print ("\n");
    }
  if (is_tiles && found)
    print_opinion (&opinion, &advice);

  return EXIT_SUCCESS;
}

int
fw_hint_command (char **arguments)
{
  return fw_position_command_for_coach (arguments, _ ("Print the best move in a position"),
                                        report_hint);
}
