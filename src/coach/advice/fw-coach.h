/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-value.h"
#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* A coach for one player. It is a plain value that owns nothing, and threads may share it. */
typedef struct
{
  /* May be NULL. The corner coach asks the engine only in a review. */
  FwEngineData *engine_data;

  /* With these, which serve 4×4 alone, it is the corner coach. */
  const FwCornerValue *models[FW_N_MODELS];

  /* The tile that the player's recent games ended with, or 0. */
  guint usual_rank;
} FwCoach;

gboolean fw_coach_kind_parse (const char  *text,
                              FwCoachKind *kind,
                              GError     **error);

/* Who advises on @board, for a player who has @chosen. From a 16384 with an 8192 on that is the engine,
 * since no model of a person plays well enough there. */
FwCoachKind fw_coach_kind_for_board (FwCoachKind    chosen,
                                     const FwBoard *board);

static inline FwCoachKind
fw_coach_get_kind (const FwCoach *self)
{
  return self->models[0] != NULL ? FW_COACH_CORNER : FW_COACH_ENGINE;
}

/* Judges @board, of any size, in under 100 ms on any thread. @corner is the player's, or NULL to
 * find it from the board. Returns FALSE if no move is left. The same arguments give the same
 * opinion. */
gboolean fw_coach_judge (const FwCoach  *self,
                         const FwBoard  *board,
                         const FwRules  *rules,
                         const FwCorner *corner,
                         FwOpinion      *opinion);

/* The best move of that opinion alone, which the corner coach finds much sooner. */
gboolean fw_coach_choose (const FwCoach *self,
                          const FwBoard *board,
                          const FwRules *rules,
                          FwCorner       corner,
                          FwDirection   *move);

/* A quick test, which uses no data of the engine's: if it fails, that opinion does not call @move a
 * blunder. */
gboolean fw_coach_may_object (const FwCoach *self,
                              const FwBoard *board,
                              const FwRules *rules,
                              FwCorner       corner,
                              FwDirection    move);

/* Reviews @turns, each of which must be a legal move, in up to about 3 ms a turn. @end is the board
 * after the last. The same turns give the same review. @end and @progress may be NULL. Returns NULL
 * only if cancelled. */
FwReview *fw_coach_review (const FwCoach *self,
                           const FwTurn  *turns,
                           guint          n_turns,
                           const FwBoard *end,
                           const FwRules *rules,
                           FwProgressFunc progress,
                           gpointer       user_data);

G_END_DECLS
