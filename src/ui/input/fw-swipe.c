/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-swipe.h"

#include <math.h>

/* The longer axis must lead by this much, unless the movement is twice the needed length. */
#define CLEAR_LEAD 1.5

/* Distance is forgotten with this time constant, so the creep of a resting hand never adds up,
 * while a swipe of 100 px may take three seconds. */
#define MEMORY_MS 1000.0

/* Some compositors never say that the fingers were lifted, so silence ends a swipe too. Where ends
 * are reported, fingers may rest in mid-swipe for much longer. */
#define SHORT_SILENCE_MS 150
#define LONG_SILENCE_MS 3000

gboolean
fw_swipe_classify (double       dx,
                   double       dy,
                   gboolean     is_final,
                   FwDirection *direction)
{
  double major = MAX (fabs (dx), fabs (dy));
  double minor = MIN (fabs (dx), fabs (dy));

  if (major < FW_SWIPE_DISTANCE ||
      (!is_final && major < CLEAR_LEAD * minor && major < 2 * FW_SWIPE_DISTANCE))
    return FALSE;

  if (fabs (dx) > fabs (dy))
    *direction = dx > 0 ? FW_DIRECTION_RIGHT : FW_DIRECTION_LEFT;
  else
    *direction = dy > 0 ? FW_DIRECTION_DOWN : FW_DIRECTION_UP;

  return TRUE;
}

void
fw_swipe_add (FwSwipe *swipe,
              double   dx,
              double   dy,
              guint32  time,
              gboolean can_end)
{
  guint32 silence = time - swipe->last_time;
  double  kept = exp (-(double) silence / MEMORY_MS);

  if (swipe->is_spent &&
      silence > (can_end && swipe->ends_are_reported ? LONG_SILENCE_MS : SHORT_SILENCE_MS))
    {
      swipe->is_spent = FALSE;
      kept = 0;
    }

  swipe->dx = swipe->dx * kept + dx;
  swipe->dy = swipe->dy * kept + dy;
  swipe->last_time = time;
}

gboolean
fw_swipe_take (FwSwipe     *swipe,
               FwDirection *direction)
{
  if (swipe->is_spent)
    return FALSE;

  swipe->is_spent = fw_swipe_classify (swipe->dx, swipe->dy, FALSE, direction);
  return swipe->is_spent;
}

gboolean
fw_swipe_end (FwSwipe     *swipe,
              FwDirection *direction)
{
  gboolean found = !swipe->is_spent && fw_swipe_classify (swipe->dx, swipe->dy, TRUE, direction);

  *swipe = (FwSwipe){ .ends_are_reported = TRUE };

  return found;
}
