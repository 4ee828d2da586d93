/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-mistakes.h"

G_BEGIN_DECLS

/* Old habits that the player has left behind should drop out, so only so many reviews count. */
#define FW_THEME_TALLY_REVIEWS 20

typedef struct
{
  FwMoveTheme theme;
  guint       count;
} FwThemeTally;

/* Counts the errors of each theme in the latest of @reviews, which are FwReviewed, oldest first.
 * Returns the FwThemeTally of those that occur, the commonest first, and `other` last whatever its
 * count. The caller owns the array. */
GArray *fw_theme_tally_list (GArray *reviews);

G_END_DECLS
