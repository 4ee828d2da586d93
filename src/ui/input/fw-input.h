/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* Every input device ends in the action win.move. Its target is a direction ("up", "right", "down"
 * or "left"), alone for a step, or after "run-" or "hold-". */

void fw_input_send (GtkWidget  *widget,
                    FwDirection direction,
                    FwPress     press);

gboolean fw_input_parse (const char  *target,
                         FwDirection *direction,
                         FwPress     *press);

gboolean fw_input_is_space (guint keyval);

gboolean fw_input_is_enter (guint keyval);

G_END_DECLS
