/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/review/fw-curve.h"

G_BEGIN_DECLS

/* FwGraph shows how a game went, move by move, and is the slider that goes through it. Until it has
 * a curve it is only that slider.
 *
 * Signals: seek (guint move_count), as it is clicked or dragged. */
#define FW_TYPE_GRAPH (fw_graph_get_type ())
G_DECLARE_FINAL_TYPE (FwGraph, fw_graph, FW, GRAPH, GtkWidget)

/* @curve, which may be NULL, must last as long as it is on show. */
void fw_graph_set_game (FwGraph       *self,
                        guint          length,
                        const FwCurve *curve);

void fw_graph_set_cursor (FwGraph *self,
                          guint    move_count);

G_END_DECLS
