/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-network.h"
#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

#define FW_REVIEW_MAX_WORST 5

/* One move of a game. There is no seed here, so the review cannot judge by hindsight. */
typedef struct
{
  FwBoard     board; /* before the move */
  FwDirection played;
} FwTurn;

/* From an inaccuracy on, a grade is given only when playing both moves out confirms the loss. */
typedef enum
{
  FW_GRADE_BEST,
  FW_GRADE_GOOD,       /* not the coach's choice, but not shown to be worse */
  FW_GRADE_INACCURACY, /* a loss of at least 0.01 */
  FW_GRADE_MISTAKE,    /* at least 0.04 */
  FW_GRADE_BLUNDER,    /* at least 0.15 */
} FwGrade;

typedef struct
{
  FwDirection played;
  FwDirection best;
  FwGrade     grade;
  float       loss;   /* the share of the game's prospects that the move gave away, from 0 to 1 */
  float       health; /* before the move, for a graph: near 0 when lost, near 1 when safe */
} FwVerdict;

typedef enum
{
  FW_REASON_CERTAIN_LOSS, /* as a risk, where that of the move played is exactly 1 */
  FW_REASON_RISK,         /* the chances are of losing within @n_moves */
  FW_REASON_NEXT_TILE,    /* the chances are of reaching @tile */
  FW_REASON_POSITION,     /* the chances are of staying in the game in the long run */
} FwReasonKind;

/* Why a move mattered. Counts of moves include the move itself. */
typedef struct
{
  guint        turn; /* from 0 */
  FwReasonKind kind;
  guint        n_moves;
  guint64      tile;
  double       played_chance; /* from 0 to 1, after the move played */
  double       best_chance;   /* and after the better one */
} FwReason;

typedef struct
{
  double     accuracy; /* 100 for the best move every time, 0 for the worst; 100 with no choice */
  FwVerdict *verdicts;
  guint      n_verdicts;                 /* one for each turn */
  FwReason   worst[FW_REVIEW_MAX_WORST]; /* the worst first; each is at least an inaccuracy */
  guint      n_worst;
} FwReview;

/* Called every few milliseconds on the reviewing thread, with a @fraction that rises from 0 to 1.
 * Return FALSE to cancel. */
typedef gboolean (*FwProgressFunc) (double fraction, gpointer user_data);

/* Reviews @turns, each of which must be a legal move, in up to about 3 ms a turn. The same turns
 * give the same review. @network and @progress may be NULL. Returns NULL only if cancelled. */
FwReview *fw_review_new (FwNetwork     *network,
                         const FwTurn  *turns,
                         guint          n_turns,
                         const FwRules *rules,
                         FwProgressFunc progress,
                         gpointer       user_data);

void fw_review_free (FwReview *self);

/* "best", "good", "inaccuracy", "mistake" or "blunder": for scripts, never translated. */
const char *fw_grade_to_string (FwGrade grade);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwReview, fw_review_free)

G_END_DECLS
