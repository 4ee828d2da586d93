/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/endgames/fw-attempt.h"
#include "coach/puzzles/fw-goal-search.h"
#include "coach/advice/fw-review.h"
#include "model/game/fw-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* A position from one of the player's reviews or endgames. It is a plain value. */
typedef struct
{
  FwBoard     board;
  FwRules     rules;
  FwCorner    corner;
  FwCoachKind coach;
  FwDirection played;
  FwDirection best;
  guint       right;   /* a bit for each direction that the coach accepts */
  FwChances   chances; /* the coach's: see fw_opinion_get_legend() */

  /* As in FwEndgame if it is from one, and then the chances are exact. Otherwise 0. */
  guint rank;
  guint held;
} FwMistake;

typedef struct
{
  guint n_due;
  guint n_waiting; /* those that come back later */
  guint n_solved;
  guint next_day; /* on which the first of those waiting does */
} FwMistakeCounts;

/* What is kept of a review. */
typedef struct
{
  guint64 date;     /* of the game, in seconds since 1970 */
  double  accuracy; /* from 0 to 100 */
  guint   n_faults[FW_N_MOVE_THEMES];
} FwReviewed;

/* The FwMistake of each move that @review names in @game, and for which a reason can be told. The
 * caller owns the array. */
GArray *fw_mistakes_list (FwGame         *game,
                          const FwReview *review);

/* Adds those of them that are new, whoever played the game. */
void fw_mistakes_add (FwDatabase     *database,
                      FwGame         *game,
                      const FwReview *review);

/* The same, and keeps the figures of @review in place of any earlier ones of @game. Returns FALSE,
 * and does nothing, unless @game is the player's own. */
gboolean fw_mistakes_add_review (FwDatabase     *database,
                                 FwGame         *game,
                                 const FwReview *review);

/* Adds the move that was played in @turn of @endgame, if it is new. */
void fw_mistakes_add_turn (FwDatabase          *database,
                           const FwEndgame     *endgame,
                           FwCorner             corner,
                           const FwAttemptTurn *turn);

/* An array of FwReviewed, the oldest first, which the caller owns. */
GArray *fw_mistakes_list_reviews (FwDatabase *database);

FwMistakeCounts fw_mistakes_count (FwDatabase *database,
                                   guint       today);

/* Finds the mistake that has been due the longest. Returns FALSE if none is due. */
gboolean fw_mistakes_pick (FwDatabase *database,
                           guint       today,
                           FwMistake  *mistake);

/* Notes an answer, and returns in how many days @mistake comes back: 0 if it is solved for good. */
guint fw_mistakes_answer (FwDatabase      *database,
                          const FwMistake *mistake,
                          guint            today,
                          gboolean         is_right);

G_END_DECLS
