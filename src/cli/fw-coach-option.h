/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib/gi18n.h>

#include "coach/advice/fw-coach.h"

G_BEGIN_DECLS

/* The option --coach, whose value goes as typed into the char * at @text. */
#define FW_COACH_OPTION_ENTRY(text)                                                      \
  {                                                                                      \
    "coach", 0, 0, G_OPTION_ARG_STRING, text, N_ ("Which coach judges"), "engine|corner" \
  }

/* Reads that value. Without one it is the engine. */
gboolean fw_coach_option_parse (const char  *text,
                                FwCoachKind *kind,
                                GError     **error);

/* The coach of @kind for games of @size. If its data cannot be read, the player is told and the
 * result is the next best. */
FwCoach fw_coach_option_get_game_coach (FwCoachKind kind,
                                        FwSize      size);

G_END_DECLS
