/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  FW_CHART_NUMBER,
  FW_CHART_TIME,    /* in milliseconds */
  FW_CHART_PACE,    /* in milliseconds a move */
  FW_CHART_PERCENT, /* from 0 to 100 */
} FwChartUnit;

/* An axis has a round value at @bottom, and at each of @n_steps above it. */
typedef struct
{
  double bottom;
  double step;
  guint  n_steps;
} FwChartAxis;

/* The axis of at most four steps that holds every value from @low to @high. It begins at zero, but
 * for percentages, which crowd together near their top. */
FwChartAxis fw_chart_axis_fit (FwChartUnit unit,
                               double      low,
                               double      high);

/* The caller frees it. */
char *fw_chart_unit_format (FwChartUnit unit,
                            double      value);

G_END_DECLS
