/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/fw-launch.h"

#include <glib/gi18n.h>

#include "model/store/fw-game-file.h"
#include "program/fw-options.h"
#include "program/fw-report.h"

#define CARRY_ON (-1)

void
fw_launch_add_options (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "show-errors", 0, 0, G_OPTION_ARG_NONE, NULL,
      N_ ("Report a bad file in the window instead of exiting"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Print the version"), NULL },
    G_OPTION_ENTRY_NULL
  };

  g_application_set_option_context_summary (application, _ ("Play 2048 and mazes"));
  g_application_add_main_option_entries (application, entries);
  fw_options_add_to_application (application);
}

int
fw_launch_check (GVariantDict *values,
                 FwGame      **game)
{
  g_auto (FwOptions) options = { 0 };
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = NULL;

  if (!fw_options_read (&options, values, &error))
    return fw_report (error, FW_EXIT_USAGE);

  if (g_variant_dict_contains (values, "version"))
    {
      g_print ("fourways " PACKAGE_VERSION "\n");
      return EXIT_SUCCESS;
    }

  if (options.file == NULL || g_variant_dict_contains (values, "show-errors"))
    return CARRY_ON;

  file = fw_file_new_for_argument (options.file, NULL);
  *game = fw_game_file_load (file, NULL, &error);

  return *game != NULL ? CARRY_ON : fw_report (error, FW_EXIT_FAILED);
}
