/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-planner.h"
#include "coach/advice/fw-review-job.h"

G_BEGIN_DECLS

/* The models of a person that can sit on a panel. */
typedef enum
{
  FW_MEMBER_TEXTBOOK,
  FW_MEMBER_PLANNER,
  FW_MEMBER_PRACTICED,
} FwMember;

#define FW_N_MEMBERS 3

/* The models that stand for one player, and take turns to play a move out. */
typedef struct
{
  FwMember seats[4]; /* the first is the likest to the player, and has half of them or more */
  guint    n_seats;

  const FwCornerValue *value; /* of a board, for a player of that strength */
  FwCornerPlayer       textbook;
  FwCornerPlayer       practiced;
  FwPlanner           *planner; /* owned, and NULL unless it has a seat */
} FwPanel;

/* For a position alone: the models as they were trained, out of the FW_N_MODELS in @models. */
void fw_panel_init (FwPanel                    *self,
                    const FwCornerValue *const *models,
                    FwStrength                  strength);

/* For the player of @job's game, whose strength must be known. */
void fw_panel_init_for_game (FwPanel           *self,
                             const FwReviewJob *job);

void fw_panel_clear (FwPanel *self);

/* Lets @member play on from @after, which awaits its new tile, and leaves that as the last move did.
 * A game that ends within @n_moves gives 0. One that lasts gives 1 if they are FW_OPINION_HORIZON,
 * and else the learned chance of its last board. The time taken is added to @cost, in moves of the
 * textbook player. */
double fw_panel_play (const FwPanel *self,
                      FwMember       member,
                      FwBitboard    *after,
                      const FwRules *rules,
                      guint64        seed,
                      guint          n_moves,
                      guint64       *cost);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FwPanel, fw_panel_clear)

G_END_DECLS
