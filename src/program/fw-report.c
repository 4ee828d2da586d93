/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "program/fw-report.h"

#include <string.h>

#include "core/fw-text.h"

void
fw_report_text (const char *text)
{
  g_autofree char *line = fw_text_printable (text);
  const char      *program = g_get_prgname ();

  /* Without the command that may follow the program's name. */
  g_printerr ("%.*s: %s\n", (int) strcspn (program, " "), program, line);
}

int
fw_report (const GError *error,
           int           status)
{
  fw_report_text (error->message);

  return status;
}
