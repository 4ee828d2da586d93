/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FW_ERROR (fw_error_quark ())

typedef enum
{
  FW_ERROR_INVALID, /* the input breaks a rule or a limit */
  FW_ERROR_NEWER,   /* the input comes from a later release */
} FwError;

GQuark fw_error_quark (void);

/* Sets @error to FW_ERROR_INVALID and returns FALSE, for `return fw_fail (…)`. */
gboolean fw_fail (GError    **error,
                  const char *format,
                  ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
