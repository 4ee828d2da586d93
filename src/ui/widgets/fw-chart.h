/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/fw-chart-axis.h"

G_BEGIN_DECLS

/* FwChart draws a value for each of a row of games, as a line in its CSS colour between two axes. It
 * tells the value under the pointer; with the focus, the arrow keys, Home and End go from one to the
 * next, and a screen reader says each. */
#define FW_TYPE_CHART (fw_chart_get_type ())
G_DECLARE_FINAL_TYPE (FwChart, fw_chart, FW, CHART, GtkWidget)

/* Keeps a reference to @values, which are doubles. @name is for a screen reader. */
void fw_chart_set_values (FwChart    *self,
                          const char *name,
                          GArray     *values,
                          FwChartUnit unit);

G_END_DECLS
