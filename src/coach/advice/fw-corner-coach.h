/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-player.h"
#include "coach/advice/fw-corner-view.h"
#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* A move that loses for certain within this many has no chance. */
#define FW_CORNER_COACH_DOOM_HORIZON 8

/* The model of a person of @strength, out of the FW_N_MODELS @models. */
FwCornerPlayer fw_corner_coach_get_player (const FwCornerValue *const *models,
                                           FwStrength                  strength);

/* Gives each legal direction of @view its mean value for @player, over @depth new tiles and the
 * replies to them. */
void fw_corner_coach_look_ahead (const FwCornerPlayer *player,
                                 const FwCornerView   *view,
                                 const FwRules        *rules,
                                 guint                 depth,
                                 double               *values);

/* Fills in all of @opinion but its explanations, for a 4×4 @board and the corner and strength that
 * @opinion has. Only a certain loss is graded worse than an inaccuracy: see fw-corner-trial.h.
 * @values, unless NULL, receives the learned value of each legal direction. Returns FALSE if no move
 * is left. */
gboolean fw_corner_coach_judge (const FwCornerValue *const *models,
                                const FwBoard              *board,
                                const FwRules              *rules,
                                FwOpinion                  *opinion,
                                double                     *values);

/* The loss of a move that has @chance where the best has @best_chance. */
double fw_corner_coach_get_loss (double chance,
                                 double best_chance);

G_END_DECLS
