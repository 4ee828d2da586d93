/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* The sums behind the corner coach's accuracy. Begin with zeros. */
typedef struct
{
  /* For ordinary positions, and for those whose best move leads away from the corner */
  double missed[2];
  double at_stake[2];
} FwAccuracy;

/* Counts a move. @doubts has, for each legal direction, how far the log-odds of its value lie below
 * those of the best. */
void fw_accuracy_add (FwAccuracy      *self,
                      const FwOpinion *opinion,
                      const double    *doubts,
                      FwDirection      played);

/* From 0 to 100. */
double fw_accuracy_get (const FwAccuracy *self);

G_END_DECLS
