/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-error.h"

G_DEFINE_QUARK (fw_error, fw_error)

gboolean
fw_fail (GError    **error,
         const char *format,
         ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (FW_ERROR, FW_ERROR_INVALID, format, args));
  va_end (args);

  return FALSE;
}
