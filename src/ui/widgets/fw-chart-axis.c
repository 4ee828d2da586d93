/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-chart-axis.h"

#include <math.h>

#include "ui/widgets/fw-labels.h"

#define MAX_STEPS 4

/* The first of 1, 2, 5, 10, 20 and so on that is @least or more. */
static double
round_up (double least)
{
  double power = pow (10, floor (log10 (MAX (least, 1))));

  if (least <= 2 * power)
    return least <= power ? power : 2 * power;

  return least <= 5 * power ? 5 * power : 10 * power;
}

static double
round_up_time (double least)
{
  static const double seconds[] = { 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800 };

  for (guint i = 0; i < G_N_ELEMENTS (seconds); i++)
    {
      if (seconds[i] * 1000 >= least)
        return seconds[i] * 1000;
    }

  return round_up (least / 3600000) * 3600000;
}

FwChartAxis
fw_chart_axis_fit (FwChartUnit unit,
                   double      low,
                   double      high)
{
  double step;

  if (unit == FW_CHART_PERCENT)
    {
      step = low >= 80 ? 5 : (low >= 60 ? 10 : 25);
      return (FwChartAxis){ 100 - MAX_STEPS * step, step, MAX_STEPS };
    }

  step = unit == FW_CHART_TIME ? round_up_time (high / MAX_STEPS) : round_up (high / MAX_STEPS);
  if (unit == FW_CHART_PACE)
    step = MAX (step, 10);

  return (FwChartAxis){ 0, step, MAX (ceil (high / step), 1) };
}

char *
fw_chart_unit_format (FwChartUnit unit,
                      double      value)
{
  switch (unit)
    {
    case FW_CHART_TIME:
      return fw_labels_time (round (value));
    case FW_CHART_PACE:
      return fw_labels_pace (round (value));
    case FW_CHART_PERCENT:
      return fw_labels_percent (value / 100);
    case FW_CHART_NUMBER:
    default:
      return fw_labels_number (round (value));
    }
}
