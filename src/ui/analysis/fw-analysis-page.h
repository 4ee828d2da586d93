/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"
#include "model/coaching/fw-coaching.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwAnalysisPage is a board to try things on, with the coach's opinion after each move. */
#define FW_TYPE_ANALYSIS_PAGE (fw_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (FwAnalysisPage, fw_analysis_page, FW, ANALYSIS_PAGE, FwPage)

/* The analysis board, on which the player places each new tile. @board may be empty, and @rules are
 * those of 2048. The page is floating. */
FwPage *fw_analysis_page_new (FwSession     *session,
                              const FwBoard *board,
                              const FwRules *rules);

/* A line tried from a game in which the player kept @corner. New tiles come by themselves. */
FwPage *fw_analysis_page_new_for_line (FwSession      *session,
                                       const FwBoard  *board,
                                       const FwRules  *rules,
                                       const FwCorner *corner,
                                       FwCoaching      coaching);

G_END_DECLS
