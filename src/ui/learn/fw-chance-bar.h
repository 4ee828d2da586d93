/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/fw-exercise.h"

G_BEGIN_DECLS

/* FwChanceBar is a button for each direction, which can also show that move's chance.
 *
 * Signals: chosen (FwDirection). */
#define FW_TYPE_CHANCE_BAR (fw_chance_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwChanceBar, fw_chance_bar, FW, CHANCE_BAR, GtkBox)

/* Shows the moves of @task, with the chances of those whose bit is set in @told. */
void fw_chance_bar_show (FwChanceBar  *self,
                         const FwTask *task,
                         guint         told);

/* The chances on show, as a spoken list; empty if there are none. Free it with g_free(). */
char *fw_chance_bar_describe (FwChanceBar *self);

G_END_DECLS
