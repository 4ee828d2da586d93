/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/review/fw-analysis.h"

G_BEGIN_DECLS

/* FwAnalysisPanel stands beside the analysis board, with what its mode calls for: the coach's
 * opinion, or the tiles to choose from. Its controls run the actions of FwAnalysisPage. */
#define FW_TYPE_ANALYSIS_PANEL (fw_analysis_panel_get_type ())
G_DECLARE_FINAL_TYPE (FwAnalysisPanel, fw_analysis_panel, FW, ANALYSIS_PANEL, GtkBox)

void fw_analysis_panel_update (FwAnalysisPanel *self,
                               FwAnalysis      *analysis);

/* The new tile that the player has chosen for the next click. */
guint fw_analysis_panel_get_new_rank (FwAnalysisPanel *self);

/* For a screen reader. Free it with g_free(). */
char *fw_analysis_panel_describe (FwAnalysisPanel *self);

/* Shows @text above all else, or with NULL takes it away. */
void fw_analysis_panel_show_problem (FwAnalysisPanel *self,
                                     const char      *text);

G_END_DECLS
