/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The one form in which either coach tells what it thinks of a position, with its reasons. */

#include "coach/advice/fw-opinion.h"

#include <glib/gi18n.h>

#include "coach/exact/fw-risk.h"
#include "coach/advice/fw-contrast.h"

/* The share of the chance of getting through the engine's horizon that a blunder gives away. */
#define BLUNDER_RISK 0.15
#define ENGINE_HORIZON 5

/* Moves whose chances are this near are all alike to a player. */
#define SLIGHT_CHANCE 0.03

/* The engine's search is too harsh on an untidy board to call a move a blunder by itself: that
 * takes a real risk of losing. */
static FwGrade
grade_option (const FwMoveValue *option,
              const FwMoveValue *best)
{
  if (1 - option->risk < (1 - BLUNDER_RISK) * (1 - best->risk) ||
      (option->risk == 1 && option->share == 0))
    return FW_GRADE_BLUNDER;
  if (option->share < 0.3)
    return FW_GRADE_MISTAKE;

  return option->share < 0.8 ? FW_GRADE_INACCURACY : FW_GRADE_GOOD;
}

void
fw_opinion_from_advice (FwOpinion      *opinion,
                        const FwAdvice *advice,
                        const FwBoard  *board,
                        const FwRules  *rules,
                        FwCorner        corner)
{
  g_return_if_fail (opinion != NULL && advice != NULL);

  *opinion = (FwOpinion){ FW_COACH_ENGINE, corner, advice->best };

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwMoveValue *option = &advice->options[direction];
      const FwMoveValue *best = &advice->options[advice->best];
      FwGrade            grade = option == best ? FW_GRADE_BEST : grade_option (option, best);

      if (option->legal)
        opinion->moves[direction] = (FwMoveOpinion){
          .legal = TRUE,
          .chance = option->share,
          .loss = best->value > 0 ? CLAMP (1 - option->value / best->value, 0, 1) : 0,
          .grade = grade,
          .is_good = grade <= FW_GRADE_GOOD,
        };
    }

  fw_opinion_explain (opinion, board, rules);
}

gboolean
fw_opinion_ask_engine (FwOpinion     *opinion,
                       FwEngineData  *engine_data,
                       const FwBoard *board,
                       const FwRules *rules,
                       FwCorner       corner)
{
  g_autoptr (FwEngine) coach = fw_engine_new (engine_data);
  FwAdvice advice;

  if (!fw_engine_advise (coach, board, rules, FW_EFFORT_DEEP, &advice))
    return FALSE;

  fw_opinion_from_advice (opinion, &advice, board, rules, corner);

  return TRUE;
}

gboolean
fw_opinion_engine_may_object (const FwBoard *board,
                              const FwRules *rules,
                              FwDirection    move)
{
  return fw_risk_of_move (board, move, rules, ENGINE_HORIZON) > BLUNDER_RISK;
}

void
fw_opinion_explain (FwOpinion     *opinion,
                    const FwBoard *board,
                    const FwRules *rules)
{
  FwDirection    ranking[FW_N_DIRECTIONS] = { opinion->best };
  FwMoveOpinion *moves = opinion->moves;
  guint          n_moves = 1;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      guint place = n_moves;

      if (!moves[direction].legal || direction == opinion->best)
        continue;

      for (n_moves++; place > 1 && moves[ranking[place - 1]].loss > moves[direction].loss; place--)
        ranking[place] = ranking[place - 1];

      ranking[place] = direction;
      moves[direction].explanation =
          fw_contrast_against (board, rules, opinion->corner, direction, opinion->best);
    }

  moves[opinion->best].explanation =
      fw_contrast_for (board, rules, opinion->corner, ranking, n_moves);
  if (moves[opinion->best].explanation.remark == FW_REMARK_STRONGEST &&
      fw_opinion_is_indifferent (opinion))
    moves[opinion->best].explanation.remark = FW_REMARK_ANY_MOVE;
}

gboolean
fw_opinion_is_indifferent (const FwOpinion *opinion)
{
  guint n_legal = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwMoveOpinion *move = &opinion->moves[direction];

      if (move->legal &&
          (!move->is_good || move->chance < opinion->moves[opinion->best].chance - SLIGHT_CHANCE))
        return FALSE;

      n_legal += move->legal;
    }

  return n_legal > 1;
}

const char *
fw_opinion_get_legend (const FwOpinion *opinion)
{
  g_return_val_if_fail (opinion != NULL, NULL);

  return opinion->coach == FW_COACH_CORNER ? _ ("A corner player’s chance of lasting 200 more moves")
                                           : _ ("How each move compares with the engine’s best");
}

const char *
fw_grade_to_string (FwGrade grade)
{
  static const char *const names[] = { "best", "good", "inaccuracy", "mistake", "blunder" };

  g_return_val_if_fail (grade < G_N_ELEMENTS (names), NULL);

  return names[grade];
}
