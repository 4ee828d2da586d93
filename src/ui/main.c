/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "program/fw-paths.h"
#include "program/fw-program.h"
#include "program/fw-report.h"
#include "ui/compat/fw-compat.h"
#include "ui/window/fw-application.h"

int
main (int    argc,
      char **argv)
{
  g_autoptr (FwApplication) application = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (GError) error = NULL;

  fw_program_init ();
  fw_compat_trim_memory_soon ();
  fw_compat_choose_renderer ();
  fw_compat_skip_default_theme ();
  gtk_disable_setlocale ();
  g_set_prgname ("fourways");

  settings = fw_paths_open_settings (&error);
  if (settings == NULL)
    return fw_report (error, FW_EXIT_FAILED);

  application = fw_application_new (settings);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
