/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-preferences.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"
#include "ui/dialogs/fw-key-chooser.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-thumbnail.h"

GtkWidget *
fw_preferences_new (GSettings *settings)
{
  static const char *const keys[] = { "palette", "animation-speed", "fours", "tiles-pad", "coach",
                                      "warn-blunders", "fog", "keys-run", "maze-pad",
                                      "reverse-swipes" };
  g_autoptr (GtkBuilder) builder = NULL;
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  GtkWidget *dialog;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }

  g_type_ensure (FW_TYPE_KEY_CHOOSER);
  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_THUMBNAIL);
  builder = gtk_builder_new_from_resource ("/fourways/dialogs/fw-preferences.ui");
  fw_key_chooser_set_settings (FW_KEY_CHOOSER (gtk_builder_get_object (builder, "keys")), settings);

  dialog = fw_compat_dialog_new (GTK_WIDGET (gtk_builder_get_object (builder, "content")),
                                 _ ("Preferences"), 500, 680);
  gtk_widget_insert_action_group (dialog, "settings", G_ACTION_GROUP (actions));

  return dialog;
}
