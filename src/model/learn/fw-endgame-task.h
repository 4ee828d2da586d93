/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/exact/fw-endgame-table.h"

G_BEGIN_DECLS

/* FwEndgameTask solves one endgame on worker threads. Dropping the last reference cancels that.
 *
 * Properties: progress, from 0 to 1.
 * Signals: done (), once it has a table or an error. */
#define FW_TYPE_ENDGAME_TASK (fw_endgame_task_get_type ())
G_DECLARE_FINAL_TYPE (FwEndgameTask, fw_endgame_task, FW, ENDGAME_TASK, GObject)

FwEndgameTask *fw_endgame_task_new (const FwEndgame *endgame);

/* The task owns what these return. The last two are NULL until it is done, and then one is. */
const FwEndgame *fw_endgame_task_get_endgame (FwEndgameTask *self);

FwEndgameTable *fw_endgame_task_get_table (FwEndgameTask *self);

const GError *fw_endgame_task_get_error (FwEndgameTask *self);

G_END_DECLS
