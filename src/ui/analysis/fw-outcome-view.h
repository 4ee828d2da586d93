/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/advice/fw-explanation.h"

G_BEGIN_DECLS

/* FwOutcomeView is a small picture of the board that a move leaves, before its new tile. */
#define FW_TYPE_OUTCOME_VIEW (fw_outcome_view_get_type ())
G_DECLARE_FINAL_TYPE (FwOutcomeView, fw_outcome_view, FW, OUTCOME_VIEW, GtkWidget)

/* @direction must be a move on @board. The tiles of @fault, unless NULL, are lit where they stop. */
void fw_outcome_view_set_move (FwOutcomeView       *self,
                               const FwBoard       *board,
                               FwDirection          direction,
                               const FwExplanation *fault);

G_END_DECLS
