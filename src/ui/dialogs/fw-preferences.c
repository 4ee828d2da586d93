/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-preferences.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"
#include "ui/dialogs/fw-key-chooser.h"
#include "ui/sound/fw-speaker.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-widget.h"

/* An action for each key, so that a new preference needs only its key and its row. */
static GSimpleActionGroup *
create_actions (GSettings *settings)
{
  GSimpleActionGroup *actions = g_simple_action_group_new ();
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, *key);

      g_action_map_add_action (G_ACTION_MAP (actions), action);
    }

  return actions;
}

static void
update_sound_row (AdwActionRow *row)
{
  GtkWidget *toggle = adw_action_row_get_activatable_widget (row);

  if (fw_speaker_get_available (fw_speaker_get_default ()))
    return;

  adw_action_row_set_subtitle (row, _ ("Sound cannot be played on this system"));

  /* Its action would enable it again. */
  gtk_actionable_set_action_name (GTK_ACTIONABLE (toggle), NULL);
  gtk_switch_set_active (GTK_SWITCH (toggle), FALSE);
  gtk_widget_set_sensitive (toggle, FALSE);
}

GtkWidget *
fw_preferences_new (GSettings *settings)
{
  g_autoptr (GSimpleActionGroup) actions = create_actions (settings);
  g_autoptr (GtkBuilder) builder = NULL;
  AdwActionRow *sound_row;
  GtkWidget    *dialog;

  g_type_ensure (FW_TYPE_CARD_GRID);
  g_type_ensure (FW_TYPE_KEY_CHOOSER);
  g_type_ensure (FW_TYPE_THUMBNAIL);
  builder = gtk_builder_new_from_resource ("/fourways/dialogs/fw-preferences.ui");
  fw_key_chooser_set_settings (FW_KEY_CHOOSER (gtk_builder_get_object (builder, "keys")), settings);

  sound_row = ADW_ACTION_ROW (gtk_builder_get_object (builder, "sound_row"));
  fw_connect (fw_speaker_get_default (), "notify::available", update_sound_row, sound_row);
  update_sound_row (sound_row);

  dialog = fw_compat_dialog_new (GTK_WIDGET (gtk_builder_get_object (builder, "content")),
                                 _ ("Preferences"), 500, 680);
  gtk_widget_insert_action_group (dialog, "settings", G_ACTION_GROUP (actions));

  return dialog;
}
