/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The action that imports GNOME 2048’s games and scores. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "model/fw-problems.h"
#include "model/history/fw-importer.h"
#include "ui/history/fw-past-games-page.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

static void imported_cb (GObject      *source,
                         GAsyncResult *result,
                         gpointer      data);

static void
folder_chosen_cb (GObject      *self,
                  GAsyncResult *result,
                  gpointer      data)
{
  g_autoptr (GFile) folder = fw_window_choose_file_finish (FW_WINDOW (self), result);

  if (folder != NULL)
    fw_import_async (fw_session_get_store (FW_WINDOW (self)->session), folder, imported_cb,
                     g_object_ref (self));
}

static void
choose_folder_cb (FwWindow *self)
{
  fw_dialogs_close_all (self->dialogs);
  fw_dialogs_choose_file (self->dialogs, FW_CHOOSE_FOLDER, _ ("Import From GNOME 2048"), NULL,
                          folder_chosen_cb, NULL);
}

/* The folders are hidden ones, so the player is told their names before the chooser opens. */
static void
ask_for_folder (FwWindow *self)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/fourways/dialogs/fw-import-dialog.ui");
  GtkWidget       *button = GTK_WIDGET (gtk_builder_get_object (builder, "choose_button"));
  g_autofree char *words = g_strjoin (
      "\n", gtk_label_get_text (GTK_LABEL (gtk_builder_get_object (builder, "request"))),
      gtk_label_get_text (GTK_LABEL (gtk_builder_get_object (builder, "folders"))), NULL);

  fw_compat_set_description (button, words);
  fw_connect (button, "clicked", choose_folder_cb, self);
  fw_dialogs_present (
      self->dialogs, fw_compat_dialog_new (GTK_WIDGET (gtk_builder_get_object (builder, "content")),
                                           _ ("Import From GNOME 2048"), 360, -1));
}

static void
imported_cb (GObject      *source,
             GAsyncResult *result,
             gpointer      data)
{
  g_autoptr (FwWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *count = NULL;
  g_autofree char *text = NULL;
  FwImport         import;
  gboolean         is_listed;

  if (!fw_import_finish (result, &import, &error))
    fw_problems_tell_failure (_ ("Not everything could be imported."), error);
  else if (import.n_found == 0 && gtk_widget_get_visible (GTK_WIDGET (self)))
    ask_for_folder (self);

  if (import.n_found == 0)
    return;

  count = fw_labels_number (import.n_added);
  text =
      g_strdup_printf (ngettext ("%s game imported", "%s games imported", import.n_added), count);
  is_listed = FW_IS_PAST_GAMES_PAGE (self->page);
  if (is_listed)
    fw_window_show_past_games (self);

  fw_window_show_toast (self, import.n_added > 0 ? text : _ ("Nothing new to import"),
                        is_listed ? NULL : _ ("_Past Games"), "win.history");
}

static void
import_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       self)
{
  fw_import_async (fw_session_get_store (FW_WINDOW (self)->session), NULL, imported_cb,
                   g_object_ref (self));
}

void
fw_window_init_import (FwWindow *self)
{
  static const GActionEntry actions[] = {
    { "import", import_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
