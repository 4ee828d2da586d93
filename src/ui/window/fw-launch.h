/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* The command line of `fourways`: its options, and what is done in the process that was given them. */

void fw_launch_add_options (GApplication *application);

/* Does the work of GApplication::handle-local-options, and returns as that does. It reports any mistake
 * in @values or in their file, and so needs no display and disturbs neither a running window nor a
 * saved game. @game receives the file's game, if that was read. */
int fw_launch_check (GVariantDict *values,
                     FwGame      **game);

G_END_DECLS
