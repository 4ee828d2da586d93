/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-consequence.h"
#include "coach/advice/fw-ending.h"
#include "coach/advice/fw-luck.h"
#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

#define FW_REVIEW_MAX_WORST 3

/* How many moves are played out to show where a move leads. */
#define FW_REVIEW_LINE_LENGTH 6

/* Longer games would take too long, and too much memory. */
#define FW_REVIEW_MAX_TURNS 100000

/* One move of a game. There is no seed here, so the review cannot judge by hindsight. */
typedef struct
{
  FwBoard     board; /* before the move */
  FwDirection played;
} FwTurn;

typedef struct
{
  FwDirection played;
  FwDirection best;
  FwGrade     grade;
  float       loss;   /* the share of the game's prospects that the move gave away, from 0 to 1 */
  float       health; /* before the move, for a graph: near 0 when lost, near 1 when safe */
  FwCorner    corner; /* the one that the player kept at the time */
} FwVerdict;

typedef enum
{
  FW_REASON_CERTAIN_LOSS, /* as a risk, where that of the move played is exactly 1 */
  FW_REASON_RISK,         /* the chances are of losing within @n_moves */
  FW_REASON_NEXT_TILE,    /* the chances are of reaching @tile */
  FW_REASON_POSITION,     /* the chances are of staying in the game in the long run */
  FW_REASON_SURVIVAL,     /* the chances are this player's, of lasting @n_moves */
} FwReasonKind;

/* A named mistake, and why it mattered. Counts of moves include the move itself. */
typedef struct
{
  guint        turn; /* from 0 */
  FwReasonKind kind;
  guint        n_moves;
  guint64      tile;
  double       played_chance; /* from 0 to 1, after the move played */
  double       best_chance;   /* and after the better one */

  FwConsequence consequence; /* with FW_REASON_SURVIVAL */

  /* Of the position, in agreement with the verdict. The explanation of the move played has the
   * mistake's theme, sentence and tiles. */
  FwOpinion opinion;

  /* How the coach would go on from there, with new tiles of its own. The board after the last move
   * follows in @line. */
  FwTurn line[FW_REVIEW_LINE_LENGTH + 1];
  guint  line_length;
} FwReason;

typedef struct
{
  FwCoachKind coach;    /* the one that judged */
  FwStrength  strength; /* that it took the player to have */
  double      accuracy; /* from 0 to 100, which is the best move every time */
  FwLuck      luck;     /* counted by the corner coach alone */
  FwVerdict  *verdicts;
  guint       n_verdicts;                 /* one for each turn */
  FwReason    worst[FW_REVIEW_MAX_WORST]; /* the worst first; each is at least an inaccuracy */
  guint       n_worst;
  float       final_health; /* after the last move: 0 if the game is lost */

  gboolean is_lost;
  FwEnding ending; /* if it is */

  guint       n_faults[FW_N_MOVE_THEMES]; /* named moves, mistakes and blunders, by theme */
  FwMoveTheme focus;                      /* the one thing to work on; FW_MOVE_THEME_OTHER if there is none */
} FwReview;

/* Called every few milliseconds on the reviewing thread, with a @fraction that rises from 0 to 1.
 * Return FALSE to cancel. */
typedef gboolean (*FwProgressFunc) (double fraction, gpointer user_data);

/* Fails, with a message for the player, if a game of @n_turns is too long to review. */
gboolean fw_review_check_length (guint    n_turns,
                                 GError **error);

void fw_review_free (FwReview *self);

/* The graph: the health after @n_moves, from 0 to the number of verdicts. */
double fw_review_get_health (const FwReview *self,
                             guint           n_moves);

/* What the health means: a caption in the player's language. */
const char *fw_review_get_legend (const FwReview *self);

/* The reason for the move of @turn, if the review names it. Else NULL. */
const FwReason *fw_review_find_reason (const FwReview *self,
                                       guint           turn);

/* What is said against the move of @reason, which is one of the review's. */
const FwExplanation *fw_review_get_explanation (const FwReview *self,
                                                const FwReason *reason);

/* The turn and the figures of @ending. */
FwReason fw_reason_from_ending (const FwEnding *ending);

/* How a lost game ended, in a few sentences of the player's language. Free it with g_free(). */
char *fw_review_tell_ending (const FwReview *self);

/* Makes the figures of @reason, which is for @turn, agree with its sentence where both tell of a
 * risk. */
void fw_reason_match_risk (FwReason      *reason,
                           const FwTurn  *turn,
                           const FwRules *rules);

/* The figures of @reason in a sentence or two of the player's language. Free it with g_free(). */
char *fw_reason_to_text (const FwReason *reason);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwReview, fw_review_free)

G_END_DECLS
