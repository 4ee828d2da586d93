/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-record.h"

G_BEGIN_DECLS

/* The mazes that the player has attempted: an empty file each in attempts/, which outlasts the game
 * itself. Fog makes no other maze. These calls block, and any thread may make them. */

gboolean fw_attempts_are_of_one_maze (const FwSetup *a,
                                      const FwSetup *b);

/* Does nothing unless @record is an attempt. */
gboolean fw_attempts_add (const FwRecord *record,
                          GError        **error);

gboolean fw_attempts_have (const FwSetup *setup);

/* The first release kept no such list. If games were stored before there was one, this begins to
 * make it from them, and returns the thread to join. */
GThread *fw_attempts_catch_up (void);

G_END_DECLS
