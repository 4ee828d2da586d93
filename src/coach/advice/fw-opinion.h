/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"
#include "coach/advice/fw-corner.h"
#include "coach/advice/fw-explanation.h"
#include "coach/advice/fw-strength.h"

G_BEGIN_DECLS

/* The corner coach's chances are of lasting this many more moves. */
#define FW_OPINION_HORIZON 200

/* Which coach judges. The values are those of the `coach` setting. */
typedef enum
{
  FW_COACH_ENGINE, /* by what the strongest play could still achieve */
  FW_COACH_CORNER, /* by the chances of a person of the player's strength, who keeps a corner */
} FwCoachKind;

/* The corner coach gives the last two only once playing on has confirmed them. */
typedef enum
{
  FW_GRADE_BEST,
  FW_GRADE_GOOD, /* not the coach's choice, but not shown to be worse */
  FW_GRADE_INACCURACY,
  FW_GRADE_MISTAKE,
  FW_GRADE_BLUNDER,
} FwGrade;

#define FW_N_GRADES 5

/* What a coach thinks of one direction. All is 0 where it is not legal. */
typedef struct
{
  gboolean      legal;
  double        chance; /* from 0 to 1; fw_opinion_get_legend() says what of */
  double        loss;   /* the share of the best move's prospects that it gives away, from 0 to 1 */
  FwGrade       grade;
  gboolean      is_good;     /* it is the best, or about as good */
  FwExplanation explanation; /* for the best move, and against any other */
} FwMoveOpinion;

/* What a coach thinks of a position. It is a plain value. */
typedef struct
{
  FwCoachKind   coach; /* the one that judged */
  FwCorner      corner;
  FwDirection   best;
  FwStrength    strength;               /* that the corner coach judged for */
  FwMoveOpinion moves[FW_N_DIRECTIONS]; /* by direction */
} FwOpinion;

/* The engine's opinion of @board. Returns FALSE, and leaves @opinion alone, if no move is left. */
gboolean fw_opinion_ask_engine (FwOpinion     *opinion,
                                FwEngineData  *engine_data,
                                const FwBoard *board,
                                const FwRules *rules,
                                FwCorner       corner);

/* The same from the engine's @advice, for a caller that needs that too. */
void fw_opinion_from_advice (FwOpinion      *opinion,
                             const FwAdvice *advice,
                             const FwBoard  *board,
                             const FwRules  *rules,
                             FwCorner        corner);

/* A quick test that needs no data: if it fails, the engine does not call @move a blunder. */
gboolean fw_opinion_engine_may_object (const FwBoard *board,
                                       const FwRules *rules,
                                       FwDirection    move);

/* Gives the moves of @opinion their explanations, once all else is filled in. */
void fw_opinion_explain (FwOpinion     *opinion,
                         const FwBoard *board,
                         const FwRules *rules);

/* Whether there is a choice, and it hardly matters which move is made. */
gboolean fw_opinion_is_indifferent (const FwOpinion *opinion);

/* What the chances mean: a caption in the player's language. */
const char *fw_opinion_get_legend (const FwOpinion *opinion);

/* "best", "good", "inaccuracy", "mistake" or "blunder": for scripts, never translated. */
const char *fw_grade_to_string (FwGrade grade);

G_END_DECLS
