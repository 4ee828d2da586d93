/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An accuracy is the share of what was at stake that the player kept. Pressing the two keys towards
 * the corner in turn keeps most of it, since one of them is usually right. So the positions that
 * call for another key, where a player has to look, are counted apart, and scale the result. */

#include "coach/advice/fw-accuracy.h"

#include <math.h>

/* No one move counts for more doubt than this. */
#define MOST_DOUBT 0.3

/* What is left of the accuracy of a player who never finds such a move. */
#define BLIND_SHARE 0.25

/* Added to the stake of those positions, so that the first few do not decide. */
#define GRACE 0.1

static gboolean
is_towards (FwCorner    corner,
            FwDirection direction)
{
  return direction == corner.base || direction == corner.side;
}

void
fw_accuracy_add (FwAccuracy      *self,
                 const FwOpinion *opinion,
                 const double    *doubts,
                 FwDirection      played)
{
  FwCorner corner = opinion->corner;
  gboolean is_away = !is_towards (corner, opinion->best) &&
                     (opinion->moves[corner.base].legal || opinion->moves[corner.side].legal);
  double stake = 0;
  guint  n_rivals = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (opinion->moves[direction].legal && direction != opinion->best &&
        (!is_away || is_towards (corner, direction)))
      {
        stake += MIN (doubts[direction], MOST_DOUBT);
        n_rivals++;
      }

  self->missed[is_away] += MIN (doubts[played], MOST_DOUBT);
  self->at_stake[is_away] += stake / MAX (n_rivals, 1);
}

static double
get_kept (double missed,
          double at_stake)
{
  return missed == 0 ? 1 : missed >= at_stake ? 0
                                              : 1 - missed / at_stake;
}

double
fw_accuracy_get (const FwAccuracy *self)
{
  double ordinary = get_kept (self->missed[FALSE], self->at_stake[FALSE]);
  double away = get_kept (self->missed[TRUE], self->at_stake[TRUE] + GRACE);

  return 100 * ordinary * (BLIND_SHARE + (1 - BLIND_SHARE) * sqrt (away));
}
