/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-value.h"
#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* A move that loses for certain within this many has no chance. */
#define FW_CORNER_COACH_DOOM_HORIZON 8

/* Fills in all of @opinion but its explanations, for a 4×4 @board and the corner that @opinion has.
 * @values, unless NULL, receives the learned value of each legal direction. Returns FALSE if no
 * move is left. */
gboolean fw_corner_coach_judge (const FwCornerValue *value,
                                const FwBoard       *board,
                                const FwRules       *rules,
                                FwOpinion           *opinion,
                                double              *values);

/* The loss of a move that has @chance where the best has @best_chance. */
double fw_corner_coach_get_loss (double chance,
                                 double best_chance);

/* The grade of a move that is not the best. */
FwGrade fw_corner_coach_grade (double loss);

G_END_DECLS
