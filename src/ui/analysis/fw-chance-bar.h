/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/fw-exercise.h"

G_BEGIN_DECLS

/* FwChanceBar is a button for each direction, which can also show that move's chance.
 *
 * Signals: chosen (FwDirection). */
#define FW_TYPE_CHANCE_BAR (fw_chance_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwChanceBar, fw_chance_bar, FW, CHANCE_BAR, AdwBin)

/* Shows the moves of @task, with the chances of those whose bit is set in @told. */
void fw_chance_bar_show (FwChanceBar  *self,
                         const FwTask *task,
                         guint         told);

/* The same for an endgame, with all of its chances if @tells, to a tenth of a point. @played may be
 * FW_N_DIRECTIONS. */
void fw_chance_bar_show_keys (FwChanceBar         *self,
                              const FwEndgameKeys *keys,
                              FwDirection          played,
                              gboolean             tells);

/* The chances on show, as a spoken list; empty if there are none. Free it with g_free(). */
char *fw_chance_bar_describe (FwChanceBar *self);

G_END_DECLS
