/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-network.h"
#include "model/game/fw-game.h"
#include "program/fw-options.h"
#include "program/fw-report.h"

G_BEGIN_DECLS

/* Each command takes the arguments from its own name on, and returns the exit status. */
int fw_play_command (char **arguments);

int fw_hint_command (char **arguments);

int fw_review_command (char **arguments);

int fw_autoplay_command (char **arguments);

int fw_stats_command (char **arguments);

int fw_puzzles_command (char **arguments);

/* Writes @game to the file that a command line names. */
gboolean fw_command_save (FwGame     *game,
                          const char *argument,
                          GError    **error);

/* The network for boards of @size, which the caller does not own. NULL if they need none, or if it
 * cannot be read, which is then said on standard error. */
FwNetwork *fw_command_get_network (FwSize size);

G_END_DECLS
