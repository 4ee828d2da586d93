/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-direction.h"

G_BEGIN_DECLS

/* How far a swipe or drag must go, in pixels. */
#define FW_SWIPE_DISTANCE 30.0

/* Tells the direction of a movement by (@dx, @dy), once it is long and straight enough. When
 * @is_final, any slant will do. */
gboolean fw_swipe_classify (double       dx,
                            double       dy,
                            gboolean     is_final,
                            FwDirection *direction);

/* Turns a touchpad's stream of deltas into one direction a swipe. Begin with it zeroed. */
typedef struct
{
  double   dx;
  double   dy;
  guint32  last_time;
  gboolean is_spent;
  gboolean ends_are_reported;
} FwSwipe;

/* Adds a delta at @time, in milliseconds. @can_end is FALSE for a device that never reports an
 * end, such as a wheel. */
void fw_swipe_add (FwSwipe *swipe,
                   double   dx,
                   double   dy,
                   guint32  time,
                   gboolean can_end);

/* Returns TRUE once a swipe, as soon as its direction is clear. */
gboolean fw_swipe_take (FwSwipe     *swipe,
                        FwDirection *direction);

/* The fingers were lifted. Returns TRUE if that settles a swipe not yet taken. */
gboolean fw_swipe_end (FwSwipe     *swipe,
                       FwDirection *direction);

G_END_DECLS
