/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/fw-command.h"
#include "coach/advice/fw-coach.h"

G_BEGIN_DECLS

/* Prints the outcome of `play` or `hint`, and returns the exit status. */
typedef int (*FwPositionFunc) (FwGame *game, gboolean json);

/* Does what `play` and `hint` share: reads the options, loads or begins the game, presses the keys
 * and saves. Then it calls @report. */
int fw_position_command (char         **arguments,
                         const char    *summary,
                         FwPositionFunc report);

typedef int (*FwCoachedFunc) (FwGame *game, FwCoachKind coach, gboolean json);

/* The same with the option --coach. */
int fw_position_command_for_coach (char        **arguments,
                                   const char   *summary,
                                   FwCoachedFunc report);

G_END_DECLS
