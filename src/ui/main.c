/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "model/store/fw-game-file.h"
#include "program/fw-paths.h"
#include "program/fw-program.h"
#include "program/fw-report.h"
#include "ui/compat/fw-compat.h"
#include "ui/window/fw-application.h"
#include "ui/window/fw-launch.h"

/* The command line and its file are checked before anything else, so that a mistake needs no
 * display, and disturbs neither a running window nor a saved game. */
int
main (int    argc,
      char **argv)
{
  g_autoptr (FwApplication) application = NULL;
  g_autoptr (GSettings) settings = NULL;
  g_autoptr (FwGame) game = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (FwLaunch) launch = { 0 };

  fw_compat_choose_renderer ();
  fw_program_init ();
  gtk_disable_setlocale ();
  g_set_prgname ("fourways");

  if (!fw_launch_parse (&launch, argv, &error))
    return fw_report (error, FW_EXIT_USAGE);

  if (launch.version)
    {
      g_print ("fourways " PACKAGE_VERSION "\n");
      return EXIT_SUCCESS;
    }

  if (launch.options.file != NULL && !launch.show_errors)
    {
      g_autoptr (GFile) file = fw_file_new_for_argument (launch.options.file, NULL);

      game = fw_game_file_load (file, NULL, &error);
      if (game == NULL)
        return fw_report (error, FW_EXIT_FAILED);
    }

  settings = fw_paths_open_settings (&error);
  if (settings == NULL)
    return fw_report (error, FW_EXIT_FAILED);

  application = fw_application_new (settings, game);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
