/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-store.h"
#include "program/fw-options.h"
#include "program/fw-report.h"

G_BEGIN_DECLS

/* Each command takes the arguments from its own name on, and returns the exit status. */
int fw_play_command (char **arguments);

int fw_hint_command (char **arguments);

int fw_review_command (char **arguments);

int fw_autoplay_command (char **arguments);

int fw_stats_command (char **arguments);

int fw_progress_command (char **arguments);

int fw_puzzles_command (char **arguments);

int fw_endgame_command (char **arguments);

/* For a command that takes the options of @context, and no other argument. */
gboolean fw_command_parse_options (GOptionContext *context,
                                   char          **arguments,
                                   GError        **error);

/* Writes @game to the file that a command line names. */
gboolean fw_command_save (FwGame     *game,
                          const char *argument,
                          GError    **error);

/* The window's store, upgraded or mended if need be, which is then said on standard error. With
 * @needs_all_games its index has followed the game files. */
FwStore *fw_command_open_store (gboolean needs_all_games,
                                GError **error);

G_END_DECLS
