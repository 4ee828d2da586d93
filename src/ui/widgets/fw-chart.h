/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwChart draws a row of values as a line, from zero upwards, in its CSS colour. */
#define FW_TYPE_CHART (fw_chart_get_type ())
G_DECLARE_FINAL_TYPE (FwChart, fw_chart, FW, CHART, GtkWidget)

/* Keeps a reference to @values, which are doubles. @top is the value at the upper edge. */
void fw_chart_set_values (FwChart *self,
                          GArray  *values,
                          double   top);

/* Draws attention to value number @index. */
void fw_chart_add_mark (FwChart *self,
                        guint    index);

G_END_DECLS
