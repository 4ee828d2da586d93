/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/fw-launch.h"

#include <glib/gi18n.h>

gboolean
fw_launch_parse (FwLaunch *launch,
                 char    **arguments,
                 GError  **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  const GOptionEntry entries[] = {
    { "show-errors", 0, 0, G_OPTION_ARG_NONE, &launch->show_errors,
      N_ ("Report a bad file in the window instead of exiting"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &launch->version, N_ ("Print the version"), NULL },
    G_OPTION_ENTRY_NULL
  };

  g_option_context_set_summary (context, _ ("Play 2048 and mazes"));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  return fw_options_parse (&launch->options, context, arguments, error);
}

void
fw_launch_clear (FwLaunch *launch)
{
  fw_options_clear (&launch->options);
}
