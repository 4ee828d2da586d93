/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwCoachBar marks a copy in which the coach has played, and holds the speed and the way back. */
#define FW_TYPE_COACH_BAR (fw_coach_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwCoachBar, fw_coach_bar, FW, COACH_BAR, AdwBin)

/* Call it once, before the session has a game. */
void fw_coach_bar_set_session (FwCoachBar *self,
                               FwSession  *session);

G_END_DECLS
