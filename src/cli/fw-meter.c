/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-meter.h"

#include <unistd.h>

#define INTERVAL (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

gboolean
fw_meter_is_due (const FwMeter *self)
{
  return g_get_monotonic_time () - self->drawn >= INTERVAL;
}

void
fw_meter_draw (FwMeter    *self,
               const char *format,
               ...)
{
  g_autofree char *text = NULL;
  va_list          arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  self->drawn = g_get_monotonic_time ();
  if (isatty (STDERR_FILENO))
    g_printerr (ERASE_LINE "%s", text);
}

void
fw_meter_clear (FwMeter *self)
{
  if (self->drawn != 0 && isatty (STDERR_FILENO))
    g_printerr (ERASE_LINE);

  self->drawn = 0;
}
