/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwScoreboard shows Score and Best for 2048, and Moves and Time for the maze. */
#define FW_TYPE_SCOREBOARD (fw_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (FwScoreboard, fw_scoreboard, FW, SCOREBOARD, GtkBox)

/* Call it once, before the session has a game. */
void fw_scoreboard_set_session (FwScoreboard *self,
                                FwSession    *session);

G_END_DECLS
