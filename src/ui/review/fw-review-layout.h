/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/fw-size.h"

G_BEGIN_DECLS

/* FwReviewLayout lays out a board, a panel of words that scrolls, and optionally a third child, a
 * strip such as a graph. In a tall space they are stacked, with the strip under the board; in any
 * other the panel is beside the board, and the strip under the board, or under both if that is
 * too narrow. */
#define FW_TYPE_REVIEW_LAYOUT (fw_review_layout_get_type ())
G_DECLARE_FINAL_TYPE (FwReviewLayout, fw_review_layout, FW, REVIEW_LAYOUT, GtkWidget)

void fw_review_layout_set_board_size (FwReviewLayout *self,
                                      FwSize          size);

/* For a panel of a few lines: it is then stacked whenever that leaves the board larger. */
void fw_review_layout_set_brief (FwReviewLayout *self);

G_END_DECLS
