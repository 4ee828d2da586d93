/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define FW_EXIT_FAILED 1
#define FW_EXIT_USAGE 2

/* Prints @text as one line on standard error. */
void fw_report_text (const char *text);

/* The same for @error. Returns @status for main() to exit with. */
int fw_report (const GError *error,
               int           status);

G_END_DECLS
