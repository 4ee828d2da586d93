/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-command.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-weights.h"
#include "model/store/fw-game-file.h"

gboolean
fw_command_save (FwGame     *game,
                 const char *argument,
                 GError    **error)
{
  g_autoptr (GFile) file = fw_file_new_for_argument (argument, NULL);

  return fw_game_file_save (file, fw_game_get_record (game), error);
}

FwNetwork *
fw_command_get_network (FwSize size)
{
  g_autoptr (GError) error = NULL;
  FwNetwork *network = fw_weights_get (size, &error);

  if (error != NULL)
    {
      g_prefix_error (&error, "%s: ", _ ("the coach plays weaker without its weights"));
      fw_report (error, EXIT_SUCCESS);
    }

  return network;
}
