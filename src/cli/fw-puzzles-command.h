/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Takes the arguments from its own name on, and returns the exit status. */
int fw_puzzles_command (char **arguments);

G_END_DECLS
