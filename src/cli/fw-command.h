/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-network.h"
#include "model/fw-game.h"
#include "model/fw-options.h"

G_BEGIN_DECLS

/* Each command takes the arguments from its own name on, and returns the exit status. */
int fw_play_command (char **arguments);

int fw_hint_command (char **arguments);

int fw_review_command (char **arguments);

int fw_autoplay_command (char **arguments);

/* Prints the outcome of `play` or `hint`, and returns the exit status. */
typedef int (*FwPositionFunc) (FwGame *game, gboolean json);

/* Does what `play` and `hint` share: reads the options, loads or begins the game, presses the keys
 * and saves. Then it calls @report. */
int fw_command_play_keys (char         **arguments,
                          const char    *summary,
                          FwPositionFunc report);

/* Reads the game in the file that a command line names. */
FwGame *fw_command_load (const char *argument,
                         GError    **error);

gboolean fw_command_save (FwGame     *game,
                          const char *argument,
                          GError    **error);

/* The network for boards of @size, which the caller does not own. NULL if they need none, or if it
 * cannot be read, which is then said on standard error. */
FwNetwork *fw_command_get_network (FwSize size);

G_END_DECLS
