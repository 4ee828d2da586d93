/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/fw-drill.h"

G_BEGIN_DECLS

/* FwEndgamePanel holds the words beside the board of an endgame. Each call below replaces all of
 * them.
 *
 * Signals: chosen (FwDirection), for a click on a move. */
#define FW_TYPE_ENDGAME_PANEL (fw_endgame_panel_get_type ())
G_DECLARE_FINAL_TYPE (FwEndgamePanel, fw_endgame_panel, FW, ENDGAME_PANEL, AdwBin)

/* Before @drill has an attempt: how far the solver is, or why it has failed. */
void fw_endgame_panel_show_wait (FwEndgamePanel *self,
                                 FwDrill        *drill);

/* The task, and if it @grades also the grade of the last move. */
void fw_endgame_panel_show_task (FwEndgamePanel *self,
                                 FwDrill        *drill,
                                 gboolean        grades);

/* The chances in the position after @index moves, under @headline, with the grade of its move if one
 * was made. */
void fw_endgame_panel_show_turn (FwEndgamePanel *self,
                                 FwDrill        *drill,
                                 guint           index,
                                 const char     *headline,
                                 const char     *words);

void fw_endgame_panel_show_result (FwEndgamePanel *self,
                                   FwDrill        *drill);

/* All of it, for a screen reader. Free it with g_free(). */
char *fw_endgame_panel_describe (FwEndgamePanel *self);

G_END_DECLS
