/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-preferences.h"

#include <glib/gi18n.h>

#include "ui/dialogs/fw-dialogs.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-thumbnail.h"

GtkWidget *
fw_preferences_new (GSettings *settings)
{
  static const char *const keys[] = { "palette", "fours", "tiles-pad", "coach", "warn-blunders", "fog",
                                      "keys-run", "maze-pad", "reverse-swipes" };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *dialog;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }

  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_THUMBNAIL);
  dialog = fw_dialog_load ("/fourways/dialogs/fw-preferences.ui", _ ("Preferences"), 500, 680);
  gtk_widget_insert_action_group (dialog, "settings", G_ACTION_GROUP (actions));

  return dialog;
}
